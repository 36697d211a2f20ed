import type { Finding } from '../../text/finding.ts';
import type { Gap } from '../../text/mark.ts';
import type { HouseStyle } from '../../text/house-style.ts';
import type { Judged } from '../judge.ts';
import type { UrduTuning } from '../model.ts';
import { commaFindings } from './commas.ts';
import type { Filter } from './fault.ts';
import { signFindings } from './signs.ts';
import { terminatorFindings } from './terminators.ts';

/** The places that an editor should look at, in order and never overlapping. `bareGaps` have no mark. */
export function findingsOf(
  judged: Judged,
  bareGaps: readonly Gap[],
  tuning: UrduTuning,
  house: HouseStyle,
  isWanted: Filter,
): Finding[] {
  // Tagged text is a corpus, not copy: its spacing is the tagger's, and a fix would add an untagged mark.
  if (judged.tokens || !judged.isUrdu) return [];
  const missing = bareGaps
    .map(({ offset, mark, confidence }): Finding => {
      return { kind: 'missing-terminator', from: offset, to: offset, replacement: mark, confidence };
    })
    .filter((finding) => isWanted(finding, finding));
  const all = [
    ...missing,
    ...terminatorFindings(judged, tuning, isWanted),
    ...commaFindings(judged.reading, isWanted),
    ...signFindings(judged.reading, { house, usage: judged.excerpt.context?.usage ?? {} }, isWanted),
  ];
  const findings: Finding[] = [];
  for (const finding of all.sort((a, b) => a.from - b.from || a.to - b.to)) {
    if (finding.from >= (findings.at(-1)?.to ?? 0)) findings.push(finding);
  }
  return findings;
}
