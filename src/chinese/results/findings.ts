import { characterEnd } from '../../text/character.ts';
import type { Finding, FindingKind } from '../../text/finding.ts';
import { SURE } from '../../text/references.ts';
import { PAUSE_MARKS } from '../../text/mark.ts';
import type { ChineseSettings } from '../../text/settings.ts';
import type { Decoded } from '../decoding/decode-texts.ts';
import { NO_MARK } from '../input/characters.ts';
import { NO_BREAK } from '../decoding/beam-search.ts';
import { chooseMark, gapOffset } from './gaps.ts';
import { FULL_STOP } from '../decoding/known-gaps.ts';

function findingAt(
  decoded: Decoded,
  index: number,
  { proofread, modernise }: ChineseSettings,
): Finding | undefined {
  const { characters, known, confidences } = decoded;
  const written = characters.marks[index];
  const confidence = confidences[index];
  if (written === NO_MARK) {
    const isRuledOut = known.bindings[index] === NO_BREAK || known.glossed.has(index);
    if (!proofread || confidence < SURE || isRuledOut) return undefined;
    const at = gapOffset(decoded, index);
    const replacement =
      known.isOldStyle && !modernise ? PAUSE_MARKS[FULL_STOP] : chooseMark(decoded, index).mark;
    return { kind: 'missing-break', from: at, to: at, replacement, confidence };
  }

  const from = characters.markOffsets[index];
  const replace = (kind: FindingKind, replacement: string, sureness: number): Finding => ({
    kind,
    from,
    to: characterEnd(characters.text, from),
    replacement,
    confidence: sureness,
  });
  if (proofread && 1 - confidence >= SURE) return replace('spurious-break', '', 1 - confidence);
  const { mark, markConfidence } = chooseMark(decoded, index);
  if (mark === PAUSE_MARKS[written]) return undefined;
  if (known.isOldStyle) return modernise ? replace('old-mark', mark, markConfidence) : undefined;
  return proofread && markConfidence >= SURE ? replace('wrong-mark', mark, markConfidence) : undefined;
}

/** Where the model would change the writer's own punctuation, if the settings ask for that. */
export function listFindings(decoded: Decoded, settings: ChineseSettings): Finding[] {
  if (!settings.proofread && !settings.modernise) return [];
  const dismissals = decoded.excerpt.decisions.filter((decision) => decision.type === 'dismissal');
  const dismissed = new Set(dismissals.map(({ kind, from }) => `${kind} ${from}`));
  const findings: Finding[] = [];
  for (let index = 0; index < decoded.characters.count; index++) {
    const finding = decoded.known.decided.has(index) ? undefined : findingAt(decoded, index, settings);
    if (finding && !dismissed.has(`${finding.kind} ${finding.from}`)) findings.push(finding);
  }
  return findings;
}
