import type { Analysis } from '../../engine/analysis.ts';
import { type Format, isXml } from '../../formats/layout.ts';
import type { Edit } from '../../text/finding.ts';
import { lineEndOf } from '../line-end.ts';
import { RULES, rulesOf } from '../rules/index.ts';
import { caretAt, type Desk } from '../state.ts';
import { type Stop, stopsNear } from '../stops.ts';
import { targetOf } from '../target.ts';
import type { Transaction } from '../transaction.ts';
import { ruleOnGap } from '../gap-rulings.ts';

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
  if (RULES[language].unit === 'word') {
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

/** Such a format's paragraphs are markup, which a line end would not make. */
const isMarkedUp = (format: Format): boolean => isXml(format) || format === 'tagged';

export function startParagraph(desk: Desk): Transaction | undefined {
  const { analysis, content } = desk;
  const target = targetOf(desk);
  if (target?.type !== 'gap' || !analysis || isMarkedUp(analysis.reading.format)) return undefined;
  const { offset, gap, isBreak, stop } = target;
  // The paragraph keeps its closing quotes.
  const end = Math.max(offset, stop?.to ?? 0);
  const edits = paragraphEdits({ ...analysis, source: content.source }, stopsNear(desk, end), end);
  const isPinned = rulesOf(desk).addsMarks && gap?.origin !== 'source';
  const pin = isPinned ? ruleOnGap(desk, target, isBreak && gap ? gap.mark : '。') : {};
  return { ...pin, edits, selection: caretAt(offset), recurs: false, reviewing: true };
}
