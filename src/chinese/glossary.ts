import { parseGlossary, type TermKind } from '../text/glossary.ts';
import type { Term } from '../text/knowledge.ts';
import { NO_MARK, PAIR_FLAGS, readCharacters, SPACE, UNKNOWN, type Characters } from './characters.ts';
import { Phrases } from './phrases.ts';

/** A function that finds a glossary's entries in a text, in whichever script each is written. */
export function termFinder(glossary: string): (characters: Characters) => Term[] {
  const entries = [...parseGlossary(glossary)];
  const all = readCharacters(entries.map(([entry]) => entry).join('\n'));
  const phrases = new Phrases<{ kind?: TermKind }>();
  let [first, end] = [0, 0];
  for (const [entry, kind] of entries) {
    end += entry.length + 1;
    let next = first;
    while (next < all.count && all.starts[next] < end) next++;
    const codes = all.codes.subarray(first, next);
    first = next;
    if (codes.some((code) => code !== UNKNOWN))
      phrases.update(codes, (before) => ({ kind: kind ?? before?.kind }));
  }
  return ({ codes, starts, ends, marks, flags, foreign }) => {
    const terms: Term[] = [];
    phrases.find(
      codes,
      (first, last, { kind }) => {
        if (!foreign[first]) terms.push({ from: starts[first], to: ends[last], kind });
      },
      (index) =>
        marks[index] !== NO_MARK || (flags[index] & (SPACE | PAIR_FLAGS)) !== 0 || foreign[index + 1] === 1,
    );
    return terms;
  };
}
