import type { Finding } from '../../text/finding.ts';
import type { Reading } from '../reading.ts';
import { endsInUrdu } from '../words.ts';
import { doubledComma } from './doubled-mark.ts';
import { findingAt, type Filter } from './fault.ts';
import { latinComma } from './latin-mark.ts';
import { trailingSite } from './spacing.ts';

const RUN = /[،,؛;](?:\s*[،,؛;])*/;

/** Findings on commas and semicolons: Latin forms, doubling and spacing. */
export function commaFindings({ text, words, gaps }: Reading, isWanted: Filter): Finding[] {
  return words.flatMap((word, index) => {
    const next = words.at(index + 1);
    const match = gaps[index].pause && RUN.exec(text.slice(word.to, next?.from));
    // Commas that are quotation marks may stand beside a true one.
    const { opens, closes } = gaps[index];
    if (!match || (/[،,]{2}/.test(match[0]) && [opens, closes].includes('quote'))) return [];
    // Lists of numbers and of foreign words keep their own punctuation.
    if (word.kind !== 'urdu' && next?.kind !== 'urdu') return [];
    if (!endsInUrdu(words, index) && !(next && endsInUrdu(words, index + 1))) return [];

    const [typed] = match;
    const from = word.to + match.index;
    const to = from + typed.length;
    // A closing quotation mark stays against the comma.
    const isQuoted = /^["'“”‘’]/.test(text[to] ?? '') && !opens;
    const site = trailingSite(text, { from, to }, isQuoted);
    return findingAt(text, site, [doubledComma(typed), latinComma(typed)], isWanted) ?? [];
  });
}
