// Commas at which a sentence may have ended. The tagger has been taught on text in which some stops were typed so.
import { endsInUrdu } from '../input/words.ts';
import type { Suspicion } from '../model/odds.ts';
import { endCueFinder, type EndContext } from './cues/ends.ts';

/** Below these log odds of an end a comma is never queried. Most are. */
const MAY_END = -2;

/** The words after which such a comma stands. */
export function doubtedCommas({ reading: { words, gaps, candidates }, beliefs }: EndContext): number[] {
  const marked = new Set(candidates.map(({ word }) => word));
  const commas: number[] = [];
  // A comma at the end of a paragraph leads into the next.
  for (let word = 0; word < words.length - 1; word++) {
    if (gaps[word].pause !== 'comma' || beliefs.end[word] < MAY_END) continue;
    if (!marked.has(word) && endsInUrdu(words, word)) commas.push(word);
  }
  return commas;
}

/** By word, the evidence for an end at each. `informed` has the log odds of those that were read again. */
export function commaEndSuspicions(
  context: EndContext,
  commas: readonly number[],
  informed: ReadonlyMap<number, number>,
): Map<number, Suspicion> {
  if (commas.length === 0) return new Map();
  const { reading, beliefs } = context;
  const cuesAt = endCueFinder(context);
  return new Map(
    commas.map((word) => [
      word,
      {
        offset: reading.gaps[word].offset,
        logOdds: informed.get(word) ?? beliefs.end[word],
        cues: cuesAt(word),
      },
    ]),
  );
}
