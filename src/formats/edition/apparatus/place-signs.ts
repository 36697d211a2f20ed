// Where the signs of the apparatus stand among an edition's words and marks.
import { type Decision, isOfType, type Note } from '../../../text/decision.ts';
import { isOpening } from '../../../text/insertion.ts';
import { firstIndex, type Span } from '../../../text/span.ts';
import type { Marked } from '../../marked.ts';
import type { Edition, Inline } from '../edition.ts';
import { isPrinted, type Lemma, type Sign } from './apparatus.ts';
import { leavesOf, withLeaves, type Leaf } from './leaves.ts';

const CLOSING_MARKS = /[\p{Pe}\p{Pf}、。，．；：？！۔،؟؛]+/uy;

function closingMarksEnd(text: string, from: number): number {
  CLOSING_MARKS.lastIndex = from;
  return CLOSING_MARKS.test(text) ? CLOSING_MARKS.lastIndex : from;
}

function isClosing(inline: Inline): boolean {
  if (inline.type === 'mark') return !isOpening(inline.added.mark);
  return inline.type === 'text' && closingMarksEnd(inline.text, 0) === inline.text.length;
}

const opensMark = (inline: Inline): boolean => inline.type === 'mark' && isOpening(inline.added.mark);
const commentaryOf = ({ around }: Leaf): Leaf['around'] => (around[0]?.type === 'note' ? [around[0]] : []);

/** A place just before the leaf `at`. It is in the same line, and the same commentary if any, as `beside`. */
interface Slot {
  readonly at: number;
  readonly beside: Leaf;
}

/** Of signs in one slot, those that close words come first, and those that open words last. */
const RANKS = { closing: 0, between: 1, opening: 2 };

interface Placed extends Slot {
  readonly signs: readonly Sign[];
  readonly rank: number;
  /** Their order within a rank. */
  readonly keys: readonly [number, number];
}

class Placer {
  /** The stretches of the source that are read, each with its place among the leaves. */
  private readonly words: (Span & { readonly at: number })[] = [];

  constructor(private readonly leaves: readonly Leaf[]) {
    leaves.forEach(({ inline }, at) => {
      if (inline.type === 'text' && inline.from < inline.to)
        this.words.push({ from: inline.from, to: inline.to, at });
    });
  }

  get isEmpty(): boolean {
    return this.words.length === 0;
  }

  /** The leaves of a span's first and last words, if it has any. */
  private reach({ from, to }: Span): [number, number] | undefined {
    const { words } = this;
    const first = firstIndex(words.length, (index) => words[index].to > from);
    const end = firstIndex(words.length, (index) => words[index].from >= to);
    return from < to && first < end ? [words[first].at, words[end - 1].at] : undefined;
  }

  private goesOn(at: number, beside: Leaf): boolean {
    const leaf: Leaf | undefined = this.leaves[at];
    return leaf?.line === beside.line && commentaryOf(leaf)[0] === commentaryOf(beside)[0];
  }

  private past({ at, beside }: Slot, isPassed: (leaf: Leaf) => boolean): Slot {
    while (this.goesOn(at, beside) && isPassed(this.leaves[at])) at++;
    return { at, beside };
  }

  private after(at: number): Slot {
    return { at: at + 1, beside: this.leaves[at] };
  }

  /** The place of a span with no words: with the word that it touches, and after the marks that close the one before. */
  private point({ from, to }: Span): Slot {
    const { words, leaves } = this;
    const index = firstIndex(words.length, (each) => words[each].from >= from);
    const [before, next]: ((typeof words)[number] | undefined)[] = [words[index - 1], words[index]];
    if (!before || (before.to < from && next?.from === to)) {
      let { at } = words[index];
      const beside = leaves[at];
      while (this.goesOn(at - 1, beside) && opensMark(leaves[at - 1].inline)) at--;
      return { at, beside };
    }
    const bare = this.after(before.at);
    const closed = this.past(bare, ({ inline }) => inline.type === 'mark' && isClosing(inline));
    // The last mark of a paragraph or of commentary stays last.
    const isLast = commentaryOf(bare.beside)[0]
      ? !this.goesOn(closed.at, bare.beside)
      : leaves[closed.at]?.line !== bare.beside.line;
    return isLast ? bare : closed;
  }

  lemma(lemma: Lemma): Placed[] {
    const { from, to, emendation } = lemma;
    const reach = this.reach(lemma);
    const [opening, closing] = emendation && reach ? '〔〕' : ['', ''];
    const deleted: Sign[] = emendation?.was
      ? [{ type: 'sign', role: 'deleted', text: `（${emendation.was}）` }]
      : [];
    const opens: Sign[] = [...deleted, { type: 'sign', role: 'opens', text: opening, lemma }];
    const closes: Sign = { type: 'sign', role: 'closes', text: closing, lemma };
    if (!reach)
      return [{ ...this.point(lemma), signs: [...opens, closes], rank: RANKS.between, keys: [to, from] }];
    const [first, last] = reach;
    return [
      { at: first, beside: this.leaves[first], signs: opens, rank: RANKS.opening, keys: [-to, from] },
      { ...this.after(last), signs: [closes], rank: RANKS.closing, keys: [-from, to] },
    ];
  }

  /** A number follows its words and the marks that close them. It begins no line, and parts no name or title. */
  note(note: Note): Placed {
    const reach = this.reach(note);
    let slot = reach ? this.after(reach[1]) : this.point(note);
    if (!this.goesOn(slot.at - 1, slot.beside)) slot = this.past(slot, ({ inline }) => !isClosing(inline));
    const name = this.leaves[slot.at - 1]?.around.find(({ type }) => type !== 'note');
    if (name) slot = this.past(slot, ({ around }) => around.includes(name));
    const lines = (note.text.match(/\S.*/g) ?? []).map((line) => line.trim());
    return {
      ...this.past(slot, ({ inline }) => isClosing(inline)),
      signs: [{ type: 'sign', role: 'reference', text: '', note: { lines, id: '', number: '', label: '' } }],
      rank: RANKS.between,
      keys: [note.to, note.from],
    };
  }
}

/** An emendation and the readings of the very same words are one lemma. */
function lemmasOf(decisions: readonly Decision[]): Lemma[] {
  const lemmas = new Map<string, Lemma>();
  for (const each of decisions) {
    if (each.type !== 'emendation' && each.type !== 'variant') continue;
    const { from, to } = each;
    const key = `${from} ${to}`;
    const lemma = lemmas.get(key) ?? { from, to, variants: [] };
    if (each.type === 'variant') lemmas.set(key, { ...lemma, variants: [...lemma.variants, each] });
    // Deletions side by side close up to one point.
    else if (!lemma.emendation) lemmas.set(key, { ...lemma, emendation: each });
    else lemmas.set(key, { ...lemma, emendation: { ...each, was: lemma.emendation.was + each.was } });
  }
  return [...lemmas.values()];
}

/** A sign is within a name or a title only if it has some of it on both sides. */
function aroundSlot(leaves: readonly Leaf[], { at, beside }: Slot): Leaf['around'] {
  const shared = (leaves[at - 1]?.around ?? []).filter((holder) => leaves[at]?.around.includes(holder));
  return shared.length > 0 ? shared : commentaryOf(beside);
}

/** The edition with signs for the emendations, variants and notes among a document's decisions. */
export function withApparatus(
  edition: Edition,
  { source, decisions = [] }: Pick<Marked, 'source' | 'decisions'>,
): Edition {
  const printed = decisions.filter(isPrinted);
  if (printed.length === 0) return edition;
  const [lemmas, notes] = [lemmasOf(printed), printed.filter(isOfType('note'))];
  const cuts = [...lemmas, ...notes].flatMap(({ from, to }) => [from, to, closingMarksEnd(source, to)]);
  const leaves = leavesOf(
    source,
    edition.blocks,
    cuts.sort((a, b) => a - b),
  );
  const placer = new Placer(leaves);
  if (placer.isEmpty) return edition;
  const placed = [...lemmas.flatMap((each) => placer.lemma(each)), ...notes.map((each) => placer.note(each))];
  placed.sort(
    (a, b) =>
      a.at - b.at ||
      Number(a.beside === leaves[a.at]) - Number(b.beside === leaves[b.at]) ||
      a.rank - b.rank ||
      a.keys[0] - b.keys[0] ||
      a.keys[1] - b.keys[1],
  );
  const all: Leaf[] = [];
  let next = 0;
  for (const slot of placed) {
    while (next < slot.at) all.push(leaves[next++]);
    const around = aroundSlot(leaves, slot);
    for (const inline of slot.signs) all.push({ inline, around, line: slot.beside.line });
  }
  return { ...edition, blocks: withLeaves(edition.blocks, all.concat(leaves.slice(next))) };
}
