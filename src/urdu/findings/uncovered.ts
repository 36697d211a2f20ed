// One fix can uncover another: a quotation that gains its ۔ becomes a sentence, and so wants a colon before it.
import { EditMap, invertEdits } from '../../text/change.ts';
import { applyEdits, type Finding } from '../../text/finding.ts';
import { overlapping, type Span } from '../../text/span.ts';
import { combineFixes } from '../../text/unattended.ts';
import { readText } from '../input/reading.ts';
import type { Filter } from './fault.ts';
import { signFindings } from './signs.ts';
import { houseSpellings } from './spelling.ts';
import type { Style } from './style.ts';

/** A stop uncovers a colon, and the colon its spacing. */
const MOST_ROUNDS = 4;

const inOrder = (a: Span, b: Span): number => a.from - b.from || a.to - b.to;

/** `findings` with the faults of signs and spelling that their routine fixes would uncover. It takes no model to see those. */
export function withUncovered(text: string, findings: Finding[], style: Style, isWanted: Filter): Finding[] {
  const judgements = findings.filter(({ isRoutine }) => !isRoutine);
  // Marks that seemed to want partners may prove to be a pair, and then the doubt about them lapses.
  const standing = judgements.filter(({ kind }) => !['style', 'unclosed-pair', 'spelling'].includes(kind));
  let fixes = findings.filter(({ isRoutine }) => isRoutine);
  for (let round = 0; round < MOST_ROUNDS && fixes.length > 0; round++) {
    const back = new EditMap(invertEdits(text, fixes));
    const fixed = applyEdits(text, fixes);
    const isStillWanted: Filter = (fault, span) => {
      const to = back.end(span.to);
      return isWanted(fault, { from: Math.min(back.start(span.from), to), to });
    };
    const spellings = houseSpellings(fixed, style.house.words).filter((each) => isStillWanted(each, each));
    const later = [...signFindings(readText(fixed), style, isStillWanted), ...spellings]
      .filter(({ isRoutine, from, to }) => {
        const span = { from: back.start(from), to: back.end(to) };
        return isRoutine && overlapping(standing, span).length === 0;
      })
      .sort(inOrder)
      // Two that touch may both add the one space, so the second waits a round.
      .filter(({ from }, index, all) => index === 0 || from > all[index - 1].to);
    if (later.length === 0) break;
    fixes = combineFixes(text, fixes, later);
  }
  return [...fixes, ...judgements.filter((each) => overlapping(fixes, each).length === 0)].sort(inOrder);
}
