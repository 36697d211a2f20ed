// The words that a document spells in two ways. It is run at every edit, so each distinct word is looked at once.
import type { MixedSpelling } from '../../text/segmentation.ts';
import type { Span } from '../../text/span.ts';
import { SPELT_WORD, withoutVowels } from '../../text/spelling.ts';
import type { Part } from '../../text/survey.ts';
import { areOneWord, keyWith, spellingKey } from './spelling-variants.ts';

/** A spelling, with the part and the span of its first use. */
interface Form extends Span {
  readonly spelling: string;
  readonly part: number;
  count: number;
}

interface Word extends Form {
  /** The words with which it makes one that the document also has whole, and their uses apart. */
  apart?: Map<Word, Form | undefined>;
}

/** Every word in order. `starts` are offsets into the text of its part. */
interface Uses {
  readonly words: readonly Word[];
  readonly starts: readonly number[];
  readonly ends: readonly number[];
}

type PartText = Pick<Part, 'text' | 'core'>;

/** No word is longer, and a run of letters that is would be slow to cut up. */
const LONGEST_WORD = 24;

/** One with an Arabic letter is Arabic, or must first have that letter mended. */
const isUrduWord = ({ spelling }: Word): boolean =>
  spelling.length <= LONGEST_WORD && !/[يىكهة]/.test(spelling);

function usesIn({ text, core }: PartText, part: number, known: Map<string, Word>): Uses {
  const uses = { words: [] as Word[], starts: [] as number[], ends: [] as number[] };
  const pattern = new RegExp(SPELT_WORD);
  pattern.lastIndex = core.from;
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
    const [typed, from, to] = [match[0], match.index, pattern.lastIndex];
    let word = known.get(typed);
    if (!word) {
      const spelling = withoutVowels(typed);
      word = known.get(spelling) ?? { spelling, part, from, to, count: 0, apart: undefined };
      known.set(typed, word).set(spelling, word);
    }
    uses.words.push(word);
    uses.starts.push(from);
    uses.ends.push(to);
    // The first word past the core is the next part's, but it may end a pair of words that is this one's.
    if (from >= core.to) break;
    word.count++;
  }
  return uses;
}

/** The spellings of each word, the commonest first, or of two as common the one met first. */
function byKey<Each extends Form>(forms: Iterable<Each>): Map<string, Each[]> {
  const groups = new Map<string, Each[]>();
  for (const form of forms) {
    const key = spellingKey(form.spelling);
    if (groups.has(key)) groups.get(key)?.push(form);
    else groups.set(key, [form]);
  }
  for (const group of groups.values()) group.sort((a, b) => b.count - a.count);
  return groups;
}

/** Notes each way in which a word of the document can be cut into two others. */
function noteCuts(words: ReadonlyMap<string, readonly Word[]>): void {
  const heads = new Map<string, Word[]>();
  for (const [key, group] of words) {
    const head = keyWith(key, '');
    heads.set(head, [...(heads.get(head) ?? []), ...group]);
  }
  for (const key of words.keys())
    for (let cut = 2; cut < key.length - 1; cut++)
      for (const first of heads.get(key.slice(0, cut)) ?? [])
        for (const second of words.get(key.slice(cut)) ?? [])
          if (areOneWord(first.spelling, second.spelling)) (first.apart ??= new Map()).set(second, undefined);
}

function typedApart(parts: readonly PartText[], all: readonly Uses[]): Form[] {
  const forms: Form[] = [];
  all.forEach(({ words, starts, ends }, part) => {
    for (let index = 1; index < words.length; index++) {
      const [first, second, end] = [words[index - 1], words[index], ends[index - 1]];
      if (!first.apart?.has(second) || starts[index] !== end + 1 || parts[part].text[end] !== ' ') continue;
      let form = first.apart.get(second);
      if (!form) {
        const spelling = `${first.spelling} ${second.spelling}`;
        forms.push((form = { spelling, part, from: starts[index - 1], to: ends[index], count: 0 }));
        first.apart.set(second, form);
      }
      form.count++;
    }
  });
  return forms;
}

const standsEarlier = (a: Form, b: Form): boolean => (a.part - b.part || a.from - b.from) < 0;

/**
 * For each part, the pairs whose rarer spelling is first used in it. A pair is left out if one of its spellings is
 * among those that a person has `dismissed`, wherever they did so.
 */
export function mixedSpellings(parts: readonly PartText[], dismissed: readonly string[]): MixedSpelling[][] {
  const known = new Map<string, Word>();
  const uses = parts.map((part, index) => usesIn(part, index, known));
  const words = byKey([...new Set(known.values())].filter(isUrduWord));
  noteCuts(words);
  const pairs: Form[][] = [...words.values()].flatMap(([usual, ...others]) =>
    others.map((other) => [other, usual]),
  );
  for (const [key, [apart]] of byKey(typedApart(parts, uses))) {
    const whole = words.get(key)?.[0];
    if (!whole) continue;
    const isRarer = apart.count === whole.count ? standsEarlier(whole, apart) : apart.count < whole.count;
    pairs.push(isRarer ? [apart, whole] : [whole, apart]);
  }

  const settled = new Set(dismissed.map((typed) => withoutVowels(typed).replace(/\s+/g, ' ')));
  const found = parts.map((): MixedSpelling[] => []);
  for (const pair of pairs) {
    if (pair.some(({ spelling }) => settled.has(spelling))) continue;
    const [rarer, usual] = pair.map(({ spelling, count }) => ({ spelling, count }));
    found[pair[0].part].push({ from: pair[0].from, to: pair[0].to, spellings: [rarer, usual] });
  }
  return found;
}
