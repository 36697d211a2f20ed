import type { Marked } from './marked.ts';
import { conllu } from './output/conllu.ts';
import { resultOf } from './output/json.ts';
import { markedTei } from './output/pc.ts';
import { sentencesOf } from './output/sentences.ts';
import { declaringUtf8, markedText } from './output/text.ts';

const WRITERS = {
  text: (marked: Marked) => declaringUtf8(markedText(marked)),
  sentences: (marked: Marked) =>
    sentencesOf(marked)
      .map(({ text }) => `${text}\n`)
      .join(''),
  json: (marked: Marked) => `${JSON.stringify(resultOf(marked))}\n`,
  conllu,
  tei: (marked: Marked) => declaringUtf8(markedTei(marked)),
};

export type TextOutput = keyof typeof WRITERS;

/** `text` is the source with its marks added; `tei` the same with each mark in `<pc>`, for a TEI source only. */
export function writeText(output: TextOutput, marked: Marked): string {
  return WRITERS[output](marked);
}
