import type { Analysis } from '../../engine/analysis.ts';
import { isXml } from '../../formats/layout.ts';
import { type Decision, isOfType } from '../../text/decision.ts';
import type { Edit } from '../../text/finding.ts';
import { pointAt } from '../../text/span.ts';
import { startingIn } from '../content/decisions.ts';
import { runsNear } from '../shown/edition.ts';
import { ruleOnGap } from './gap-rulings.ts';
import { lineEndOf } from '../content/line-end.ts';
import { rulesOf } from '../rules/index.ts';
import { caretAt, type Desk } from '../state.ts';
import { type GapTarget, targetOf } from '../places/target.ts';
import type { Transaction } from '../transaction.ts';

/**
 * The edits that start a paragraph of Urdu at `offset`. In wrapped text a short line would itself end a paragraph,
 * so the rest of the line is joined to the next.
 */
export function paragraphEdits(
  { source, reading }: Pick<Analysis, 'source' | 'reading'>,
  offset: number,
): Edit[] {
  const lineEnd = lineEndOf(source);
  const cut = { from: offset, to: offset + Number(source[offset] === ' ') };
  if (!reading.hardWrap) return [{ ...cut, replacement: lineEnd }];

  const [, rest, restEnd] = /^([^\r\n]*)(\r\n?|\n|)/.exec(source.slice(offset, offset + 1000)) ?? [];
  const end = offset + rest.length;
  // At the end of a line, one more line end makes the blank line.
  if (!/[\p{L}\p{N}]/u.test(rest)) return [{ from: end, to: end, replacement: lineEnd }];
  const runsOn =
    restEnd !== '' && /\S/.test(source.charAt(end + restEnd.length)) && !/[۔؟!.?]\p{P}*\s*$/u.test(rest);
  return [
    { ...cut, replacement: lineEnd.repeat(2) },
    ...(runsOn ? [{ from: end, to: end + restEnd.length, replacement: ' ' }] : []),
  ];
}

/** A paragraph keeps its closing quotes. */
export const paragraphGap = ({ offset, stop }: GapTarget): number => Math.max(offset, stop?.to ?? 0);

const ruling = (offset: number, present: boolean): Decision => ({ type: 'paragraph', offset, present });

/** Ends a paragraph of the edition at a gap or, if one ends there, runs it on into the next. */
function ruleOnParagraph(desk: Desk, target: GapTarget): Transaction | undefined {
  const end = paragraphGap(target);
  const runs = runsNear(desk, pointAt(end));
  const [before, next] = [runs.findLast(({ from }) => from < end), runs.find(({ to }) => to > end)];
  if (!before || !next) return undefined;
  const opens = next.from >= end && next.opens === 'block';
  // The engine may have yet to hear of the last ruling.
  const own = startingIn(desk.content.decisions, pointAt(end)).find(isOfType('paragraph'));
  if (own?.present ?? runs.some(({ proposedAt }) => proposedAt === end))
    return { make: [ruling(end, false)] };
  if (opens && !own) {
    const canJoin = before.block === next.block || [before.block, next.block].includes('commentary');
    return canJoin ? { make: [ruling(next.proposedAt ?? end, false)] } : undefined;
  }
  const { gap, isBreak } = target;
  const takesMark = gap?.origin !== 'source' && ['paragraph', 'verse', 'commentary'].includes(before.block);
  const pin = takesMark ? ruleOnGap(desk, target, isBreak && gap ? gap.mark : '。') : {};
  return { ...pin, make: [...(pin.make ?? []), ruling(end, true)], recurs: false };
}

/** In Chinese a paragraph is a decision, like a mark. Urdu is copy, so there it is an edit, unless markup makes paragraphs. */
export function toggleParagraph(desk: Desk): Transaction | undefined {
  const { analysis, content } = desk;
  const target = targetOf(desk);
  if (target?.type !== 'gap' || !analysis) return undefined;
  if (rulesOf(desk).addsMarks) return ruleOnParagraph(desk, target);
  const { reading } = analysis;
  if (isXml(reading.format) || reading.format === 'tagged') return undefined;
  const edits = paragraphEdits({ source: content.source, reading }, paragraphGap(target));
  return { edits, selection: caretAt(target.offset) };
}

export const joinsParagraphs = (desk: Desk): boolean =>
  toggleParagraph(desk)?.make?.some((made) => made.type === 'paragraph' && !made.present) ?? false;
