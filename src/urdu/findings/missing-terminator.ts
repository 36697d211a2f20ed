import type { Finding } from '../../text/finding.ts';
import type { Gap } from '../../text/mark.ts';
import type { Judged } from '../judging/judge.ts';
import { wantsSpaceAt } from './spacing.ts';

/** A finding for each of the `bareGaps`, which have no mark. Its fix adds the space too, if that is wanting. */
export function missingTerminators(
  { reading: { text }, isUnmarked }: Judged,
  bareGaps: readonly Gap[],
): Finding[] {
  return bareGaps.map(({ offset, mark, confidence }) => ({
    kind: 'missing-terminator',
    from: offset,
    to: offset,
    replacement: wantsSpaceAt(text, offset) ? `${mark} ` : mark,
    confidence,
    isRoutine: isUnmarked,
  }));
}
