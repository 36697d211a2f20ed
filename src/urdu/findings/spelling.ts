// A word that is spelt against the house's list, or in two ways in one document.
import type { Finding } from '../../text/finding.ts';
import type { MixedSpelling } from '../../text/segmentation.ts';
import { respelt, SPELT_WORD, withoutVowels } from '../../text/spelling.ts';
import { MOST_PARTS, parseHouseWords, type HouseWords } from './spelling-list.ts';
import { areOneWord, spellingKey } from './spelling-variants.ts';

/** One list serves every paragraph of every document, so the last is kept. */
let last = { list: '', words: parseHouseWords('') };

function houseWordsOf(list = ''): HouseWords {
  if (last.list !== list) last = { list, words: parseHouseWords(list) };
  return last.words;
}

/** How the house spells these words, if it has a view. */
function preferredFor(parts: readonly string[], { byKey, byName }: HouseWords): string | undefined {
  const spelling = parts.join(' ');
  const named = byName.get(spelling);
  const preferred = named ?? byKey.get(spellingKey(spelling));
  if (named || !preferred || parts.length <= preferred.split(' ').length) return preferred;
  return parts.slice(1).every((part, index) => areOneWord(parts[index], part)) ? preferred : undefined;
}

/** Each use of a word that the house's `list` spells otherwise. Of entries that overlap, the longest holds. */
export function houseSpellings(text: string, list?: string): Finding[] {
  const house = houseWordsOf(list);
  if (house.byKey.size === 0) return [];
  const words = Array.from(text.matchAll(SPELT_WORD), ({ index, 0: typed }) => ({
    from: index,
    to: index + typed.length,
    spelling: withoutVowels(typed),
  }));
  const findings: Finding[] = [];
  for (let first = 0; first < words.length; first++) {
    const parts: string[] = [];
    let longest: { count: number; preferred: string; isRight: boolean } | undefined;
    for (let next = first; next < Math.min(words.length, first + MOST_PARTS); next++) {
      if (next > first && text.slice(words[next - 1].to, words[next].from) !== ' ') break;
      parts.push(words[next].spelling);
      const preferred = preferredFor(parts, house);
      if (preferred) longest = { count: parts.length, preferred, isRight: preferred === parts.join(' ') };
    }
    if (!longest) continue;
    const { from } = words[first];
    const { to } = words[(first += longest.count - 1)];
    if (longest.isRight) continue;
    const replacement = respelt(text.slice(from, to), longest.preferred);
    findings.push({ kind: 'spelling', from, to, replacement, confidence: 1, isRoutine: true });
  }
  return findings;
}

/** One finding for each pair on which the house has no view. It stands at the first use of the rarer spelling. */
export function pairedSpellings(
  text: string,
  mixed: readonly MixedSpelling[] = [],
  list?: string,
): Finding[] {
  const house = houseWordsOf(list);
  return mixed
    .filter(({ spellings }) => !spellings.some(({ spelling }) => preferredFor(spelling.split(' '), house)))
    .map(({ from, to, spellings }) => ({
      kind: 'spelling',
      from,
      to,
      replacement: respelt(text.slice(from, to), spellings[1].spelling),
      confidence: 1,
      spellings,
    }));
}
