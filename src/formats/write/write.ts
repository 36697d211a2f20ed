import { editionHtml } from '../edition/html.ts';
import { editionOf } from '../edition/of-marked.ts';
import { editionTei } from '../edition/tei.ts';
import { editionText } from '../edition/text.ts';
import { typesettingOf } from '../edition/typesetting.ts';
import type { Marked } from '../marked.ts';
import { conllu } from './conllu.ts';
import { formatOf } from './edits.ts';
import { resultOf } from './json.ts';
import { markedTei } from './marked-tei.ts';
import { sentencesOf } from './sentences.ts';
import { declaringUtf8, markedText } from './text.ts';
import { withBaseText } from './with-base-text.ts';

/** Whether an output is the source itself with marks added. Any other is made afresh. */
export function keepsSource(output: string, marked: Marked): boolean {
  return !marked.isClean && (output === 'text' || (output === 'tei' && formatOf(marked) === 'tei'));
}

export const isEdition = (output: string, { isClean }: Marked): boolean => !!isClean || output === 'html';

/** Only the edition has the emended text. */
export const textFor = (output: string, marked: Marked): Marked =>
  isEdition(output, marked) ? marked : withBaseText(marked);

const WRITERS = {
  text: (marked: Marked) =>
    keepsSource('text', marked) ? declaringUtf8(markedText(marked)) : editionText(editionOf(marked)),
  sentences: (marked: Marked) =>
    sentencesOf(marked)
      .map(({ text }) => `${text}\n`)
      .join(''),
  json: (marked: Marked) => `${JSON.stringify(resultOf(marked))}\n`,
  conllu,
  tei: (marked: Marked) =>
    keepsSource('tei', marked) ? declaringUtf8(markedTei(marked)) : editionTei(editionOf(marked)),
  html: (marked: Marked) => editionHtml(editionOf(marked), typesettingOf(marked.typesetting)),
};

export type TextOutput = keyof typeof WRITERS;

export function writeText(output: TextOutput, marked: Marked): string {
  return WRITERS[output](textFor(output, marked));
}
