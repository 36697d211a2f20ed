import { characterEnd } from '../../text/character.ts';
import type { Marked } from '../marked.ts';
import { DESCRIBED_CHARACTER } from '../read/characters/codes.ts';
import { formatOf } from './edits.ts';
import { sentencesOf } from './sentences.ts';

/** A rare character's name, a number, a word of an alphabet, or a run of one mark. */
const LONG_TOKEN = new RegExp(
  `(?:${DESCRIBED_CHARACTER})|\\p{Nd}+(?:[.,:/٫]\\p{Nd}+)*|(?:(?=\\p{L})[\\p{scx=Latin}\\p{scx=Arabic}][\\p{M}\\p{Cf}]*)+|([۔.…])\\1+`,
  'uy',
);
const PUNCTUATION = /^\p{P}+$/u;

function tokenLines(text: string): string[] {
  const lines: string[] = [];
  for (let from = 0, to: number; from < text.length; from = to) {
    LONG_TOKEN.lastIndex = from;
    to = LONG_TOKEN.test(text) ? LONG_TOKEN.lastIndex : characterEnd(text, from);
    const form = text.slice(from, to).trim();
    if (form === '') continue;
    const tag = PUNCTUATION.test(form) ? 'PUNCT' : '_';
    const misc = text[to] === ' ' ? '_' : 'SpaceAfter=No';
    lines.push(`${lines.length + 1}\t${form}\t_\t${tag}\t_\t_\t_\t_\t_\t${misc}\n`);
  }
  return lines;
}

/** CoNLL-U with a Chinese character, an Urdu word or a mark for a token, ready for a tagger or parser. */
export function conllu(marked: Marked): string {
  const isTagged = formatOf(marked) === 'tagged';
  return sentencesOf(marked)
    .map((sentence, index) => {
      const words = isTagged ? sentence.text.replace(/<\w+>/g, ' ') : sentence.text;
      const text = words.replace(/\s+/g, ' ').trim();
      const role = sentence.role === 'prose' ? '' : `# role = ${sentence.role}\n`;
      return `# sent_id = ${index + 1}\n${role}# text = ${text}\n${tokenLines(text).join('')}\n`;
    })
    .join('');
}
