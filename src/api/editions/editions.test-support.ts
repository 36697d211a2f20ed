// For tests that take the habits of real files through the shipped draft network.
import { editionOf } from '../../formats/edition/of-marked.ts';
import { lineText } from '../../formats/edition/text.ts';
import { type TextOutput, writeText } from '../../formats/write/write.ts';
import { markSource } from '../mark.ts';
import type { MarkingOptions } from '../options.ts';
import { createEngine } from '../../engine/node/engine.ts';

export const engine = createEngine({ quick: true });

export const written = async (
  source: string,
  output: TextOutput = 'text',
  options: MarkingOptions = {},
): Promise<string> => writeText(output, await markSource(engine, source, { clean: true, ...options }));
/** Each block as its kind and its first line. */
export const outline = async (source: string): Promise<string[]> =>
  editionOf(await markSource(engine, source, {})).blocks.map(
    (block) => `${block.kind}${('level' in block && block.level) || ''} ${lineText(block.lines[0])}`,
  );
export const apartFromProse = async (source: string): Promise<string[]> =>
  (await outline(source)).filter((block) => !block.startsWith('paragraph'));

export const kanripo = (...columns: string[]): string =>
  `# -*- mode: mandoku-view; -*-\n${columns.map((each) => `${each}¶\n`).join('')}`;
export const tei = (body: string, header = ''): string =>
  `<TEI xmlns="http://www.tei-c.org/ns/1.0" xmlns:cb="urn:cb"><teiHeader><fileDesc><titleStmt><title>試本</title></titleStmt></fileDesc>${header}</teiHeader><text><body>${body}</body></text></TEI>`;
export const FULL = '東山多木其下有水水中多魚居人取以為食歲終';
export const POEM = '白日依山盡黃河入海流欲窮千里目更上一層樓';
