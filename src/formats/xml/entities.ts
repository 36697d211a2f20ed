import { UNKNOWN_CHARACTER } from '../read/layout-builder.ts';

export const ENTITY = /&#?[\w.-]{1,40};/g;

/** XML's own, and those of HTML that are spaces or marks. */
const NAMED = new Map(
  Object.entries({
    ...{ amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" },
    ...{ nbsp: '\u00A0', ensp: '\u2002', emsp: '\u2003', thinsp: '\u2009', shy: '\u00AD' },
    ...{ zwnj: '\u200C', zwj: '\u200D', lrm: '\u200E', rlm: '\u200F' },
    ...{ ndash: '–', mdash: '—', hellip: '…', middot: '·', lsquo: '‘', rsquo: '’', ldquo: '“', rdquo: '”' },
  }),
);
// eslint-disable-next-line no-control-regex -- these are the characters that XML cannot hold
const FORBIDDEN = /[\0-\x08\v\f\x0E-\x1F\uFFFE\uFFFF\p{Cs}]/gu;

/** What an entity reads as. One that a DTD defines is never looked up: it counts as one unknown character. */
export function readEntity(entity: string): string {
  const name = entity.slice(1, -1);
  const code = name.startsWith('#') ? Number(name.replace('#', '0')) : 0;
  if (Number.isInteger(code) && code > 0 && code <= 0x10ffff) return String.fromCodePoint(code);
  return NAMED.get(name) ?? UNKNOWN_CHARACTER;
}

export function unescapeXml(text: string): string {
  return text.replace(ENTITY, readEntity);
}

export function escapeXml(text: string): string {
  return text
    .replaceAll('&', '&amp;')
    .replaceAll('<', '&lt;')
    .replaceAll('>', '&gt;')
    .replace(FORBIDDEN, '\uFFFD');
}

export const escapeAttribute = (text: string): string => escapeXml(text).replaceAll('"', '&quot;');
