import type { Analysis } from '../../engine/analysis.ts';
import type { Edit } from '../../text/finding.ts';
import { lineEndOf } from '../desk/line-end.ts';
import type { Stop } from './stops.ts';

/**
 * The edits that start a paragraph at `offset`. In wrapped text a short line would itself end a paragraph, so the
 * rest of the line keeps its place in the column or, in Urdu, is joined to the next.
 */
export function paragraphEdits(
  { source, language, reading }: Pick<Analysis, 'source' | 'language' | 'reading'>,
  stops: readonly Stop[],
  offset: number,
): Edit[] {
  const lineEnd = lineEndOf(source);
  const cut = { from: offset, to: offset + Number(source[offset] === ' ') };
  if (!reading.hardWrap && reading.format !== 'cbeta') return [{ ...cut, replacement: lineEnd }];

  const [, rest, restEnd] = /^([^\r\n]*)(\r\n?|\n|)/.exec(source.slice(offset, offset + 1000)) ?? [];
  const end = offset + rest.length;
  // At the end of a line, one more line end makes the blank line.
  if (!stops.some(({ from }) => from >= offset && from < end))
    return [{ from: end, to: end, replacement: lineEnd }];
  const blank = lineEnd.repeat(2);
  if (language === 'ur') {
    const runsOn =
      restEnd !== '' && /\S/.test(source.charAt(end + restEnd.length)) && !/[۔؟!.?]\p{P}*\s*$/u.test(rest);
    return [
      { ...cut, replacement: blank },
      ...(runsOn ? [{ from: end, to: end + restEnd.length, replacement: ' ' }] : []),
    ];
  }
  const start = Math.max(source.lastIndexOf('\n', offset - 1), source.lastIndexOf('\r', offset - 1)) + 1;
  const taken = stops
    .filter(({ from }) => from >= start && from < offset)
    .reduce((width, { inNote }) => width + (inNote && reading.format === 'kanripo' ? 0.5 : 1), 0);
  const spaces = source.slice(start, offset).replace(/[^\u3000]/g, '');
  return [{ ...cut, replacement: blank + spaces + '\u3000'.repeat(Math.ceil(taken)) }];
}
