// Decides how each paragraph of the edited text is styled. Its prefix says which kind it is, and it takes the rest
// from the paragraph of that kind that its text comes from, or else from a near one.
import { firstIndex, type Span } from '../../text/span.ts';
import type { Container } from './containers.ts';
import type { WordParagraph } from './items.ts';
import { parseProperties, withoutEmphasis, withoutFormerLook } from './markup.ts';
import { PREFIXES, prefixAt } from './notation.ts';
import { isContent, type Trace } from './trace.ts';
import { paragraphAt, prefixOfStyle, type ShownParagraph } from './view.ts';

/** A paragraph of the edited text, with its end. */
export interface Restyled extends Span {
  /** What it begins with that is notation. */
  readonly prefix: string;
  /** The paragraph that most of it comes from. */
  readonly origin?: ShownParagraph;
  /** Its properties, but for those of its end. */
  readonly style: string;
  /** The properties of the runs typed in it, if it keeps none of its own to take them from. */
  readonly look?: string;
}

function commonest<Value>(weighted: Iterable<readonly [Value, number]>): Value | undefined {
  const totals = new Map<Value, number>();
  for (const [value, weight] of weighted) totals.set(value, (totals.get(value) ?? 0) + weight);
  return [...totals].sort((a, b) => b[1] - a[1]).at(0)?.[0];
}

const looksOf = ({ items }: WordParagraph): [string, number][] =>
  items.filter(({ kind }) => kind === 'text').map(({ run, text }) => [run.properties, text.length]);

const placeOf = ({ story, paragraph }: ShownParagraph): string => `${story} ${paragraph.inTable}`;

export class Restyler {
  /** The file's paragraphs that have text, by their kind and by their kind and place. */
  private kinds?: Map<string, ShownParagraph[]>;
  /** The stretch of new text that was last looked through, so that a long paste is looked through once. */
  private unkept: Span = { from: -1, to: -1 };
  private readonly usual = new Map<string, ShownParagraph | undefined>();

  constructor(
    private readonly trace: Trace,
    private readonly stories: readonly { readonly xml: string }[],
    private readonly w: string,
    private readonly hasNotation: boolean,
  ) {}

  styleOf({ story, paragraph: { properties } }: ShownParagraph): string {
    return properties
      ? parseProperties(this.stories[story].xml.slice(properties.from, properties.to)).style
      : '';
  }

  /** The paragraphs that a container's lines make. One that is as it was gets no entry. */
  restyle(container: Container): Restyled[] {
    const { view, origins, isKept } = this.trace;
    const { lines, paragraphs } = container;
    const restyled: Restyled[] = [];
    let from = -1;
    // The offset in the file's text up to which the container has been gone through.
    let reached = paragraphs.at(0)?.from ?? -1;
    let previous: ShownParagraph | undefined;
    lines.forEach((line, index) => {
      if (from < 0) from = line.from;
      const end = line.to - 1;
      if (lines.at(index + 1)?.from === line.to && isContent(view, origins[end])) return;
      const span = { from, to: line.to };
      from = -1;
      const isInPlace = paragraphs.length > 0;
      let same = span.from;
      const isAtStart = isInPlace && paragraphAt(view, reached).from === reached;
      while (isAtStart && isKept[same] && origins[same] === reached + same - span.from && same < span.to)
        same++;
      const own = isInPlace && isKept[end] ? paragraphAt(view, origins[end]) : undefined;
      if (same < span.to) {
        const each = this.paragraph(span, container, { own, reached, previous });
        restyled.push(each);
        previous = each.origin ?? previous;
      } else previous = own;
      for (let offset = span.from; isInPlace && offset < span.to; offset++)
        if (isKept[offset]) reached = origins[offset] + 1;
    });
    return restyled;
  }

  private kindOf({ paragraph }: ShownParagraph): string {
    return prefixOfStyle(paragraph, this.trace.view.styles);
  }

  private ofKind(key: string): ShownParagraph[] {
    if (!this.kinds) {
      const kinds = (this.kinds = new Map<string, ShownParagraph[]>());
      for (const shown of this.trace.view.paragraphs) {
        if (shown.to === shown.from) continue;
        for (const each of [this.kindOf(shown), this.kindOf(shown) + placeOf(shown)])
          (kinds.get(each) ?? kinds.set(each, []).get(each))?.push(shown);
      }
    }
    return this.kinds.get(key) ?? [];
  }

  /** A paragraph in the style that most of a place's plain text has. */
  private usualIn(place: string): ShownParagraph | undefined {
    if (!this.usual.has(place)) {
      const plain = this.ofKind(place);
      const named = (shown: ShownParagraph): string => shown.paragraph.look.basedOn ?? '';
      const style = commonest(
        plain.map((shown) => [this.styleOf(shown), 1 + Number(named(shown) === '') / 2]),
      );
      this.usual.set(
        place,
        plain.find((shown) => this.styleOf(shown) === style),
      );
    }
    return this.usual.get(place);
  }

  /** The paragraphs that a span has text from, the one that gives most first. */
  private sourcesOf({ from, to }: Span): ShownParagraph[] {
    const { view, origins } = this.trace;
    const lengths = new Map<ShownParagraph, number>();
    let shown: ShownParagraph | undefined;
    for (const origin of origins.subarray(from, to - 1)) {
      if (origin < 0) continue;
      if (!shown || origin < shown.from || origin >= shown.to) shown = paragraphAt(view, origin);
      lengths.set(shown, (lengths.get(shown) ?? 0) + 1);
    }
    return [...lengths].sort((a, b) => b[1] - a[1]).map(([each]) => each);
  }

  /** `own` is the paragraph whose end it keeps, and `previous` the one that the paragraph before it comes from. */
  private paragraph(
    span: Span,
    container: Container,
    { own, reached, previous }: { own?: ShownParagraph; reached: number; previous?: ShownParagraph },
  ): Restyled {
    const { view, texts, origins, isKept } = this.trace;
    const end = span.to - 1;
    const isBlank = span.from === end;
    const sources = this.sourcesOf(span);
    const isRetyped = own?.from === reached && (!isBlank || own.from === own.to);
    const emptied = isBlank && origins[end] >= 0 ? paragraphAt(view, origins[end]) : undefined;
    if (emptied && emptied.from === emptied.to) sources.push(emptied);
    if (isRetyped) sources.push(own);
    const origin = sources.at(0);

    let prefix = this.hasNotation ? prefixAt(texts.now, span.from) : '';
    const isOwnText =
      origins[span.from] >= 0
        ? isContent(view, origins[span.from])
        : origin?.prefix === '' && prefixAt(texts.was, origin.from) === prefix;
    const isLabel = prefix.startsWith('[');
    const isStrayLabel = isLabel && !prefix.startsWith(container.label ?? '\0');
    // Without a list in the file there is no numbering to refer to, so the bullet is written as it is shown.
    if (isOwnText || isStrayLabel || (prefix === PREFIXES.item && this.ofKind(prefix).length === 0))
      prefix = '';

    const kind = isLabel || prefix === PREFIXES.cell ? '' : prefix;
    const { story, kind: holder } = container;
    const place = `${story} ${holder === 'cell' || prefix === PREFIXES.cell}`;
    // No prefix shows the style of a note's first paragraph, or of a blank one.
    const showsNoKind = isLabel || texts.now.slice(span.from, end).trim() === '';
    const suits = (shown: ShownParagraph): boolean =>
      shown.story === story && (this.kindOf(shown) === kind || (showsNoKind && shown.prefix.length !== 2));
    const nearest = (list: readonly ShownParagraph[]): ShownParagraph | undefined =>
      list.at(Math.max(0, firstIndex(list.length, (index) => list[index].from > reached) - 1));
    const replacesNothing = !own || own.from <= reached;
    const goesOn = previous && replacesNothing && suits(previous) && previous.to > previous.from;
    const model =
      sources.find(suits) ??
      (goesOn && placeOf(previous) === place && this.deletesNothing(span, reached) ? previous : undefined) ??
      (kind === ''
        ? this.usualIn(place)
        : (nearest(this.ofKind(kind + place)) ?? nearest(this.ofKind(kind))));

    const near = model ?? origin ?? previous ?? own;
    const style = model ? this.styleOf(model) : this.newStyle(kind, near);
    let keepsText = false;
    for (let offset = span.from + prefix.length; offset < end && !keepsText; offset++)
      keepsText = isKept[offset] === 1 && container.paragraphs.length > 0;
    const looks = model ? looksOf(model.paragraph) : [];
    const isUniform = new Set(looks.map(([look]) => look)).size === 1;
    const keepsEmphasis = isUniform && (kind === PREFIXES.heading || (isRetyped && model === own));
    const look = (keepsEmphasis ? withoutFormerLook : withoutEmphasis)(commonest(looks) ?? '');
    return { ...span, prefix, origin, style, look: keepsText ? undefined : look };
  }

  /** Whether a new paragraph was added between two that are still there, and so takes the place of none. */
  private deletesNothing({ from }: Span, reached: number): boolean {
    const { origins, isKept } = this.trace;
    if (from < this.unkept.from || from > this.unkept.to) {
      const found = isKept.indexOf(1, from);
      this.unkept = { from, to: found < 0 ? isKept.length : found };
    }
    const next = this.unkept.to;
    return next === isKept.length || origins[next] <= reached + 1;
  }

  /** For a kind of paragraph that the file does not have. It keeps only the direction of a `near` one. */
  private newStyle(kind: string, near: ShownParagraph | undefined): string {
    const { w } = this;
    const { heading } = this.trace.view.styles;
    const direction = /<(?:\w+:)?bidi\b[^<>]*\/>/.exec(near ? this.styleOf(near) : '')?.[0] ?? '';
    if (kind !== PREFIXES.heading) return direction;
    return heading === undefined
      ? `${direction}<${w}outlineLvl ${w}val="0"/>`
      : `<${w}pStyle ${w}val="${heading.replaceAll('"', '&quot;')}"/>${direction}`;
  }
}
