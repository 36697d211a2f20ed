// The document's names and titles, with their places.
import { outlineOf, segmentationOf } from '../../engine/analysis.ts';
import { textIn } from '../../formats/edition/runs.ts';
import { titlesAndNames } from '../../formats/edition/spans.ts';
import type { NameKind } from '../../text/mark.ts';
import { firstIndex, type Span } from '../../text/span.ts';
import type { ShownBlock } from './shown.ts';
import type { Desk } from '../state.ts';

export interface Entry {
  readonly text: string;
  /** Of a name, the kind that most of its places have. */
  readonly kind: NameKind | 'title';
  /** In order. */
  readonly places: readonly Span[];
}

type Occurrence = Span & Pick<Entry, 'text' | 'kind'>;

/** Counted from their block's start, so that they outlast changes elsewhere. */
function occurrencesIn(source: string, block: ShownBlock, next?: ShownBlock): readonly Occurrence[] {
  return block.memo.keep(occurrencesIn, [], () => {
    const { runs } = outlineOf(next ? [block, next] : [block]);
    return titlesAndNames(source, runs, segmentationOf([block]))
      .filter(({ from }) => from < block.to)
      .map((span) => ({
        text: textIn(source, runs, span),
        kind: span.nameKind ?? 'title',
        from: span.from - block.from,
        to: span.to - block.from,
      }));
  });
}

/** The commonest first; those as common in order of first appearance. */
export function listNamesAndTitles({ content, blocks }: Pick<Desk, 'content' | 'blocks'>): Entry[] {
  const entries = new Map<string, { text: string; places: Span[]; votes: Map<Entry['kind'], number> }>();
  blocks.forEach((block, index) => {
    for (const { text, kind, from, to } of occurrencesIn(content.source, block, blocks.at(index + 1))) {
      const key = `${kind === 'title'} ${text}`;
      const entry = entries.get(key) ?? {
        text,
        places: [] as Span[],
        votes: new Map<Entry['kind'], number>(),
      };
      entry.places.push({ from: block.from + from, to: block.from + to });
      entry.votes.set(kind, (entry.votes.get(kind) ?? 0) + 1);
      entries.set(key, entry);
    }
  });
  return Array.from(entries.values(), ({ votes, ...entry }) => {
    const [[kind]] = [...votes].sort((a, b) => b[1] - a[1]);
    return { ...entry, kind };
  }).sort((a, b) => b.places.length - a.places.length);
}

/** Gives the source's pages on which an entry stands, each once. */
export function pageFinder({ blocks }: Pick<Desk, 'blocks'>): (entry: Entry) => string[] {
  const pages = outlineOf(blocks).landmarks.filter(({ kind }) => kind === 'page');
  const pageOf = ({ from }: Span): string | never[] =>
    pages[firstIndex(pages.length, (index) => pages[index].offset > from) - 1]?.label ?? [];
  return ({ places }) => [...new Set(places.flatMap(pageOf))];
}
