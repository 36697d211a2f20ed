import { UNSAID } from '../../text/references.ts';
import { PAUSE_MARKS, type Gap } from '../../text/mark.ts';
import { REPORTED_CONFIDENCE, type Segmentation } from '../../text/segmentation.ts';
import type { Decoded } from '../decoding/decode-texts.ts';
import { likeliestMark } from '../model/beliefs.ts';
import { borrowedAt, borrowedConfidence, borrowedMark } from '../references/borrowed-marks.ts';
import { CLOSES_QUOTE, NO_MARK, pairSignReader } from '../input/characters.ts';
import { BREAK, NO_BREAK } from '../decoding/beam-search.ts';
import { AT, OUTPUTS, QUOTE_END } from '../model/heads.ts';
import { FULL_STOP } from '../decoding/known-gaps.ts';

/** A passage does not end in mid-sentence, though it may end by announcing the next. */
const FINAL_MARKS = (['。', '？', '！', '：'] as const).map((mark) => PAUSE_MARKS.indexOf(mark));

/** Whether a pause mark after this character would go inside a closing quote there. */
export function quoteHoldsMark({ outputs }: Decoded, index: number): boolean {
  const at = index * OUTPUTS + AT.quoteEnd;
  return outputs[at + QUOTE_END.holdingMark] + outputs[at + QUOTE_END.two] >= outputs[at + QUOTE_END.bare];
}

/** Where a gap is reported, and where its mark goes: after the source's closing marks, or inside its quote. */
export function gapOffset(decoded: Decoded, index: number): number {
  const { text, ends, gapEnds, marks, flags } = decoded.characters;
  if (marks[index] !== NO_MARK) return gapEnds[index];
  const decision = decoded.known.decided.get(index);
  if (decision) return decision.offset;
  if (flags[index] & CLOSES_QUOTE && quoteHoldsMark(decoded, index)) {
    const pairSign = pairSignReader();
    for (let offset = ends[index]; offset < gapEnds[index]; offset++) {
      if (pairSign(text[offset]) === CLOSES_QUOTE) return offset;
    }
  }
  return gapEnds[index];
}

/** The mark for a break after this character: another edition's, or else the model's choice. */
export function chooseMark(decoded: Decoded, index: number): Pick<Gap, 'mark' | 'markConfidence'> {
  const borrowed = borrowedMark(decoded, index);
  if (borrowed) return borrowed;
  const { outputs, characters, excerpt, tuning } = decoded;
  if (excerpt.introducesVerse && index === characters.count - 1) return { mark: '：', markConfidence: 1 };
  const chanceOf = (mark: number): number => outputs[index * OUTPUTS + AT.mark + mark];
  const mark =
    index < characters.count - 1
      ? likeliestMark(outputs, index, tuning.semicolonWeight)
      : FINAL_MARKS.reduce((best, other) => (chanceOf(other) > chanceOf(best) ? other : best));
  return { mark: PAUSE_MARKS[mark], markConfidence: chanceOf(mark) };
}

export interface GapOptions {
  /** Whether the model may add a mark after a character. Elsewhere only the source's and a person's are listed. */
  readonly addsAt: (index: number) => boolean;
  /** Whether added marks match a text that has only 。. */
  readonly keepsOldStyle: boolean;
}

export function listGaps(
  decoded: Decoded,
  { addsAt, keepsOldStyle }: GapOptions,
): Pick<Segmentation, 'breaks' | 'declined'> {
  const { characters, known, confidences, isBreak } = decoded;
  const breaks: Gap[] = [];
  const declined: Gap[] = [];
  for (let index = 0; index < characters.count; index++) {
    const decision = known.decided.get(index);
    const binding = known.bindings[index];
    const sway = decoded.sways.get(index);
    if (characters.marks[index] !== NO_MARK) {
      const mark = String.fromCodePoint(characters.text.codePointAt(characters.markOffsets[index]) ?? 0);
      breaks.push({
        offset: gapOffset(decoded, index),
        mark,
        confidence: 1,
        markConfidence: 1,
        origin: 'source',
      });
    } else if (decision) {
      const { offset, mark } = decision;
      if (mark === null)
        declined.push({ offset, ...chooseMark(decoded, index), confidence: 0, origin: 'person' });
      else breaks.push({ offset, mark, confidence: 1, markConfidence: 1, origin: 'person' });
    } else if (
      addsAt(index) &&
      (sway || (binding !== NO_BREAK && (isBreak[index] || confidences[index] >= REPORTED_CONFIDENCE)))
    ) {
      const isBorrowed = borrowedAt(decoded, index) !== UNSAID;
      const own = binding === BREAK ? 1 : confidences[index];
      const confidence = isBorrowed ? borrowedConfidence(decoded, index) : own;
      if (isBorrowed && !isBreak[index] && confidence === 0) continue;
      const { mark, markConfidence } = keepsOldStyle
        ? { mark: PAUSE_MARKS[FULL_STOP], markConfidence: 1 }
        : chooseMark(decoded, index);
      // A habit's choice of mark is not seen where another edition or the old style chooses.
      const isHidden =
        sway?.by === 'learning' &&
        isBreak[index] === 1 &&
        sway.ownMark !== null &&
        (keepsOldStyle || borrowedMark(decoded, index) !== undefined);
      (isBreak[index] ? breaks : declined).push({
        offset: gapOffset(decoded, index),
        mark,
        confidence,
        markConfidence,
        origin: isBorrowed ? 'edition' : 'model',
        ...(sway && !isHidden && { sway }),
      });
    }
  }
  return { breaks, declined };
}
