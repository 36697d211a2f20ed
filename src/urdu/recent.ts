// Fixing a text means checking it again. Most of its paragraphs are then as they were, and most of the others still
// give the network the same words, since it is shown neither spaces nor stops. So recent answers are kept.
import { LRUCache } from 'lru-cache';
import type { Tagger } from '../network/tagger.ts';
import type { Excerpt, Segmentation } from '../text/segmentation.ts';
import type { Segmenter } from '../text/segmenter.ts';

/** Enough for a long book, before and after its fixes. Each is the length of all the keys together. */
const ROOM = { paragraphs: 3_000_000, windows: 5_000_000 };

type Ask<Question, Answer> = (questions: Question[]) => Promise<Answer[]>;

/** A function that answers questions, and asks in one call only those whose keys it has not met lately. */
function recalling<Question, Answer extends object>(
  room: number,
  keyOf: (question: Question) => string,
): (questions: readonly Question[], ask: Ask<Question, Answer>) => Promise<Answer[]> {
  const kept = new LRUCache<string, Answer>({ maxSize: room, sizeCalculation: (_, key) => key.length });
  return async (questions, ask) => {
    const keys = questions.map(keyOf);
    const known = keys.map((key) => kept.get(key));
    const unknown = questions.filter((_, index) => !known[index]);
    const fresh = unknown.length > 0 ? await ask(unknown) : [];
    let next = 0;
    return keys.map((key, index) => {
      if (known[index]) return known[index];
      kept.set(key, fresh[next]);
      return fresh[next++];
    });
  };
}

/** A window's bytes as a string. */
const keyOfWindow = ({ buffer, byteOffset, length }: Int32Array): string =>
  Reflect.apply(String.fromCharCode, undefined, new Uint16Array(buffer, byteOffset, 2 * length));

export function recallingTagger(tagger: Tagger): Tagger {
  const recall = recalling<Int32Array, Float32Array>(ROOM.windows, keyOfWindow);
  return { run: (windows) => recall(windows, (unknown) => tagger.run(unknown)) };
}

export function recallingSegmenter<Settings>(segmenter: Segmenter<Settings>): Segmenter<Settings> {
  // Settings may hold a long list of words, so a number stands for them in each key.
  let latest = { settings: '', number: 0 };
  const recall = recalling<Excerpt, Segmentation>(ROOM.paragraphs, (excerpt) =>
    JSON.stringify([latest.number, excerpt]),
  );
  return {
    ...segmenter,
    segment(excerpts, settings) {
      const written = JSON.stringify(settings);
      if (written !== latest.settings) latest = { settings: written, number: latest.number + 1 };
      return recall(excerpts, (unknown) => segmenter.segment(unknown, settings));
    },
  };
}
