import type { Finding } from '../../text/finding.ts';
import type { Judged } from '../judging/judge.ts';
import { endsInUrdu } from '../input/words.ts';
import { commaForStop } from './comma-for-stop.ts';
import { doubledComma } from './doubled-mark.ts';
import { findingAt, type Filter } from './fault.ts';
import { latinComma } from './latin-mark.ts';
import { trailingSite } from './spacing.ts';
import { strayComma } from './stray-comma.ts';

const RUN = /[،,؛;](?:\s*[،,؛;])*/;

/** Findings on commas and semicolons: Latin forms, doubling, spacing, and those that do not belong. */
export function commaFindings(judged: Judged, isWanted: Filter): Finding[] {
  const { text, words, gaps } = judged.reading;
  return [...gaps.keys()]
    .filter((index) => gaps[index].pause)
    .flatMap((index) => {
      const [word, next] = [words[index], words.at(index + 1)];
      const match = RUN.exec(text.slice(word.to, next?.from));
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
      return (
        findingAt(
          text,
          site,
          [
            doubledComma(typed),
            latinComma(typed),
            strayComma(judged, index, typed),
            commaForStop(judged, index, typed),
          ],
          isWanted,
        ) ?? []
      );
    });
}
