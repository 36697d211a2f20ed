import type { Span } from '../../text/span.ts';

/** `other` is a comment, a declaration, a processing instruction, or a tag that is still being typed. */
export interface XmlToken extends Span {
  readonly type: 'text' | 'cdata' | 'open' | 'close' | 'empty' | 'other';
  /** An element's name, with its prefix. */
  readonly name: string;
}

export const CDATA = ['<![CDATA[', ']]>'] as const;

// No part of a tag holds `<`, so a failed match never reads past the next one and the scan stays linear.
const TAG = /<(\/?)([^\s<>/!?"'=]+)(?=[\s/>])(?:[^<>"']|"[^<"]*"|'[^<']*'){0,100000}>/y;
const UNFINISHED_TAG = /<[/\w:.=\-"' #]{0,200}/y;
const DOCTYPE = /<!DOCTYPE[^<>[]*(\[)?/iy;

function endOf(xml: string, closing: string, from: number): number {
  const found = xml.indexOf(closing, from);
  return found < 0 ? xml.length : found + closing.length;
}

function markupAt(xml: string, from: number): XmlToken {
  TAG.lastIndex = UNFINISHED_TAG.lastIndex = DOCTYPE.lastIndex = from;
  const tag = TAG.exec(xml);
  if (tag) {
    const to = TAG.lastIndex;
    return { type: tag[1] ? 'close' : xml[to - 2] === '/' ? 'empty' : 'open', name: tag[2], from, to };
  }
  if (xml.startsWith(CDATA[0], from))
    return { type: 'cdata', name: '', from, to: endOf(xml, CDATA[1], from) };
  const doctype = DOCTYPE.exec(xml);
  let to: number;
  if (doctype) to = endOf(xml, '>', doctype[1] ? endOf(xml, ']', from) : from);
  else if (xml.startsWith('<!--', from)) to = endOf(xml, '-->', from + 4);
  else if (xml.startsWith('<?', from)) to = endOf(xml, '?>', from);
  else to = from + (UNFINISHED_TAG.exec(xml)?.[0].length ?? 1);
  return { type: 'other', name: '', from, to };
}

/** The token that begins at `from`. */
export function tokenAt(xml: string, from: number): XmlToken {
  const next = xml.indexOf('<', from);
  return next === from
    ? markupAt(xml, from)
    : { type: 'text', name: '', from, to: next < 0 ? xml.length : next };
}

/**
 * Cuts XML into tokens that cover it exactly. Unlike a parser, it gives offsets, expands nothing, and accepts
 * anything, as it must while a person edits the markup.
 */
export function forEachToken(xml: string, visit: (token: XmlToken) => void): void {
  for (let from = 0; from < xml.length;) {
    const token = tokenAt(xml, from);
    visit(token);
    from = token.to;
  }
}

const attributePatterns = new Map<string, RegExp>();

/** An attribute's value as written, whatever its prefix. */
export function attribute(xml: string, { from, to }: Span, name: string): string | undefined {
  let pattern = attributePatterns.get(name);
  if (!pattern)
    attributePatterns.set(name, (pattern = new RegExp(`[\\s:]${name}\\s*=\\s*(?:"([^"]*)"|'([^']*)')`)));
  const match = pattern.exec(xml.slice(from, to));
  return match?.[1] ?? match?.[2];
}

export function localName(name: string): string {
  return name.slice(name.indexOf(':') + 1);
}
