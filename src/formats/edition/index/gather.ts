// Gathers the names and titles of a book under their headwords.
import type { BookDetails } from '../../../text/book.ts';
import type { MarkedSpan } from '../../../text/mark.ts';
import type { BlockAt } from '../book/book.ts';
import type { Part } from '../book/parts.ts';
import type { Wording } from '../book/wording.ts';
import type { Inline, Text } from '../edition.ts';
import { INDEX_KINDS, type IndexKind, type IndexOrder, type NameOrder } from './index-kinds.ts';
import { commonest, inAnySpelling, usualSpelling } from './spellings.ts';

export interface Mention extends BlockAt {
  /** Where its first character starts in the source. */
  readonly from: number;
}

export interface IndexEntry {
  readonly name: string;
  /** Its other names that the book uses. Their mentions are among its own. */
  readonly aliases: readonly string[];
  /** If it is an alias: the headword to see instead. It then has no mentions. */
  readonly see?: string;
  /** In reading order. */
  readonly mentions: readonly Mention[];
}

export interface NameIndex {
  readonly kind: IndexKind;
  readonly title: string;
  /** By count of strokes, or by first letter. */
  readonly groups: readonly { readonly heading: string; readonly entries: readonly IndexEntry[] }[];
}

interface Rules extends Pick<BookDetails, 'aliases' | 'readings'>, Wording {
  readonly by: IndexOrder;
  readonly order: NameOrder;
}

/** Adds the words of each name and title to `words`. One that a note interrupts is joined up again. */
function readSpans(inlines: readonly Inline[], words: Map<MarkedSpan, Text[]>): Text[] {
  return inlines.flatMap((inline) => {
    if (inline.type === 'text') return inline.isTitleMark || inline.text === '' ? [] : [inline];
    if (!('content' in inline)) return [];
    const own = readSpans(inline.content, words);
    if (inline.type === 'note' || own.length === 0) return [];
    words.set(inline.span, words.get(inline.span)?.concat(own) ?? own);
    return own;
  });
}

/** The end of a chain of aliases. Names that lead round in a ring all go under the same one of them. */
function headwordOf(name: string, aliasOf: (name: string) => string | undefined): string {
  const chain = [name];
  for (let next = aliasOf(name); next !== undefined; next = aliasOf(chain[chain.length - 1])) {
    const last = next.trim();
    if (chain.includes(last)) return chain.slice(chain.indexOf(last)).sort()[0];
    chain.push(last);
  }
  return chain[chain.length - 1];
}

/** Spellings, one for each mention: of the headword in the text, of the headword that an alias names, and of each alias. */
interface Uses {
  readonly written: string[];
  readonly chosen: string[];
  readonly aliases: Map<string, string[]>;
  readonly mentions: Mention[];
}

/** By the usual spelling of each headword. */
type Gathered = Map<string, Uses>;

function gather(parts: readonly Part[], { aliases }: Rules): Record<IndexKind, Gathered> {
  const gathered: Record<IndexKind, Gathered> = { person: new Map(), place: new Map(), title: new Map() };
  const aliasOf = inAnySpelling(aliases);
  parts.forEach(({ blocks }, part) =>
    blocks.forEach(({ lines }, block) => {
      const words = new Map<MarkedSpan, Text[]>();
      for (const line of lines) readSpans(line, words);
      for (const [span, written] of words) {
        const kind = span.kind === 'title' ? 'title' : (span.nameKind ?? 'other');
        const name = written
          .map(({ text }) => text)
          .join('')
          .trim();
        const headword = headwordOf(name, aliasOf);
        // Nobody can look up a name that is wholly lost, and one whose headword is empty has been left out.
        if (kind === 'other' || !/\p{L}/u.test(headword)) continue;
        const [key, ownKey] = [usualSpelling(headword), usualSpelling(name)];
        const entry: Uses = gathered[kind].get(key) ?? {
          written: [],
          chosen: [],
          aliases: new Map(),
          mentions: [],
        };
        gathered[kind].set(key, entry);
        (name === headword ? entry.written : entry.chosen).push(headword);
        if (ownKey !== key) {
          const uses = entry.aliases.get(ownKey) ?? [];
          entry.aliases.set(ownKey, uses);
          uses.push(name);
        }
        entry.mentions.push({ part, block, from: written[0].from });
      }
    }),
  );
  return gathered;
}

function grouped(kind: IndexKind, gathered: Gathered, rules: Rules): NameIndex['groups'] {
  const { by, order, readings, strokes, others } = rules;
  const entries = [...gathered.values()].flatMap(({ written, chosen, mentions, ...uses }): IndexEntry[] => {
    // A headword that the scholar has typed keeps that spelling.
    const name = commonest(chosen.length > 0 ? chosen : written);
    const aliases = Array.from(uses.aliases.values(), commonest);
    return [
      { name, aliases, mentions },
      ...aliases.map((alias) => ({ name: alias, aliases: [], see: name, mentions: [] })),
    ];
  });
  const readingOf = inAnySpelling(readings);
  const placed = entries
    .map((entry) => ({
      entry,
      ...order.placeOf(entry.name, kind, by, { [entry.name]: readingOf(entry.name) ?? '' }),
    }))
    .sort((a, b) => (a.key < b.key ? -1 : 1));
  const groups = new Map<string, IndexEntry[]>();
  for (const { entry, group } of placed) {
    const heading = group === '' ? others : by === 'strokes' ? group + strokes : group;
    if (!groups.has(heading)) groups.set(heading, []);
    groups.get(heading)?.push(entry);
  }
  return Array.from(groups, ([heading, members]) => ({ heading, entries: members }));
}

/** The indexes of persons, of places and of titles, but for any that would be empty. */
export function indexesOf(parts: readonly Part[], rules: Rules): NameIndex[] {
  const gathered = gather(parts, rules);
  return INDEX_KINDS.filter((kind) => gathered[kind].size > 0).map((kind) => ({
    kind,
    title: rules.indexTitles[kind],
    groups: grouped(kind, gathered[kind], rules),
  }));
}

/** An entry as it is printed before its places: 劉備（先主、玄德）, or 玄德 見劉備. */
export function entryText({ name, aliases, see }: IndexEntry, wording: Wording): string {
  if (see !== undefined) return `${name}\u3000${wording.see}${see}`;
  return aliases.length > 0 ? `${name}（${aliases.join('、')}）` : name;
}
