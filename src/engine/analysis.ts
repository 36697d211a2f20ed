import type { Run } from '../formats/edition/runs.ts';
import type { Layout } from '../formats/layout.ts';
import type { Marked } from '../formats/marked.ts';
import { Lists } from '../text/lists.ts';
import type { Collation } from '../text/references.ts';
import type { Language } from '../text/language.ts';
import type { Role } from '../text/passage.ts';
import { joinSegmentations, type Segmentation } from '../text/segmentation.ts';
import { firstIndex, type Span } from '../text/span.ts';
import { moveSegmentation, movingBy } from './offsets.ts';

/** What a format finds besides the passages. */
export interface Outline extends Pick<Layout, 'markup' | 'notes' | 'landmarks'> {
  /** Spans that are read as a whole, such as `&KR1393;`. No mark falls inside one. */
  readonly atoms: readonly Span[];
  /** Where each passage's last piece ends. */
  readonly ends: readonly { readonly offset: number; readonly role: Role }[];
  /** The text as the edition has it. */
  readonly runs: readonly Run[];
}

export const OUTLINE = new Lists<Outline>({
  markup: 'spans',
  notes: 'spans',
  atoms: 'spans',
  runs: 'spans',
  ends: 'points',
  landmarks: 'points',
});

/**
 * A few thousand characters of the source: the unit of work, of reuse and of caching. It holds the gaps in
 * (from, to] and the spans that start in [from, to). Their offsets count from `from`, so `outline` and
 * `segmentation` stay the very same objects through edits elsewhere, and what is worked out from them can be kept.
 */
export interface Block extends Span {
  /** A hash of all that `segmentation` depends on but `stage`: text, layout, decisions, settings and model. */
  readonly key: string;
  /** A hash of the text and layout alone. */
  readonly textKey: string;
  readonly outline: Outline;
  /** While `pending`, the result for the same text under earlier decisions or settings, if there was one. */
  readonly segmentation?: Segmentation;
  readonly pending: boolean;
  /** Which stage of the model made `segmentation`. While `pending`, the stage that was last shown here. */
  readonly stage: number;
}

/** Names a block's result in the cache. */
export const resultKey = ({ key, stage }: Pick<Block, 'key' | 'stage'>): string => `${key} ${stage}`;
export const blockKeyIn = (ofResult: string): string => ofResult.split(' ')[0];

/** What is known so far about a job. An immutable value. */
export interface Analysis {
  readonly source: string;
  readonly language: Language;
  readonly reading: Layout['reading'];
  /** In order; they tile the source. */
  readonly blocks: readonly Block[];
  /** The share of the source that is done: exactly 1 when no block is pending. */
  readonly progress: number;
  /** If the job has another edition. */
  readonly collation?: Collation;
  /** The model's best stage: 0 if it has only one. */
  readonly lastStage: number;
  /** The share of the source whose blocks are of that stage: exactly 1 when all are. */
  readonly refined: number;
}

/** A finished job's result, at offsets into its source. */
export type Segmented = Required<Pick<Marked, 'source' | 'language' | 'reading' | 'segmentation'>> &
  Pick<Marked, 'collation'>;

/** The blocks that overlap or touch `span`. */
export function blocksAt<Part extends Span>(blocks: readonly Part[], span: Span): Part[] {
  return blocks.filter(({ from, to }) => from <= span.to && to >= span.from);
}

/**
 * A name may run into the next stretch, or around a note. It gives way to an earlier name and, if it is the model's,
 * to a break found there.
 */
export function withSoundNames(segmentation: Segmentation): Segmentation {
  const { breaks, names } = segmentation;
  if (!names) return segmentation;
  let reached = -Infinity;
  const sound = names.filter(({ from, to, origin }) => {
    const nextBreak = breaks[firstIndex(breaks.length, (index) => breaks[index].offset > from)];
    if (from < reached || (!origin && nextBreak && nextBreak.offset < to)) return false;
    reached = to;
    return true;
  });
  return { ...segmentation, names: sound };
}

/** The blocks' results as one, at offsets into the source. */
export function segmentationOf(blocks: readonly Pick<Block, 'from' | 'segmentation'>[]): Segmentation {
  const parts = blocks.flatMap(({ from, segmentation }) =>
    segmentation ? [moveSegmentation(segmentation, from)] : [],
  );
  return withSoundNames(joinSegmentations(parts));
}

export function segmentedFrom({ source, language, reading, blocks, collation }: Analysis): Segmented {
  return { source, language, reading, segmentation: segmentationOf(blocks), ...(collation && { collation }) };
}

/** The blocks' outlines as one, at offsets into the source. */
export function outlineOf(blocks: readonly Block[]): Outline {
  const parts = blocks.map(({ from, outline }) => OUTLINE.map(outline, movingBy(from)));
  return OUTLINE.join(parts, { markup: [], notes: [], atoms: [], ends: [], runs: [], landmarks: [] });
}
