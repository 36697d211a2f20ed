import { isCommonIdeograph } from '../text/character.ts';
import { readEntries, type TermKind } from '../text/glossary.ts';
import type { Term } from '../text/knowledge.ts';
import { NO_MARK, PAIR_FLAGS, readCharacters, SPACE, UNKNOWN, type Characters } from './characters.ts';
import { foldCodePoint } from './fold.ts';
import { Phrases } from './phrases.ts';

function codesOf(entry: string): number[] {
  const codes: number[] = [];
  for (let index = 0; index < entry.length; index++) {
    if (!isCommonIdeograph(entry.charCodeAt(index))) return [...readCharacters(entry).codes];
    codes.push(foldCodePoint(entry.charCodeAt(index)));
  }
  return codes;
}

/** A function that finds a glossary's entries in a text, in whichever script each is written. */
export function termFinder(glossary: string): (characters: Characters) => Term[] {
  const phrases = new Phrases<{ kind?: TermKind }>(glossary.length);
  readEntries(glossary, (entry, kind) => {
    const codes = codesOf(entry);
    if (codes.some((code) => code !== UNKNOWN))
      phrases.update(codes, (before) => ({ kind: kind ?? before?.kind }));
  });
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
