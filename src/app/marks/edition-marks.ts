// What is drawn for names and paragraph ends, which are no characters of the result.
import type { Content } from '../../desk/content/content.ts';
import { decisionsOn } from '../../desk/content/decisions.ts';
import type { DoubtRule } from '../../desk/shown/doubts.ts';
import type { Shown } from '../../desk/shown/shown.ts';
import { type Run, runsIn } from '../../formats/edition/runs.ts';
import { characterEnd } from '../../text/character.ts';
import { isOfType } from '../../text/decision.ts';
import type { Span } from '../../text/span.ts';
import { classes, type DrawnMark, percentOf, type Tint } from './drawn.ts';

/** A line under each name's characters, and not under the markup or notes among them. */
export function nameTints(
  source: string,
  { names = [] }: Shown,
  runs: readonly Run[],
  rule: DoubtRule,
): Tint[] {
  return names.flatMap((name, index) => {
    const { origin, confidence } = name;
    const className = classes('name', origin && 'given', confidence < rule.below && 'unsure');
    const style = { className, percent: origin ? undefined : percentOf(confidence) };
    const parts = runsIn(runs, name);
    const tints = parts
      .filter(({ inNote }) => inNote === parts[0].inNote)
      .map(({ from, to }) => ({ ...style, from, to }));
    if (names[index - 1]?.to !== name.from || tints.length === 0) return tints;
    // Only its first character stands off from the name before it.
    const [first, ...others] = tints;
    const cut = parts[0].reads === undefined ? characterEnd(source, first.from) : first.to;
    return [{ ...first, to: cut, className: `${className} abuts` }, { ...first, from: cut }, ...others];
  });
}

/** A sign at each end of a paragraph that is the model's or a person's, and not the source's. */
export function paragraphSigns(
  { decisions }: Content,
  { paragraphEnds = [] }: Shown,
  span: Span,
): DrawnMark[] {
  const ruled = decisionsOn(decisions, span).filter(isOfType('paragraph'));
  return [
    ...paragraphEnds.map(({ offset, confidence }) => ({
      offset,
      text: '',
      className: 'mark paragraph-end',
      percent: percentOf(confidence),
    })),
    ...ruled.flatMap(({ offset, present }) =>
      present ? { offset, text: '', className: 'mark paragraph-end confirmed' } : [],
    ),
  ];
}
