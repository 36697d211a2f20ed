// A TEI source's header, which its edition keeps, since it may hold the terms on which the text can be used.
import { checkXml } from '../xml/check.ts';
import { ENTITY, escapeAttribute, escapeXml, unescapeXml } from '../xml/entities.ts';
import { forEachToken, localName } from '../xml/tokens.ts';

export interface SourceHeader {
  /** The whole element, which needs nothing of the file around it. It is left out if it is not well formed. */
  readonly xml?: string;
  /** Its namespace prefix, with the colon. */
  readonly prefix: string;
  readonly title: string;
  readonly terms: string;
}

/** The first element of this name, and the namespaces that it inherits, by their attribute's name. */
function firstElement(xml: string, name: string): { element: string; inherited: Map<string, string> } {
  const inherited = new Map<string, string>();
  let [from, to] = [-1, -1];
  forEachToken(xml, (token) => {
    if (to >= 0 || (token.type !== 'open' && token.type !== 'close')) return;
    const isNamed = localName(token.name) === name;
    if (isNamed && from >= 0 && token.type === 'close') to = token.to;
    if (from >= 0 || token.type === 'close') return;
    if (isNamed) from = token.from;
    const tag = xml.slice(token.from, token.to);
    for (const [, key, , address] of tag.matchAll(/\s(xmlns:[\w.-]+)\s*=\s*(["'])(.*?)\2/g)) {
      if (isNamed) inherited.delete(key);
      else inherited.set(key, unescapeXml(address));
    }
  });
  return { element: to < 0 ? '' : xml.slice(from, to), inherited };
}

const wordsOf = (header: string, name: string): string =>
  unescapeXml(firstElement(header, name).element.replace(/<[^<>]*>/g, ' '))
    .replace(/\s+/g, ' ')
    .trim();

function ifWellFormed(xml: string): string | undefined {
  try {
    checkXml(xml);
    return xml;
  } catch {
    return undefined;
  }
}

export function headerOf(source: string): SourceHeader | undefined {
  if (!source.includes('teiHeader')) return undefined;
  const { element, inherited } = firstElement(source, 'teiHeader');
  if (element === '') return undefined;
  const namespaces = [...inherited].map(([key, address]) => ` ${key}="${escapeAttribute(address)}"`).join('');
  const xml = element
    // The edition has no DTD to define an entity.
    .replace(ENTITY, (entity) =>
      /^&(?:#|(?:amp|lt|gt|quot|apos);)/.test(entity) ? entity : escapeXml(entity),
    )
    .replace(/^<[^\s>]+/, (start) => start + namespaces);
  return {
    xml: ifWellFormed(xml),
    prefix: /^<([^\s:>]+:)/.exec(element)?.[1] ?? '',
    title: wordsOf(element, 'title'),
    terms: wordsOf(element, 'availability'),
  };
}
