// The places where witnesses differ, as they stand on the desk. It is the base text that is collated, so adopting a
// reading changes no other variant.
import type { WitnessVariant } from '../../chinese/collation/variants/types.ts';
import { baseEdits } from '../../text/base-text.ts';
import { editBetween, EditMap, invertEdits } from '../../text/change.ts';
import type { VariantDecision } from '../../text/decision.ts';
import { applyEdits } from '../../text/finding.ts';
import { followWords } from '../../text/following-edits.ts';
import { pointAt, type Span } from '../../text/span.ts';
import { lettersOf } from '../commands/respell.ts';
import type { Content } from '../content/content.ts';
import type { FormPair, Witness } from '../content/witness.ts';
import { isEntangled } from '../places/emended.ts';
import { isSamePlace } from '../shown/placement.ts';
import type { Page } from '../state.ts';

/** What some witnesses agree in reading. */
export interface WitnessReading extends Omit<WitnessVariant, 'from' | 'to'> {
  readonly sigla: readonly string[];
}

export interface VariantPlace extends Span {
  /** What the base text reads. */
  readonly base: string;
  readonly readings: readonly WitnessReading[];
  /** Where the witnesses have the passage instead, if they have moved it. */
  readonly movedTo?: number;
  /** Whether it is partly within an emendation, which has to be taken back before a reading can be adopted. */
  readonly isCrossed?: boolean;
  /** Left out while any of its witnesses is still to be judged. */
  readonly verdict?: VariantDecision;
}

/** The variants of each witness, at offsets into `base`. */
export interface Collated {
  readonly base: string;
  readonly witnesses: readonly { readonly siglum: string; readonly variants: readonly WitnessVariant[] }[];
}

export function baseTextOf({ content: { source }, decided, memo }: Page): string {
  const emendations = decided.ofType('emendation');
  return memo.keep(baseTextOf, [source, decided], () => applyEdits(source, baseEdits(emendations)));
}

/** A document from before there were witnesses has only the one that lends its marks. */
export function witnessesOf({ witnesses, like }: Content): readonly Witness[] {
  return witnesses ?? (like ? [{ siglum: like.name, copies: [{ source: like.text, format: 'plain' }] }] : []);
}

/** Gives the span on the desk of one in the text that was collated, unless that has been retyped since. */
function placer(page: Page, collated: string): (span: Span) => (Span & { isCrossed?: boolean }) | undefined {
  const retyped = editBetween(collated, baseTextOf(page));
  const drift = new EditMap(retyped.from < retyped.to || retyped.replacement ? [retyped] : []);
  const back = baseEdits(page.decided.ofType('emendation'));
  const forth = invertEdits(page.content.source, back);
  const emending = new EditMap(forth);
  return (span) => {
    if (drift.touches(span)) return undefined;
    const own = followWords(span, drift);
    const same = forth.findIndex((edit) => isSamePlace(edit, own));
    if (same >= 0) return { from: back[same].from, to: back[same].to };
    const crossed = back.filter((_, index) => isEntangled(forth[index], own));
    const { from, to } = followWords(own, emending);
    if (crossed.length === 0) return { from, to };
    return {
      from: Math.min(from, crossed[0].from),
      to: Math.max(to, crossed[crossed.length - 1].to),
      isCrossed: true,
    };
  };
}

function withReading(
  readings: readonly WitnessReading[],
  variant: WitnessVariant,
  siglum: string,
): WitnessReading[] {
  const index = readings.findIndex(({ reads }) => reads === variant.reads);
  return index < 0
    ? [...readings, { ...variant, sigla: [siglum] }]
    : readings.with(index, { ...readings[index], sigla: [...new Set([...readings[index].sigla, siglum])] });
}

export interface Sifting {
  readonly forms?: readonly FormPair[];
  readonly withForms?: boolean;
}

/** In the order of the text. Witnesses that differ over the same span share a place. */
export function placesOf(
  page: Page,
  collated: Collated,
  { forms = [], withForms }: Sifting = {},
): VariantPlace[] {
  const placed = placer(page, collated.base);
  const keyOf = ({ from, to }: Span): string => `${from} ${to}`;
  const emended = new Map(page.decided.ofType('emendation').map((each) => [keyOf(each), each.was]));
  const verdicts = new Map(page.decided.ofType('variant').map((each) => [keyOf(each) + each.siglum, each]));
  const areForms = new Set(forms.flatMap(([a, b]) => [`${a} ${b}`, `${b} ${a}`]));
  const places = new Map<string, VariantPlace>();
  for (const { siglum, variants } of collated.witnesses) {
    for (const variant of variants) {
      const { kind, reads, otherPlace } = variant;
      // A passage that has moved far is shown once, where the base has it.
      if ((kind === 'form' && !withForms) || (kind === 'addition' && otherPlace !== undefined)) continue;
      // What supplies a lost page takes the place of the notice that it is lost.
      const span = placed(kind === 'addition' ? (variant.fills ?? variant) : variant);
      if (!span) continue;
      const key = keyOf(span);
      const base = emended.get(key) ?? lettersOf(page, span);
      if (!withForms && areForms.has(`${base} ${reads}`)) continue;
      const readings = withReading(places.get(key)?.readings ?? [], variant, siglum);
      const movedTo = otherPlace === undefined ? undefined : placed(pointAt(otherPlace))?.from;
      const judged = readings.flatMap(({ sigla }) => sigla.map((each) => verdicts.get(key + each)));
      const verdict = judged.includes(undefined)
        ? undefined
        : (judged.find((each) => each?.verdict === 'adopted') ?? judged[0]);
      places.set(key, { movedTo, ...places.get(key), ...span, base, readings, verdict });
    }
  }
  return [...places.values()].sort((a, b) => a.from - b.from || a.to - b.to);
}

/** The place that is selected, or else the one that the cursor is in or just after. */
export function placeAt(places: readonly VariantPlace[], selected: Span): VariantPlace | undefined {
  return (
    places.find((place) => isSamePlace(place, selected)) ??
    places.find(({ from, to }) => from < selected.to && selected.to <= to && from <= selected.from)
  );
}

/** The next place that is still to be judged, going round at the end. */
export function placeBeyond(
  places: readonly VariantPlace[],
  { from, to }: Span,
  step: 1 | -1,
): VariantPlace | undefined {
  const open = places.filter(({ verdict }) => !verdict);
  const ordered = step > 0 ? open : open.toReversed();
  return ordered.find((place) => step * (place.from - from || place.to - to) > 0) ?? ordered.at(0);
}
