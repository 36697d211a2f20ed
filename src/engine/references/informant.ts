// Finds what a job's glossary, other witness and habits say of each of its stretches.
import { readCharacters, type Characters } from '../../chinese/input/characters.ts';
import { collate, type Collated } from '../../chinese/collation/collate.ts';
import { readWitness } from '../../chinese/collation/witness.ts';
import { termFinder } from '../../chinese/references/glossary.ts';
import { precedentFinder } from '../../chinese/learning/habits.ts';
import type { Collation, GivenPair, Precedent, Term } from '../../text/references.ts';
import { firstIndex } from '../../text/span.ts';
import { keyOf } from '../hash.ts';
import type { JobReferences } from '../job.ts';
import type { Plan, PlannedBlock } from '../planning/plan.ts';
import { toText, type Stretch } from '../planning/stretch.ts';
import { runOnPairs } from './run-on.ts';

export interface Informed {
  /** The plan's blocks, with `references` in their stretches. */
  readonly blocks: readonly PlannedBlock[];
  /** For each, hashes of what it is given and of what has been learnt. Where there is nothing, there is no hash. */
  readonly keys: readonly { readonly given?: string; readonly learnt?: string }[];
  readonly collation?: Collation;
}

/** What one source has for each stretch of a block. With nothing for any, it has no key. */
interface Found<Item> {
  readonly items: readonly Item[];
  readonly key?: string;
}

type Search<Item> = (texts: readonly Characters[], stretches: readonly Stretch[]) => Found<Item>;

/** One source, indexed once. It remembers its last plan's blocks, so an edit searches only the block that changed. */
class Source<Item> {
  private last?: { readonly text: string; readonly search: Search<Item>; found: Map<string, Found<Item>> };

  constructor(private readonly index: (text: string) => Search<Item>) {}

  find(text: string | undefined, { blocks }: Plan, textKeys: readonly string[]): Found<Item>[] | undefined {
    if (!text) return undefined;
    if (this.last?.text !== text) this.last = { text, search: this.index(text), found: new Map() };
    const { search, found } = this.last;
    const all = blocks.map(
      ({ stretches }, index) =>
        found.get(textKeys[index]) ??
        search(
          stretches.map(({ text }) => readCharacters(text)),
          stretches,
        ),
    );
    this.last.found = new Map(all.map((each, index) => [textKeys[index], each]));
    return all;
  }
}

/** A block's key holds only what was found in it, so a new entry or habit redoes only the blocks that have it. */
function searchWith<Item>(find: (characters: Characters) => Item[]): Search<Item[]> {
  return (texts) => {
    const items = texts.map(find);
    return { items, key: items.some(({ length }) => length > 0) ? keyOf(items) : undefined };
  };
}

type Counted = Collation & { readonly collated?: Collated };

function searchWitness(text: string): Search<Counted> {
  const witness = readWitness(text);
  const key = keyOf(text);
  return (texts, stretches) => {
    // An edition's notes come after its text, so ours do too.
    const order = [...texts.keys()].sort(
      (a, b) => Number(stretches[a].role === 'note') - Number(stretches[b].role === 'note'),
    );
    const items: Counted[] = [];
    collate(
      witness,
      order.map((index) => texts[index]),
    ).forEach((collated, place) => {
      const index = order[place];
      const { starts, count } = texts[index];
      const [first, end] = [stretches[index].core.from, stretches[index].core.to].map((offset) =>
        firstIndex(count, (at) => starts[at] >= offset),
      );
      const matched = collated?.matched.subarray(first, end).reduce((sum, flag) => sum + flag, 0) ?? 0;
      items[index] = { collated, characters: end - first, matched };
    });
    return { items, key: items.some(({ collated }) => collated) ? key : undefined };
  };
}

export class Informant {
  private readonly glossary = new Source<Term[]>((text) => searchWith(termFinder(text)));
  private readonly learntTerms = new Source<Term[]>((text) => {
    const find = termFinder(text);
    return searchWith((characters) => find(characters).map((term) => ({ ...term, isLearnt: true })));
  });
  private readonly habits = new Source<Precedent[]>((json) => searchWith(precedentFinder(JSON.parse(json))));
  private readonly witness = new Source(searchWitness);

  inform({ glossary, like, learnt }: JobReferences, plan: Plan, textKeys: readonly string[]): Informed {
    const terms = this.glossary.find(glossary, plan, textKeys);
    const learntTerms = this.learntTerms.find(learnt?.terms, plan, textKeys);
    const habits = this.habits.find(
      learnt?.phrases.length ? JSON.stringify(learnt.phrases) : '',
      plan,
      textKeys,
    );
    const witness = this.witness.find(like?.text, plan, textKeys);
    const counted = witness?.flatMap(({ items }) => items);
    const runOn = runOnPairs(
      plan.blocks.flatMap(({ stretches }) => stretches),
      counted?.map(({ collated }) => collated) ?? [],
    );

    const blocks = plan.blocks.map((block, index) => ({
      ...block,
      stretches: block.stretches.map((stretch, at): Stretch => {
        const collated = witness?.[index].items[at].collated;
        const inward = toText(stretch);
        const clip = (pair: GivenPair): GivenPair => ({
          ...pair,
          from: inward.start(pair.from),
          to: inward.end(pair.to),
        });
        const references = {
          terms: [...(terms?.[index].items[at] ?? []), ...(learntTerms?.[index].items[at] ?? [])],
          precedents: habits?.[index].items[at],
          borrowed: collated && {
            ...collated,
            pairs: [...(runOn.get(stretch) ?? []).map(clip), ...collated.pairs],
          },
        };
        return { ...stretch, references, runOn: runOn.get(stretch) };
      }),
    }));
    const keys = blocks.map(({ from, stretches }, index) => {
      const keyFor = (sources: (readonly Found<unknown>[] | undefined)[], ...more: number[]) => {
        const own = sources.map((found) => found?.[index].key);
        return own.some(Boolean) ? [...own, ...more].join() : undefined;
      };
      const ends = stretches.flatMap(({ runOn = [] }) =>
        runOn.flatMap((pair) => [pair.from - from, pair.to - from]),
      );
      return { given: keyFor([terms, witness], ...ends), learnt: keyFor([learntTerms, habits]) };
    });
    const total = (field: keyof Collation): number =>
      counted?.reduce((sum, item) => sum + item[field], 0) ?? 0;
    return {
      blocks,
      keys,
      collation: counted && { characters: total('characters'), matched: total('matched') },
    };
  }
}
