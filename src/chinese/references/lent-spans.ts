// The names, titles and quotations that a glossary or another edition gives, laid over the model's.
import { UNSAID, type GivenPair, type Term } from '../../text/references.ts';
import { NAME_KINDS, type Name, type Pair } from '../../text/mark.ts';
import { crosses, firstIndex, holds, overlaps, type Span } from '../../text/span.ts';
import type { Decoded } from '../decoding/decode-texts.ts';
import { AT, IN_SPAN, OUTPUTS } from '../model/heads.ts';
import { kindOf } from '../results/names.ts';
import { rangeOf } from '../results/pairs.ts';
import { writtenPairs } from '../input/enclosures.ts';

/** An entry of no stated kind is a name where the model gives its characters this chance of being in one. */
const LIKELY_NAME = 0.3;
/** An entry gives way to a longer name that holds it, if the model is this sure of that. */
const SURE_NAME = 0.7;
/** What a person has marked elsewhere is shown as a doubt, since the same words may be no name here. */
const LEARNT = 0.65;

const isSame = (a: Span, b: Span): boolean => a.from === b.from && a.to === b.to;

/** The terms that hold no break. Of two that overlap, the earlier stays, or else the longer. */
function chosenTerms({ excerpt, characters, isBreak }: Decoded): Term[] {
  let reached = 0;
  return (excerpt.references?.terms ?? [])
    .toSorted((a, b) => a.from - b.from || b.to - a.to)
    .filter((term) => {
      const { first, last } = rangeOf(characters, term);
      if (term.from < reached || isBreak.subarray(first, last).includes(1)) return false;
      // An entry that only keeps its characters together must not hide a name that begins inside it.
      if (term.kind) reached = term.to;
      return true;
    });
}

function nameFor(decoded: Decoded, { from, to, kind, isLearnt }: Term): Name | undefined {
  if (kind === 'term' || kind === 'title' || !(kind || decoded.tuning.names)) return undefined;
  const { first, last } = rangeOf(decoded.characters, { from, to });
  let outside = 0;
  for (let index = first; index <= last; index++)
    outside += decoded.outputs[index * OUTPUTS + AT.name + IN_SPAN.outside];
  const own = 1 - outside / (last - first + 1);
  const confidence = isLearnt ? Math.max(own, LEARNT) : kind ? 1 : own;
  if (confidence < LIKELY_NAME) return undefined;
  return {
    from,
    to,
    kind: NAME_KINDS.find((each) => each === kind) ?? kindOf(decoded, { first, last }),
    confidence,
  };
}

export function withKnownNames(decoded: Decoded, proposed: Name[]): Name[] {
  const terms = chosenTerms(decoded);
  if (terms.length === 0) return proposed;
  const given: Name[] = [];
  const overruled = new Set<Name>();
  const stated = terms.filter(({ kind }) => kind);
  for (const term of terms) {
    const rivals = proposed.slice(
      firstIndex(proposed.length, (index) => proposed[index].to > term.from),
      firstIndex(proposed.length, (index) => proposed[index].from >= term.to),
    );
    // A name that a person has marked elsewhere is no reason to cut down, or into, another.
    if (term.isLearnt && rivals.some((name) => !holds(term, name))) continue;
    if (rivals.some((name) => name.confidence >= SURE_NAME && holds(name, term) && !isSame(name, term)))
      continue;
    if (!term.kind && (term.from < (given.at(-1)?.to ?? 0) || stated.some((other) => overlaps(other, term))))
      continue;
    // A bare entry does not outweigh the sure names that it only partly covers, or that it is made of.
    if (!term.kind && rivals.some((name) => name.confidence >= SURE_NAME && !isSame(name, term))) continue;
    const name = nameFor(decoded, term);
    if (name) given.push(name);
    if (name || term.kind)
      for (const rival of rivals) if (name || !term.isLearnt || isSame(rival, term)) overruled.add(rival);
  }
  return [...proposed.filter((name) => !overruled.has(name)), ...given].sort((a, b) => a.from - b.from);
}

/** Whether the other edition has both ends of a span, and so would have marked it if its editor had wanted to. */
function isPassedOver({ excerpt, characters }: Decoded, span: Span): boolean {
  const borrowed = excerpt.references?.borrowed;
  const { first, last } = rangeOf(characters, span);
  return borrowed?.isModern === true && borrowed.gaps[first] !== UNSAID && borrowed.gaps[last] !== UNSAID;
}

/** `listed` with the given pairs that are in the way of neither the source's nor a person's. */
export function withKnownPairs(decoded: Decoded, listed: Pair[]): Pair[] {
  const { excerpt, characters } = decoded;
  const titles = chosenTerms(decoded).filter(({ kind }) => kind === 'title');
  const borrowed = excerpt.references?.borrowed;
  if (titles.length === 0 && !borrowed) return listed;

  const written = writtenPairs(characters).enclosures.map(({ kind, first, last }) => ({
    kind,
    from: characters.starts[first],
    to: characters.ends[last],
  }));
  const rulings = excerpt.decisions.filter((decision) => decision.type === 'pair');
  const pairs = listed.filter(({ origin }) => origin === 'person');
  type Kinded = Span & { readonly kind: string };
  const repeats = (a: Kinded, b: Kinded): boolean =>
    a.kind === b.kind && (a.kind === 'title' ? overlaps(a, b) : a.from === b.from || a.to === b.to);
  const isFree = (pair: GivenPair): boolean =>
    !rulings.some((ruling) =>
      ruling.present ? repeats(ruling, pair) : ruling.kind === pair.kind && isSame(ruling, pair),
    ) &&
    !written.some((other) => crosses(other, pair) || repeats(other, pair)) &&
    !pairs.some((other) => crosses(other, pair) || (other.kind === pair.kind && isSame(other, pair)));
  const add = (pair: GivenPair, origin: Pair['origin'], confidence = 1): void => {
    if (isFree(pair)) pairs.push({ ...pair, depth: 0, confidence, origin });
  };
  for (const pair of borrowed?.pairs ?? []) add(pair, 'edition');
  for (const { from, to, isLearnt } of titles) {
    const title = { kind: 'title', from, to, holdsMark: false } as const;
    const isSuperfluous =
      isLearnt &&
      (isPassedOver(decoded, title) || listed.some((other) => other.kind === 'title' && holds(other, title)));
    if (!isSuperfluous && !pairs.some((other) => repeats(other, title)))
      add(title, 'model', isLearnt ? LEARNT : 1);
  }
  const given = [...pairs];
  for (const pair of listed) {
    const isInTheWay = given.some(
      (other) => crosses(other, pair) || (other.origin !== 'person' && repeats(other, pair)),
    );
    if (pair.origin === 'model' && !isInTheWay && !isPassedOver(decoded, pair)) pairs.push(pair);
  }

  const quotes = [...written, ...pairs].filter(({ kind }) => kind === 'quote');
  return pairs
    .map((pair) => ({
      ...pair,
      depth: quotes.filter((quote) => quote !== pair && holds(quote, pair)).length,
    }))
    .sort((a, b) => a.from - b.from || b.to - a.to);
}
