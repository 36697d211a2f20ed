import type { ChineseInspection, Reading } from '../../text/inspection.ts';
import { PAUSE_MARKS, SENTENCE_MARKS } from '../../text/mark.ts';
import { firstIndex } from '../../text/span.ts';
import { tagProbabilityIn, type Decoded } from '../decoding/decode-texts.ts';
import { markProbabilities } from '../model/beliefs.ts';
import { NO_MARK } from '../input/characters.ts';
import { beamSearch, BREAK, FREE, NO_BREAK, type Hypothesis } from '../decoding/beam-search.ts';
import { chooseMark, gapOffset } from './gaps.ts';
import { endsClause, TAG_COUNT } from '../model/tags.ts';

const MOST_READINGS = 5;
/** Wide enough that the runners-up differ all through a sentence, and not only near its end. */
const READINGS_BEAM = 50;
/** A sentence that runs further than this from the character is cut at the next break. */
const REACH = 30;

function markAt(decoded: Decoded, index: number): string {
  const written = decoded.characters.marks[index];
  if (written !== NO_MARK) return PAUSE_MARKS[written];
  return decoded.known.decided.get(index)?.mark ?? chooseMark(decoded, index).mark;
}

function sentenceAround(decoded: Decoded, index: number): [first: number, last: number] {
  const endsSentence = (gap: number): boolean =>
    decoded.isBreak[gap] === 1 &&
    (Math.abs(gap - index) > REACH || SENTENCE_MARKS.includes(markAt(decoded, gap)));
  let [first, last] = [index, index];
  while (first > 0 && !endsSentence(first - 1)) first--;
  while (last < decoded.characters.count - 1 && !endsSentence(last)) last++;
  return [first, last];
}

function readingsOf(decoded: Decoded, first: number, last: number): Reading[] {
  const { known, outputs, confidences, isBreak, tuning } = decoded;
  const bindings = known.bindings.subarray(first, last + 1);
  const settings = { ...tuning, beamWidth: Math.max(READINGS_BEAM, tuning.beamWidth) };
  const search = (bound: Uint8Array) => beamSearch(tagProbabilityIn(outputs, first), bound, settings, false);
  // Binding every gap to its present state scores the current reading, wherever the beam ranks it.
  const [current] = search(isBreak.slice(first, last + 1).map((flag) => (flag ? BREAK : NO_BREAK)));
  const others = search(bindings).filter(({ tags }) =>
    tags.some((tag, index) => tag !== current.tags[index]),
  );
  const weigh = (hypothesis: Hypothesis) => ({
    ...hypothesis,
    likelihood: hypothesis.tags.subarray(0, -1).reduce((product, tag, index) => {
      const confidence = confidences[first + index];
      return bindings[index] === FREE ? product * (endsClause(tag) ? confidence : 1 - confidence) : product;
    }, 1),
  });
  // The decoder's score is a sum, which forgives one impossible break; a reader wants the likeliest.
  const likeliest = others.map(weigh).sort((a, b) => b.likelihood - a.likelihood);
  const listed = [weigh(current), ...likeliest].slice(0, MOST_READINGS);
  const total = listed.reduce((sum, { likelihood }) => sum + likelihood, 0);
  const bestScore = Math.max(...listed.map(({ score }) => score));
  return listed.map(({ tags, score, likelihood }) => ({
    breaks: [...tags.keys()]
      .filter((index) => endsClause(tags[index]) && bindings[index] !== NO_BREAK)
      .map((index) => ({
        offset: gapOffset(decoded, first + index),
        mark: markAt(decoded, first + index),
      })),
    score: score - bestScore,
    probability: total > 0 ? likelihood / total : 0,
  }));
}

/** The character that holds `offset` or is the last before it, with the other readings of its sentence. */
export function inspectAt(decoded: Decoded, offset: number): ChineseInspection {
  const { count, starts, ends, gapEnds } = decoded.characters;
  const index = Math.max(0, firstIndex(count, (place) => starts[place] >= offset) - 1);
  const [first, last] = sentenceAround(decoded, index);
  const tagProbability = tagProbabilityIn(decoded.outputs);
  return {
    language: 'lzh',
    character: { from: starts[index], to: ends[index] },
    tagProbabilities: Array.from({ length: TAG_COUNT }, (_, tag) => tagProbability(index, tag)),
    markProbabilities: [...markProbabilities(decoded.outputs, index)],
    confidence: decoded.confidences[index],
    sentence: { from: starts[first], to: gapEnds[last] },
    readings: readingsOf(decoded, first, last),
  };
}
