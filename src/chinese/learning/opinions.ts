// What a network would have made of a lesson's gaps, which tells a correction from a mark that it had right.
import { LRUCache } from 'lru-cache';
import { PAUSE_MARKS } from '../../text/mark.ts';
import { markProbabilities } from '../model/beliefs.ts';
import { decodeTexts } from '../decoding/decode-texts.ts';
import type { ChineseStage } from '../index.ts';
import { chanceOf } from '../references/precedents.ts';
import { MOST_CHARACTERS } from './limits.ts';

/** The chance of what is `said` of the gap after a character, or nothing if that part has not been read. */
export type Opinion = (index: number, said: number) => number | undefined;

export async function opinionsOf(stage: ChineseStage, texts: readonly string[]): Promise<Opinion[]> {
  const M = PAUSE_MARKS.length;
  return (await decodeTexts(stage, stage.tuning, texts)).map(({ outputs, confidences }) => {
    // An opinion may be kept for long, so it holds on to no other head.
    const marks = new Float32Array(confidences.length * M);
    for (const index of confidences.keys()) marks.set(markProbabilities(outputs, index), index * M);
    return (index, said) => chanceOf(said, confidences[index], marks.subarray(index * M, (index + 1) * M));
  });
}

/** A piece is read in about a tenth of a second. It answers for all but its margins, which are context. */
const PIECE = { length: 200, margin: 20 };
const STRIDE = PIECE.length - 2 * PIECE.margin;
/** About how many new characters one call reads. */
const NEW_CHARACTERS = 800;

/** The cuts count from the start, so that a paragraph that grows by a sentence changes only its last pieces. */
function piecesOf(text: string): { from: number; text: string }[] {
  const characters = Array.from(text);
  const lastStart = Math.max(0, characters.length - PIECE.length);
  return Array.from({ length: Math.ceil(characters.length / STRIDE) }, (_, index) => {
    const from = Math.min(Math.max(0, index * STRIDE - PIECE.margin), lastStart);
    return { from, text: characters.slice(from, from + PIECE.length).join('') };
  });
}

/**
 * Asks a slow network about texts that come again with every few decisions. It remembers what it has read, and reads
 * only a little more each time, so it keeps up with a person and catches up with a book that has been reopened.
 */
export class Rereader {
  private readonly known = new LRUCache<string, Opinion>({
    maxSize: 4 * MOST_CHARACTERS,
    sizeCalculation: (_, text) => text.length,
  });

  /** `load` is called only when there is something to read, and gives nothing if the network is not to be had. */
  constructor(private readonly load: () => Promise<ChineseStage | undefined>) {}

  /** The last texts are read first. A long one must be bare of marks. */
  async read(texts: readonly string[]): Promise<Opinion[]> {
    const pieces = texts.map(piecesOf);
    let room = NEW_CHARACTERS;
    for (const { text } of pieces.flat().reverse()) {
      if (this.known.get(text) || room <= 0) continue;
      const stage = await this.load();
      if (!stage) break;
      this.known.set(text, (await opinionsOf(stage, [text]))[0]);
      room -= text.length;
      // A decision that is waiting to be shown gets its turn.
      await new Promise((resolve) => setTimeout(resolve));
    }
    return pieces.map((own) => {
      const opinions = own.map(({ text }) => this.known.get(text));
      return (index, said) => {
        const piece = Math.floor(index / STRIDE);
        return opinions[piece]?.(index - own[piece].from, said);
      };
    });
  }
}
