// A person edits the text of a file, and what they type or delete must not break its markup.
import type { Edit } from '../../text/finding.ts';
import { firstIndex, type Span } from '../../text/span.ts';
import { matchedSpans } from '../span-lists.ts';
import { aroundPlaces } from './printed-lines.ts';
import { isXml, type Format } from '../layout.ts';
import { isWellFormed, WHOLE_DOCUMENT } from '../xml/check.ts';
import { escapeXml, readEntity } from '../xml/entities.ts';
import { CDATA, tokenAt, type XmlToken } from '../xml/tokens.ts';

/** Markup that may hold a `<`. */
const ENCLOSURE = /<!--[^]*?(?:-->|$)|<!\[CDATA\[[^]*?(?:\]\]>|$)|<\?[^]*?(?:\?>|$)/g;
/** How far back a tag that is being typed may have begun. */
const LONGEST_TYPED = 300;

/** The tokens that reach a span, or that hold it if it is empty. */
function tokensOver(source: string, { from, to }: Span, enclosures: readonly Span[]): XmlToken[] {
  let at = from === 0 ? 0 : Math.max(0, source.lastIndexOf('<', from - 1));
  const around = enclosures.at(firstIndex(enclosures.length, (index) => enclosures[index].to > at));
  at = Math.min(at, around?.from ?? at);
  const tokens: XmlToken[] = [];
  while (at < to) {
    const token = tokenAt(source, at);
    if (token.to > from) tokens.push(token);
    at = token.to;
  }
  return tokens;
}

/** A tag or reference is typed as text, and becomes markup with the key that completes it. */
function completed(source: string, { from, to, replacement }: Edit): Edit | undefined {
  if (replacement !== '>' && replacement !== ';') return undefined;
  const before = source.slice(Math.max(0, from - LONGEST_TYPED), from);
  const typed = before.slice(before.lastIndexOf('>') + 1);
  for (const { index } of typed.matchAll(replacement === '>' ? /&lt;/g : /&amp;(?=#?\w+$)/g)) {
    const markup = typed.slice(index).replace(/&(?:lt|gt|amp);/g, readEntity) + replacement;
    if (isWellFormed(markup)) return { from: from - typed.length + index, to, replacement: markup };
  }
  return undefined;
}

/** Widens a span to take in whole any reference that it cuts. */
function aroundReferences(source: string, { from, to }: Span): Span {
  const cut = (offset: number): Span | undefined => {
    const start = /&#?[\w.-]*$/.exec(source.slice(Math.max(0, offset - 42), offset));
    const end = start && /^#?[\w.-]*;/.exec(source.slice(offset, offset + 42));
    return end ? { from: offset - start[0].length, to: offset + end[0].length } : undefined;
  };
  const end = cut(to)?.to ?? to;
  return { from: from === to ? end : (cut(from)?.from ?? from), to: end };
}

/** Within one tag, comment or CDATA section, an edit stands if that is still what it was. */
function withinMarkup(source: string, token: XmlToken, edit: Edit): Edit[] {
  const after = source.slice(token.from, edit.from) + edit.replacement + source.slice(edit.to, token.to);
  const { type, name, to } = tokenAt(after, 0);
  const isSame = type === token.type && to === after.length && (type === 'empty' || name === token.name);
  const whole = type === 'open' ? `${after}</${name}>` : type === 'close' ? `<${name}>${after}` : after;
  return isSame && isWellFormed(whole) ? [edit] : [];
}

function inXml(source: string, edit: Edit, tokens: readonly XmlToken[]): Edit[] {
  const first = tokens.at(0);
  if (first && first.type !== 'text' && first.from < edit.from && edit.to < first.to)
    return withinMarkup(source, first, edit);
  const { from, to } = aroundReferences(source, edit);
  const replacement =
    isWellFormed(edit.replacement) && !/^\]*>/.test(edit.replacement)
      ? edit.replacement
      : escapeXml(edit.replacement);
  const markup = tokens.filter(({ type }) => type !== 'text');
  if (markup.length === 0) return [completed(source, edit) ?? { from, to, replacement }];
  const isFromTagToTag = markup[0].from === from && markup[markup.length - 1].to === to;
  if (isFromTagToTag && isWellFormed(source.slice(from, to))) {
    // Whole elements are meant to go, but typing over a line break is no reason to lose it.
    const kept = markup.filter(({ name }) => replacement !== '' && /^(?:lb|pb)$/.test(name));
    const breaks = kept.map((tag) => source.slice(tag.from, tag.to)).filter((tag) => tag.endsWith('/>'));
    return [{ from, to, replacement: replacement + (replacement.includes('<') ? '' : breaks.join('')) }];
  }

  const texts = tokens
    .filter(({ type }) => type === 'text')
    .map((token) => ({ from: Math.max(from, token.from), to: Math.min(to, token.to) }));
  // What is typed takes the place of the first words, not of the indent before them.
  const taker = Math.max(
    0,
    texts.findIndex((span) => /\S/.test(source.slice(span.from, span.to))),
  );
  return texts.map((span, index) => ({ ...span, replacement: index === taker ? replacement : '' }));
}

/** Text may not stand outside the root element, nor spell the end of a CDATA section. */
function isAllowed(source: string, { from, to, replacement }: Edit, root: Span): boolean {
  const [before, after] = [source.slice(Math.max(0, from - 2), from), source.slice(to, to + 2)];
  const ends = (text: string): number => text.split(CDATA[1]).length - text.split(CDATA[0]).length;
  if (ends(before + replacement + after) > Math.max(0, ends(before + source.slice(from, to) + after)))
    return false;
  return from > root.from && to <= root.to;
}

/**
 * The edits to make in place of a person's. In XML, `&` and `<` are written as references, and the tags within a
 * replaced range stay, so an edit may become several or none. So do Kanripo's and CBETA's page markers and line heads.
 * Replacing the whole source is left alone.
 */
export function keepingMarkup(
  source: string,
  format: Format | undefined,
  edits: readonly Edit[],
): readonly Edit[] {
  if (edits[0]?.from === 0 && edits[0].to === source.length) return edits;
  if (format === 'kanripo' || format === 'cbeta') {
    const parted = edits.flatMap((edit) => aroundPlaces(source, format, edit));
    return parted.every((edit, index) => edit === edits[index]) ? edits : parted;
  }
  if (!isXml(format)) return edits;
  const enclosures = matchedSpans(source, ENCLOSURE);
  const isFragment = format === 'tei' && !WHOLE_DOCUMENT.test(source);
  const root =
    isFragment || !source.includes('</')
      ? { from: -1, to: source.length }
      : { from: source.search(/<[^?!]/), to: source.lastIndexOf('</') };
  return edits
    .flatMap((edit) => inXml(source, edit, tokensOver(source, edit, enclosures)))
    .filter((edit) => isAllowed(source, edit, root));
}
