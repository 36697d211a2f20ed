import { readFileSync } from 'node:fs';
import { createTagger } from '../network/backend.ts';
import { taggerWeights, type Manifest, type Model } from '../network/manifest.ts';
import { applyEdits, type Finding, type FindingKind } from '../text/finding.ts';
import type { HouseStyle } from '../text/house-style.ts';
import type { UrduSettings } from '../text/settings.ts';
import { createUrduSegmenter } from './index.ts';
import { decodeJson } from './model/json-file.ts';
import { surveyUrdu } from './input/survey.ts';

const read = (path: string): Uint8Array =>
  new Uint8Array(readFileSync(new URL(`../../public/models/ur/${path}`, import.meta.url)));

const manifest = decodeJson<Manifest>(read('manifest.json'));
const files = Object.fromEntries(Object.entries(manifest.files).map(([key, { path }]) => [key, read(path)]));

export const model: Model = { manifest, files };
export const tagger = await createTagger(taggerWeights(model), 'wasm');
export const segmenter = createUrduSegmenter(model, tagger);

export const A = 'حکومت نے نئے تعلیمی سال کے لیے بجٹ کی منظوری دے دی ہے';
export const B = 'وزیر تعلیم نے بتایا کہ تمام اسکولوں میں کتابیں مفت دی جائیں گی';
export const QUESTION = 'کیا آپ کو معلوم ہے کہ یہ رقم کہاں سے آئے گی';
export const CLEAN = `${A}۔ ${B}۔ ${QUESTION}؟`;

interface Checked {
  readonly findings: readonly Finding[];
  readonly kinds: readonly FindingKind[];
  /** The text with every finding accepted. */
  readonly fixed: string;
}

/** Checks a document that has a paragraph a line. */
export async function check(
  document: string,
  houseStyle?: HouseStyle,
  settings: UrduSettings = {},
): Promise<Checked> {
  const parts = surveyUrdu(
    document.split('\n').map((text) => ({ text, core: { from: 0, to: text.length } })),
  );
  const excerpts = parts.map((part) => ({ ...part, role: 'prose' as const, decisions: [] }));
  const results = await segmenter.segment(excerpts, { ...settings, houseStyle });
  const findings = results.flatMap((result) => result.findings);
  const fixed = parts.map(({ text }, index) => applyEdits(text, results[index].findings)).join('\n');
  return { findings, kinds: findings.map(({ kind }) => kind), fixed };
}
