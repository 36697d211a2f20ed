import { PAUSE_MARKS } from '../../text/mark.ts';
import { marksAt, ruleOnGap, writeMark } from '../commands/gap-rulings.ts';
import type { Desk } from '../state.ts';
import type { GapTarget } from '../places/target.ts';
import type { Transaction } from '../transaction.ts';
import type { Rules } from './rules.ts';

/** Only where the text has its own mark does this edit the text. */
function settle(desk: Desk, target: GapTarget, mark: string | null): Transaction | undefined {
  const isWritten = target.gap ? target.gap.origin === 'source' : marksAt(desk, target) !== undefined;
  return isWritten ? writeMark(desk, target, mark ?? '', true) : ruleOnGap(desk, target, mark);
}

export const CHINESE: Rules = {
  language: 'lzh',
  direction: 'ltr',
  unit: 'character',
  views: ['text', 'reading', 'columns', 'sentences'],
  marksByKey: { ',': '，', '.': '。', '\\': '、', ';': '；', ':': '：', '?': '？', '!': '！' },
  addsMarks: true,
  hasBreakRate: true,

  matter: ({ settings, style }) =>
    settings.lzh?.proofread ? 'findings' : style.marks === 'judou' ? 'circles' : 'marks',
  offersPairs: ({ style }) => style.marks !== 'judou',
  isOverruled: () => true,
  pins: () => true,

  accept: (desk, target) =>
    target.gap?.origin === 'model' || target.gap?.origin === 'edition'
      ? ruleOnGap(desk, target, target.isBreak ? target.gap.mark : null)
      : undefined,
  remove: (desk, target) => settle(desk, target, null),
  setMark: settle,
  toggle: (desk, target) =>
    settle(desk, target, target.isBreak ? null : (target.gap?.mark ?? PAUSE_MARKS[0])),
};
