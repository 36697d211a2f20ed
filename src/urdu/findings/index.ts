import type { Finding } from '../../text/finding.ts';
import type { HouseStyle } from '../../text/house-style.ts';
import type { Gap } from '../../text/mark.ts';
import { firstIndex, overlapping } from '../../text/span.ts';
import type { Judged } from '../judging/judge.ts';
import { commaFindings } from './commas.ts';
import type { Filter } from './fault.ts';
import { letterFindings } from './letter.ts';
import { missingCommas } from './missing-comma.ts';
import { missingTerminators } from './missing-terminator.ts';
import { signFindings } from './signs.ts';
import { houseSpellings, pairedSpellings } from './spelling.ts';
import { terminatorFindings } from './terminators.ts';
import { unclosedPairs } from './unclosed-pair.ts';
import { withUncovered } from './uncovered.ts';

/** The places that an editor should look at, in order and never overlapping. `bareGaps` have no mark. */
export function findingsOf(
  judged: Judged,
  bareGaps: readonly Gap[],
  house: HouseStyle,
  isWanted: Filter,
): Finding[] {
  // Tagged text is a corpus, not copy: its spacing is the tagger's, and a fix would add an untagged mark.
  if (judged.tokens || !judged.isUrdu) return [];
  const { reading, excerpt, model } = judged;
  const style = { house, usage: excerpt.context?.usage ?? {} };
  const terminators = terminatorFindings(judged, isWanted);
  const missing = missingTerminators(judged, bareGaps).filter((each) => isWanted(each, each));
  // A closing mark is mended after the ؟ that is put within it.
  const quoted = missing.filter(({ isRoutine, from, to }) => isRoutine && from < to);
  const isTaken = (sign: Finding): boolean => quoted.some(({ from, to }) => sign.from < to && from < sign.to);
  // Dots that run into a mark wait for that mark's own fix.
  const signs = signFindings(reading, style, isWanted).filter(
    (each) => !isTaken(each) && (each.cause !== 'ellipsis' || overlapping(terminators, each).length === 0),
  );
  const standing = [
    ...unclosedPairs(judged),
    ...houseSpellings(reading.text, house.words),
    ...missingCommas(judged),
    ...(model.spellings ? letterFindings(reading, model.vocabulary, model.spellings) : []),
  ].filter((finding) => isWanted(finding, finding));
  const all = [...signs, ...missing, ...standing, ...terminators, ...commaFindings(judged, isWanted)];
  const findings: Finding[] = [];
  // Of two that would add a mark at one place the first stands, and the other is asked again once it is settled.
  for (const finding of all.sort((a, b) => a.from - b.from || a.to - b.to)) {
    const last = findings.at(-1);
    if (last && (finding.from < last.to || finding.to === last.from)) continue;
    const touches = last?.to === finding.from && last.replacement.endsWith(' ');
    // Both would add the space that is wanting. A mark that goes between them must come before it.
    if (touches && finding.from === finding.to)
      findings[findings.length - 1] = { ...last, replacement: last.replacement.trimEnd() };
    const replacement = touches ? finding.replacement.trimStart() : finding.replacement;
    findings.push({ ...finding, replacement });
  }
  const changes = findings.filter(
    ({ from, to, replacement }) => replacement !== reading.text.slice(from, to),
  );
  const settled = withUncovered(reading.text, changes, style, isWanted);
  // A choice between two spellings waits for any other finding on its word.
  for (const pair of pairedSpellings(reading.text, excerpt.context?.mixedSpellings, house.words)) {
    if (isWanted(pair, pair) && overlapping(settled, pair).length === 0)
      settled.splice(
        firstIndex(settled.length, (index) => settled[index].from >= pair.to),
        0,
        pair,
      );
  }
  return settled;
}
