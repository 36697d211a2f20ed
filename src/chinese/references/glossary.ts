import { isCommonIdeograph } from '../../text/character.ts';
import { readEntries, type TermKind } from '../../text/glossary.ts';
import type { Term } from '../../text/references.ts';
import { NO_MARK, PAIR_FLAGS, readCharacters, SPACE, UNKNOWN, type Characters } from '../input/characters.ts';
import { foldCodePoint } from '../input/fold.ts';
import { Phrases } from './phrases.ts';

/** How many entries may be found over one character. Real lists never come near it, and it bounds the work on any. */
const MOST_OVERLAPPING = 8;

interface Match {
  readonly first: number;
  last: number;
  readonly kind?: TermKind;
}

/** Takes matches in order of their start, the longest first. Those past the limit are joined, and only keep breaks out. */
class Matches {
  readonly all: Match[] = [];
  private open: Match[] = [];
  private surplus?: Match;

  add(match: Match): void {
    this.open = this.open.filter(({ last }) => last >= match.first);
    if (this.open.length < MOST_OVERLAPPING) {
      this.open.push(match);
      this.all.push(match);
    } else if (this.surplus && this.surplus.last >= match.first)
      this.surplus.last = Math.max(this.surplus.last, match.last);
    else this.all.push((this.surplus = { ...match, kind: 'term' }));
  }
}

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
    const matches = new Matches();
    const atOneStart: Match[] = [];
    function flush(): void {
      // Past this many, the shorter ones lie within one that is already surplus.
      for (const match of atOneStart
        .splice(0)
        .slice(-MOST_OVERLAPPING - 1)
        .reverse())
        matches.add(match);
    }
    phrases.find(
      codes,
      (first, last, { kind }) => {
        if (atOneStart.length > 0 && atOneStart[0].first !== first) flush();
        if (!foreign[first]) atOneStart.push({ first, last, kind });
      },
      (index) =>
        marks[index] !== NO_MARK || (flags[index] & (SPACE | PAIR_FLAGS)) !== 0 || foreign[index + 1] === 1,
    );
    flush();
    return matches.all.map(({ first, last, kind }) => ({ from: starts[first], to: ends[last], kind }));
  };
}
