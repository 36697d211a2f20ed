// Kanripo's and CBETA's text follows the printed lines, and a phrase that is retyped may run over the end of one.
import type { Edit } from '../../text/finding.ts';
import { overlaps, type Span } from '../../text/span.ts';
import { HEAD } from '../read/cbeta.ts';
import { matchedSpans } from '../span-lists.ts';

/** What says where the print has got to, with the brackets of a note that is closed and reopened around it. */
const PLACES = {
  kanripo: /\)?(?:[¶/]|<[a-z]{1,8}:[^<>\r\n]{0,200}>|[\r\n][ \t\u3000]*)+\(?/g,
  cbeta: new RegExp(`(?:[\\r\\n]|${HEAD})+`, 'gm'),
};

/** No place is longer. */
const REACH = 1000;

function placesOver(source: string, pattern: RegExp, span: Span): Span[] {
  const start = Math.max(0, span.from - REACH);
  return matchedSpans(source.slice(start, span.to + REACH), pattern, start).filter((place) =>
    overlaps(place, span),
  );
}

const isLineStart = (source: string, offset: number): boolean => /^[\r\n]?$/.test(source.charAt(offset - 1));
const isLineEnd = (source: string, offset: number): boolean => /^[\r\n]?$/.test(source.charAt(offset));

/**
 * An edit as one for each piece of text between the page markers, line ends and line heads that it covers. Each piece
 * takes as many of the new characters as it had, so the lines stay full, and the last takes the rest.
 */
export function aroundPlaces(source: string, format: keyof typeof PLACES, edit: Edit): Edit[] {
  const { from, to, replacement } = edit;
  const isWholeLines = isLineStart(source, from) && (isLineEnd(source, to) || isLineStart(source, to));
  const bringsLines = /[\r\n¶<]/.test(replacement);
  if (from === to || bringsLines || (isWholeLines && replacement === '')) return [edit];
  const places = placesOver(source, PLACES[format], edit);
  const pieces = [from, ...places.map((place) => place.to)]
    .map((start, index) => ({ from: start, to: places.at(index)?.from ?? to }))
    .filter((piece) => piece.from < piece.to);
  // With no text in it, the markup itself is what is being corrected.
  if (pieces.length === 0 || places.length === 0) return [edit];
  const left = [...replacement];
  return pieces.map((piece, index) => {
    const share = index < pieces.length - 1 ? [...source.slice(piece.from, piece.to)].length : left.length;
    return { ...piece, replacement: left.splice(0, share).join('') };
  });
}
