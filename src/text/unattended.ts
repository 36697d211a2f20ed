import { EditMap, invertEdits } from './change.ts';
import { applyEdits, type Finding, type FindingKind } from './finding.ts';

/** How sure a finding must be to overrule what a writer has typed, with nobody looking. */
const SURE = 0.95;

/** From here, over nine in ten of the terminators that are added to unmarked dev text are right. Just under it, about eight are. */
const LIKELY_END = 0.9;

/** The confidence from which a judgement is applied unattended. One of any other kind waits for a person. */
const APPLIED_FROM: Partial<Record<FindingKind, number>> = {
  'mid-sentence-terminator': SURE,
  'wrong-terminator': SURE,
};

/** Real text settles in two or three. */
const MOST_ROUNDS = 12;

/** As much of a finding in `source` as takes no judgement: all of it, a part, or nothing. */
export function routineFix(finding: Finding, source: string): Finding | undefined {
  if (finding.isRoutine) return finding;
  if (finding.kind !== 'wrong-terminator') return undefined;
  // The writer's choice of mark stands, but it still gets its Urdu form and its spacing.
  const typed = source.slice(finding.from, finding.to);
  const replacement = finding.replacement.replace(/[۔؟]/, (mark) => (mark === '۔' ? '؟' : '۔'));
  const kind = /[.?-]/.test(typed) ? 'latin-mark' : 'spacing';
  return replacement === typed ? undefined : { ...finding, kind, replacement, isRoutine: true };
}

/** What may be done about a finding in `source` with nobody looking. */
export function unattendedFix(finding: Finding, source: string): Finding | undefined {
  // Tidy puts in every end of an unmarked paragraph, but there a person sees them.
  if (finding.kind === 'missing-terminator')
    return finding.confidence >= (finding.isRoutine ? LIKELY_END : SURE) ? finding : undefined;
  return finding.confidence >= (APPLIED_FROM[finding.kind] ?? Infinity)
    ? finding
    : routineFix(finding, source);
}

/** Fixes of `source`, and then `later` ones of their result, as one list. Those that touch become one. */
export function combineFixes(
  source: string,
  earlier: readonly Finding[],
  later: readonly Finding[],
): Finding[] {
  const between = applyEdits(source, earlier);
  const result = applyEdits(between, later);
  // Each with its span in the text between, and how much longer that is in the source and in the result.
  const steps = [
    ...invertEdits(source, earlier).map((edit, index) => ({ edit, fix: earlier[index], isEarlier: true })),
    ...later.map((fix) => ({ edit: fix, fix, isEarlier: false })),
  ].sort((a, b) => a.edit.from - b.edit.from);
  const combined: Finding[] = [];
  let [sourceShift, resultShift] = [0, 0];
  for (let next = 0; next < steps.length;) {
    const { edit: first } = steps[next];
    let { fix } = steps[next];
    const [from, resultFrom] = [first.from + sourceShift, first.from + resultShift];
    let end = first.from;
    for (; next < steps.length && steps[next].edit.from <= end; next++) {
      const { edit, isEarlier } = steps[next];
      // A change of spelling should not be listed as one of spacing.
      if (fix.kind === 'spacing') ({ fix } = steps[next]);
      const growth = edit.replacement.length - (edit.to - edit.from);
      if (isEarlier) sourceShift += growth;
      else resultShift += growth;
      end = Math.max(end, edit.to);
    }
    const [to, replacement] = [end + sourceShift, result.slice(resultFrom, end + resultShift)];
    if (replacement !== source.slice(from, to)) combined.push({ ...fix, from, to, replacement });
  }
  return combined;
}

/** Both lists are in order, at offsets into the source as it was given. */
export interface UnattendedFixes {
  readonly fixes: readonly Finding[];
  /** What still wants a person's judgement once the fixes are made. */
  readonly left: readonly Finding[];
}

/**
 * The fixes to make unattended, given a source's `findings`. One fix can uncover another, as a mark that is added
 * changes how the rest are read. So the fixed text is checked again, with `check`, until nothing more applies, and
 * a second run on the result changes nothing.
 */
export async function fixUnattended(
  source: string,
  findings: readonly Finding[],
  check: (text: string) => Promise<readonly Finding[]>,
): Promise<UnattendedFixes> {
  const rounds = [{ text: source, fixes: [] as Finding[], findings }];
  let [last] = rounds;
  while (rounds.length <= MOST_ROUNDS) {
    const { text: current } = last;
    const due = last.findings.flatMap((finding) => unattendedFix(finding, current) ?? []);
    const text = applyEdits(current, due);
    const seen = rounds.findIndex((round) => round.text === text);
    if (seen >= 0) {
      // If fixes undo each other, a run from any text of the circle must stop at the same one.
      last = rounds.slice(seen).reduce((best, round) => (round.text > best.text ? round : best));
      break;
    }
    last = { text, fixes: combineFixes(source, last.fixes, due), findings: await check(text) };
    rounds.push(last);
  }
  const back = new EditMap(invertEdits(source, last.fixes));
  const left = last.findings.map((finding) => {
    const to = back.end(finding.to);
    return { ...finding, from: Math.min(back.start(finding.from), to), to };
  });
  return { fixes: last.fixes, left };
}
