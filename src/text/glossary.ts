import { NAME_KINDS } from './mark.ts';

/** A `name` is of whichever kind the model thinks. A `term` is never a name. */
export const TERM_KINDS = [...NAME_KINDS, 'name', 'title', 'term'] as const;
export type TermKind = (typeof TERM_KINDS)[number];

/** Each entry with its kind, if that was given. */
export type Glossary = Map<string, TermKind | undefined>;

const CHINESE_KINDS: Record<TermKind, string> = {
  person: '人名 人 人物',
  place: '地名 地',
  other: '朝代 年號 年号 其他',
  name: '專名 专名',
  title: '書名 书名 篇名',
  term: '術語 术语 詞語 词语 官名',
};
const KIND_WORDS = new Map(
  TERM_KINDS.flatMap((kind) =>
    [kind, ...CHINESE_KINDS[kind].split(' ')].map((word) => [word, kind] as const),
  ),
);

const HAN = /[\p{Script=Han}\p{Co}]/u;
/** Nearly every line is like this, and is read many times faster for it. */
const PLAIN_LINE = /^([\u3400-\u9FFF]+)(?:\t([a-z]+))?$/;
const COLUMN_END = /[\t,|:：(（)）]/;
const ENTRY =
  /《?[\p{Script=Han}\p{Co}\u2FF0-\u2FFF□][\p{Script=Han}\p{Co}\p{M}\u2FF0-\u2FFF□·‧・]*》?|[a-z]+/giu;
/** Lists pad a name of two characters to the width of three. */
const PADDED_NAME = /^(\P{Script=Han}*\p{Script=Han})\s+(\p{Script=Han})$/u;

/**
 * Reads a list as people keep one: an entry a line, perhaps numbered, quoted or in 《》, and perhaps with further
 * columns. Of those only a kind is read.
 */
export function readEntries(text: string, visit: (entry: string, kind: TermKind | undefined) => void): void {
  for (const line of text.split(/[\r\n]+/)) {
    const plain = PLAIN_LINE.exec(line);
    if (plain) visit(plain[1], KIND_WORDS.get(plain[2]));
    if (plain || /^\s*#/.test(line)) continue;
    const columns = line
      .replace(/\p{Cf}/gu, '')
      .split(COLUMN_END)
      .map((column) => column.trim().replace(PADDED_NAME, '$1$2').match(ENTRY) ?? []);
    const isEntry = (word: string): boolean => HAN.test(word) && !KIND_WORDS.has(word);
    const words = columns.flat();
    // A word for a kind is itself the entry of a line that has no other.
    const entries =
      columns.find((own) => own.some(isEntry))?.filter(isEntry) ??
      words.slice(0, 1).filter((word) => HAN.test(word));
    const named = words.find((word) => KIND_WORDS.has(word.toLowerCase()) && !entries.includes(word));
    for (const written of entries) {
      const entry = written.replace(/[《》]/g, '');
      const kind = entry === written ? KIND_WORDS.get(named?.toLowerCase() ?? '') : 'title';
      visit(entry, kind);
    }
  }
}

/** Of two lines for one entry, the later kind holds. */
export function parseGlossary(text: string): Glossary {
  const glossary: Glossary = new Map();
  readEntries(text, (entry, kind) => glossary.set(entry, kind ?? glossary.get(entry)));
  return glossary;
}

export const MOST_ENTRIES = 500_000;
export const TOO_LARGE = `a glossary may have ${MOST_ENTRIES.toLocaleString('en')} entries at most. Split it, or leave some out.`;

/** A text with fewer characters than the limit need not be read to tell. */
export const isTooLarge = (text: string): boolean =>
  text.length > MOST_ENTRIES && parseGlossary(text).size > MOST_ENTRIES;

/** A line for each entry, with a tab before any kind. */
export function writeGlossary(glossary: Glossary): string {
  return Array.from(glossary, ([entry, kind]) => (kind ? `${entry}\t${kind}\n` : `${entry}\n`)).join('');
}
