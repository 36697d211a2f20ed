// The base text, which emendations leave as it was.
import { type Decision, isOfType } from './decision.ts';
import type { Edit } from './finding.ts';

/** The edits that turn an emended source back into the base text's. */
export function baseEdits(decisions: readonly Decision[]): Edit[] {
  return decisions
    .filter(isOfType('emendation'))
    .sort((a, b) => a.from - b.from || a.to - b.to)
    .map(({ from, to, was, written = was }) => ({ from, to, replacement: written, keepsMarks: from < to }));
}
