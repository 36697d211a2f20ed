import { decodeTexts, type ChineseNetwork } from '../../../src/chinese/decoding/decode-texts.ts';
import { listParagraphEnds } from '../../../src/chinese/results/paragraph-ends.ts';
import type { ChineseTuning } from '../../../src/chinese/model/tuning.ts';
import type { PunctuatedDocument } from '../../train/chinese/corpus.ts';
import type { Detections } from './detections.ts';
import { referencesOf } from '../../../src/evaluation/chinese/reference.ts';

/** Each document's bare paragraphs are run together, and the model is to find the joins. */
export async function judgeParagraphEnds(
  network: ChineseNetwork,
  tuning: ChineseTuning,
  documents: readonly PunctuatedDocument[],
): Promise<Detections> {
  const books = documents.map((document) => {
    const paragraphs = referencesOf([document]).map(({ text }) => text);
    let offset = 0;
    return {
      text: paragraphs.join(''),
      ends: new Set(paragraphs.slice(0, -1).map(({ length }) => (offset += length))),
    };
  });
  const allDecoded = await decodeTexts(
    network,
    tuning,
    books.map(({ text }) => text),
  );
  return {
    expected: books.reduce((sum, { ends }) => sum + ends.size, 0),
    forecasts: books.flatMap(({ ends }, index) =>
      listParagraphEnds(allDecoded[index]).map(({ offset, confidence }) => ({
        probability: confidence,
        happened: ends.has(offset),
      })),
    ),
  };
}
