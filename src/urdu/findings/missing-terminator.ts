import type { Finding } from '../../text/finding.ts';
import type { Gap } from '../../text/mark.ts';
import type { Judged } from '../judging/judge.ts';
import { wordBefore } from '../input/reading.ts';
import { touchesLeader } from './ellipsis.ts';
import { questionOffset } from './quoted-question.ts';
import { wantsSpaceAt } from './spacing.ts';

/** A finding for each of the `bareGaps`, which have no mark. Its fix adds the space too, if that is wanting. */
export function missingTerminators(
  { reading, ends, isUnmarked }: Judged,
  bareGaps: readonly Gap[],
): Finding[] {
  const { text } = reading;
  const likely = bareGaps.filter(({ confidence }) => confidence >= 0.5);
  const allEnds = new Set([...ends, ...likely.map(({ offset }) => wordBefore(reading, offset))]);
  return bareGaps
    .filter(({ offset }) => !touchesLeader(reading, offset))
    .map(({ offset, mark, confidence }) => {
      const at = mark === '؟' ? questionOffset(reading, offset, allEnds) : offset;
      // The fix takes in the closing marks that follow it, so that it ends where the sentence does.
      const ending = mark + text.slice(at, offset).trimStart();
      return {
        kind: 'missing-terminator',
        from: at,
        to: offset,
        replacement: wantsSpaceAt(text, offset) ? `${ending} ` : ending,
        confidence,
        isRoutine: isUnmarked,
      };
    });
}
