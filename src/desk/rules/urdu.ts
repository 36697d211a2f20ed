import { gapRuling } from '../content/decisions.ts';
import { marksAt, rulingsAt, writeMark } from '../commands/gap-rulings.ts';
import { caretAt, type Desk } from '../state.ts';
import type { GapTarget } from '../places/target.ts';
import type { Transaction } from '../transaction.ts';
import type { Rules } from './rules.ts';

const isTerminator = (mark: string): boolean => /^[۔؟!]$/.test(mark);

/** Rules on whether the writer's mark ends a sentence. It is kept on the mark itself, whatever quotes follow. */
function judge(desk: Desk, target: GapTarget, isEnd: boolean): Transaction | undefined {
  const { gap, offset } = target;
  if (gap?.origin !== 'source') return undefined;
  return {
    drop: rulingsAt(desk, target),
    make: [gapRuling(marksAt(desk, target)?.to ?? offset, isEnd ? gap.mark : null)],
    selection: caretAt(offset),
    recurs: true,
  };
}

const reverse: Rules['remove'] = (desk, target) => judge(desk, target, !target.isBreak);

export const URDU: Rules = {
  language: 'ur',
  direction: 'rtl',
  unit: 'word',
  views: ['text', 'sentences'],
  marksByKey: { '.': '۔', '?': '؟', '!': '!', ',': '،', ';': '؛' },
  addsMarks: false,
  hasBreakRate: false,

  matter: () => 'verdicts',
  offersPairs: () => false,
  // A verdict says nothing of how its mark is spelt or spaced.
  isOverruled: (kind) => kind === 'mid-sentence-terminator' || kind === 'wrong-terminator',
  pins: (mark, chose) => chose && isTerminator(mark),

  accept: (desk, target) => judge(desk, target, target.isBreak),
  remove: reverse,
  setMark: (desk, target, mark) => writeMark(desk, target, mark, isTerminator(mark)),
  toggle: reverse,
};
