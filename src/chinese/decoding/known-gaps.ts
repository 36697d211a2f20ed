import type { GapDecision } from '../../text/decision.ts';
import { PAUSE_MARKS } from '../../text/mark.ts';
import type { Excerpt } from '../../text/segmentation.ts';
import type { ChineseSettings } from '../../text/settings.ts';
import { firstIndex, type Span } from '../../text/span.ts';
import { NO_MARK, OTHER_PUNCTUATION, SPACE, type Characters } from '../input/characters.ts';
import { BREAK, FREE, NO_BREAK } from './beam-search.ts';
import { GAP } from '../input/features.ts';
import { HOOK, isDot } from '../input/phrase-dots.ts';

export const FULL_STOP = PAUSE_MARKS.indexOf('。');
export const DOT = PAUSE_MARKS.indexOf('、');

/** Clauses average about 5 characters and sentences 19, so marks this close together stand at most breaks. */
const PUNCTUATED_SPACING = 12;

/** A phrase of this length, closed by a dot or a hook, is as its reader meant it. */
const LONGEST_DOTTED = 8;
/** Between an editor's deleted words and those supplied in their place. */
const WITHIN_EMENDATION = /^[）)][〔［]/;

/** What the text and a person have settled before the model is asked. Arrays go by the gap after each character. */
export interface KnownGaps {
  /** `GAP` ids for the network. */
  readonly inputs: Uint8Array;
  /** For the decoder. */
  readonly bindings: Uint8Array;
  /** @internal */
  readonly decided: ReadonlyMap<number, GapDecision>;
  /** The gaps that nothing but the glossary binds, each with the length of the longest entry that holds it. */
  readonly glossed: ReadonlyMap<number, number>;
  /** What another edition says. Proofreading is the model's opinion alone, and has none. */
  readonly borrowed?: Int8Array;
  /** Whether the writer has marked most breaks. */
  readonly isPunctuated: boolean;
  /** Whether 。 is the only mark, and stands for any break. In modernising, so may 、. */
  readonly isOldStyle: boolean;
}

/** The character whose gap holds `offset`, if it is in one. */
export function gapAt({ text, count, starts, ends }: Characters, offset: number): number | undefined {
  const index = firstIndex(count, (place) => ends[place] > offset) - 1;
  // The model's mark follows a gloss, but a person's may stand before it.
  if (offset > starts[index + 1] && text[offset] === '(') return index + 1;
  return index >= 0 && (index === count - 1 || offset <= starts[index + 1]) ? index : undefined;
}

function gapsWithin({ count, ends }: Characters, { from, to }: Span): number[] {
  const gaps: number[] = [];
  const first = firstIndex(count, (index) => ends[index] > from);
  for (let index = first; index + 1 < count && ends[index + 1] <= to; index++) gaps.push(index);
  return gaps;
}

function keepDottedPhrases({ text, count, marks, markOffsets }: Characters, bindings: Uint8Array): void {
  for (let index = 0, first = 0; index < count; index++) {
    if (marks[index] === NO_MARK) continue;
    const isDotted = isDot(text[markOffsets[index]]) || text.startsWith(HOOK, markOffsets[index]);
    if (isDotted && index - first < LONGEST_DOTTED) bindings.fill(NO_BREAK, first, index);
    first = index + 1;
  }
}

export function knownGaps(characters: Characters, excerpt: Excerpt, settings: ChineseSettings): KnownGaps {
  const { decisions, whole = [], references, isCutShort, hasBlanks } = excerpt;
  const { text, count, ends, marks, flags, foreign } = characters;
  const written = marks.filter((mark) => mark !== NO_MARK);
  const hasInnerMark = written.length > Number(marks[count - 1] !== NO_MARK);
  const isPunctuated = hasInnerMark && count <= PUNCTUATED_SPACING * written.length;
  const decided = new Map<number, GapDecision>();
  for (const decision of decisions) {
    if (decision.type !== 'gap') continue;
    const index = gapAt(characters, decision.offset);
    if (index !== undefined) decided.set(index, decision);
  }
  // A mark that a person has had modernised leaves the rest still to do.
  const isOld = (mark: number, index: number): boolean =>
    mark === NO_MARK ||
    mark === FULL_STOP ||
    (settings.modernise === true && (mark === DOT || decided.has(index)));
  const isOldStyle = hasInnerMark && marks.every(isOld) && (isPunctuated || settings.modernise === true);

  const inputs = new Uint8Array(count);
  const bindings = new Uint8Array(count);
  for (let index = 0; index < count; index++) {
    if (marks[index] !== NO_MARK) {
      inputs[index] = isOldStyle ? GAP.writtenBreak : GAP.writtenMark + marks[index];
      bindings[index] = BREAK;
    } else if (flags[index] & OTHER_PUNCTUATION || ((foreign[index] || isCutShort) && index === count - 1)) {
      bindings[index] = NO_BREAK;
    } else if (isPunctuated && WITHIN_EMENDATION.test(text.slice(ends[index], ends[index] + 2))) {
      bindings[index] = NO_BREAK;
    } else if (flags[index] & SPACE && !hasBlanks && !foreign[index] && !foreign[index + 1]) {
      inputs[index] = GAP.writtenBreak;
      bindings[index] = BREAK;
    }
  }
  if (!settings.proofread && !settings.modernise) keepDottedPhrases(characters, bindings);
  const names = decisions
    .filter((each) => each.type === 'pair')
    .filter((each) => each.kind === 'name' && each.present);
  for (const span of [...whole, ...names]) {
    for (const index of gapsWithin(characters, span)) {
      if (marks[index] === NO_MARK) [inputs[index], bindings[index]] = [GAP.decidedNoBreak, NO_BREAK];
    }
  }
  // The network is not told of entries, so that it can say where one's characters have only met by chance.
  const glossed = new Map<number, number>();
  for (const term of references?.terms?.filter(({ isLearnt }) => !isLearnt) ?? []) {
    const gaps = gapsWithin(characters, term);
    for (const index of gaps) {
      if (bindings[index] === FREE && !decided.has(index))
        glossed.set(index, Math.max(glossed.get(index) ?? 0, gaps.length + 1));
    }
  }
  for (const index of glossed.keys()) bindings[index] = NO_BREAK;
  // A proofreader that could see the marks would only agree with them.
  if (settings.proofread) inputs.fill(GAP.unknown);

  for (const [index, decision] of decided) {
    if (marks[index] !== NO_MARK) continue;
    const mark = PAUSE_MARKS.findIndex((known) => known === decision.mark);
    if (decision.mark === null) inputs[index] = GAP.decidedNoBreak;
    else if (mark >= 0) inputs[index] = GAP.decidedMark + mark;
    bindings[index] = decision.mark === null ? NO_BREAK : BREAK;
  }
  const borrowed = settings.proofread ? undefined : references?.borrowed?.gaps;
  return { inputs, bindings, decided, glossed, borrowed, isPunctuated, isOldStyle };
}
