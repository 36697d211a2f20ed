import type { Finding, FindingKind } from '../text/finding.ts';
import { PAUSE_MARKS } from '../text/mark.ts';
import type { ChineseSettings } from '../text/settings.ts';
import type { Analysis } from './analysis.ts';
import { NO_MARK } from './characters.ts';
import { NO_BREAK } from './decoder.ts';
import { chooseMark, gapOffset } from './gaps.ts';
import { FULL_STOP } from './known-gaps.ts';

/** Editors often differ with good reason, so the model objects only when it is this sure. */
const SURE = 0.95;

function findingAt(
  analysis: Analysis,
  index: number,
  { proofread, modernise }: ChineseSettings,
): Finding | undefined {
  const { characters, known, confidences } = analysis;
  const written = characters.marks[index];
  const confidence = confidences[index];
  if (written === NO_MARK) {
    if (!proofread || confidence < SURE || known.bindings[index] === NO_BREAK) return undefined;
    const at = gapOffset(analysis, index);
    const replacement =
      known.isOldStyle && !modernise ? PAUSE_MARKS[FULL_STOP] : chooseMark(analysis, index).mark;
    return { kind: 'missing-break', from: at, to: at, replacement, confidence };
  }

  const from = characters.markOffsets[index];
  const replace = (kind: FindingKind, replacement: string, sureness: number): Finding => ({
    kind,
    from,
    to: from + 1,
    replacement,
    confidence: sureness,
  });
  if (proofread && 1 - confidence >= SURE) return replace('spurious-break', '', 1 - confidence);
  const { mark, markConfidence } = chooseMark(analysis, index);
  if (mark === PAUSE_MARKS[written]) return undefined;
  if (known.isOldStyle) return modernise ? replace('old-mark', mark, markConfidence) : undefined;
  return proofread && markConfidence >= SURE ? replace('wrong-mark', mark, markConfidence) : undefined;
}

/** Where the model would change the writer's own punctuation, if the settings ask for that. */
export function listFindings(analysis: Analysis, settings: ChineseSettings): Finding[] {
  if (!settings.proofread && !settings.modernise) return [];
  const dismissals = analysis.excerpt.decisions.filter((decision) => decision.type === 'dismissal');
  const dismissed = new Set(dismissals.map(({ kind, from }) => `${kind} ${from}`));
  const findings: Finding[] = [];
  for (let index = 0; index < analysis.characters.count; index++) {
    const finding = analysis.known.decided.has(index) ? undefined : findingAt(analysis, index, settings);
    if (finding && !dismissed.has(`${finding.kind} ${finding.from}`)) findings.push(finding);
  }
  return findings;
}
