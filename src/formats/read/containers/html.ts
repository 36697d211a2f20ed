import type { Span } from '../../../text/span.ts';
import { forEachToken, type XmlToken } from '../../xml/tokens.ts';
import { HTML_KINDS, type ElementKind } from './elements.ts';
import type { ProseReader } from './prose-reader.ts';

const VOID = new Set('area col embed hr img input link meta source track wbr'.split(' '));

const htmlKind = ({ name }: XmlToken): ElementKind => HTML_KINDS.get(name) ?? 'unit';

/** Reads the HTML that stands in a span of Markdown or wikitext. */
export function readHtml(reader: ProseReader, span: Span, kindOf = htmlKind): void {
  forEachToken(reader.source.slice(span.from, span.to), ({ type, name: written, from, to }) => {
    const name = written.toLowerCase();
    const token = { type: VOID.has(name) ? 'empty' : type, name, from: span.from + from, to: span.from + to };
    reader.xml(token, kindOf);
  });
}
