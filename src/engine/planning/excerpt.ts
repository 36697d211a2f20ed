import { united } from '../../formats/span-lists.ts';
import { type Decision, isOfType, isOnGap, type PairDecision } from '../../text/decision.ts';
import type { Point } from '../../text/lists.ts';
import type { Pair } from '../../text/mark.ts';
import { type Excerpt, type Segmentation, SEGMENTATION } from '../../text/segmentation.ts';
import { overlapping, type Span } from '../../text/span.ts';
import { mapDecision, mapping } from '../offsets.ts';
import { toSource, toText, type Stretch } from './stretch.ts';

/** Whether a decision is about this stretch, and not about a note within it or the text around a note. */
function concerns(stretch: Stretch, decision: Decision): boolean {
  const [inward, outward] = [toText(stretch), toSource(stretch)];
  const isEnd = (offset: number): boolean =>
    inward.end(offset) > 0 && outward.end(inward.end(offset)) === offset;
  if (isOnGap(decision)) return isEnd(decision.offset);
  if (decision.type === 'dismissal') return isEnd(decision.to);
  if (decision.type === 'confirmation') return false;
  const surroundsNote = stretch.role === 'note' && decision.from < stretch.starts[0] && !isEnd(decision.to);
  return !surroundsNote && inward.start(decision.from) < inward.end(decision.to);
}

/** What the language is given. A quotation that runs past the stretch is cut to it. */
export function excerptOf(stretch: Stretch, decisions: readonly Decision[]): Excerpt {
  const inward = toText(stretch);
  const own = decisions
    .filter((decision) => concerns(stretch, decision))
    .map((each) => mapDecision(each, inward));
  const adopted = own.filter(isOfType('reading'));
  return {
    text: stretch.text,
    role: stretch.role,
    whole: adopted.length > 0 ? united([...(stretch.whole ?? []), ...adopted]) : stretch.whole,
    references: stretch.references,
    names: stretch.names,
    wantsParagraphs: stretch.wantsParagraphs,
    introducesVerse: stretch.introducesVerse,
    isCutShort: stretch.isCutShort,
    hasBlanks: stretch.hasBlanks,
    isLeftAlone: stretch.isLeftAlone,
    isAmidFinished: stretch.isAmidFinished,
    context: stretch.context,
    decisions: own,
  };
}

/** Whether replacing the span would spare all markup, between its characters or spelling one of them. */
function isUnbroken({ text, starts, ends }: Stretch, { from, to }: Span): boolean {
  for (let index = from; index < to; index++) {
    if (index > from && starts[index] > ends[index - 1]) return false;
    if (ends[index] - starts[index] > 1 && text[index] !== ' ') return false;
  }
  return true;
}

/** A person's or another edition's pair, which the language may have seen only a part of, with its true ends. */
function restore(pair: Pair, stretch: Stretch, decisions: readonly Decision[]): Pair[] {
  const [inward, outward] = [toText(stretch), toSource(stretch)];
  const whole = stretch.runOn?.find(
    ({ from, to }) =>
      outward.start(inward.start(from)) === pair.from && outward.end(inward.end(to)) === pair.to,
  );
  if (whole && pair.origin === 'edition') return whole.from === pair.from ? [{ ...pair, to: whole.to }] : [];
  if (pair.origin !== 'person') return [pair];
  return decisions
    .filter((decision): decision is PairDecision => decision.type === 'pair' && decision.present)
    .filter(
      ({ kind, from, to }) =>
        kind === pair.kind && from === pair.from && outward.end(inward.end(to)) === pair.to,
    )
    .slice(0, 1)
    .map(({ kind, to }) => (to === pair.to ? pair : { ...pair, to, holdsMark: kind === 'quote' }));
}

/** Where the source tags a title, the model may agree with it, but may propose no other title or name there. */
function yieldingToTitles(found: Segmentation, { titles = [] }: Stretch): Segmentation {
  if (titles.length === 0) return found;
  const agrees = (span: Span): boolean =>
    overlapping(titles, span).every(({ from, to }) => from === span.from && to === span.to);
  return {
    ...found,
    pairs: found.pairs.filter((pair) => pair.kind !== 'title' || pair.origin === 'person' || agrees(pair)),
    names: found.names?.filter((name) => name.origin !== undefined || overlapping(titles, name).length === 0),
  };
}

/** The part of the language's answer that starts in the stretch's core, at offsets into the source. */
export function placeAnswer(
  stretch: Stretch,
  decisions: readonly Decision[],
  answer: Segmentation,
): Segmentation {
  const { core, ends } = stretch;
  const endsInCore = (offset: number): boolean => offset > core.from && offset <= core.to;
  const startsInCore = ({ from }: Span): boolean => from >= core.from && from < core.to;
  // Code units that share an end are read from one entity, which no mark may split.
  const keepsGap = ({ offset }: Point): boolean => endsInCore(offset) && ends[offset - 1] !== ends[offset];
  const keepsFinding = (finding: Span): boolean =>
    finding.from === finding.to
      ? keepsGap({ offset: finding.to })
      : startsInCore(finding) && isUnbroken(stretch, finding);
  const kept = SEGMENTATION.filter(answer, {
    point: keepsGap,
    span: (span, list) =>
      list === 'findings'
        ? keepsFinding(span)
        : list === 'variants'
          ? endsInCore(span.to)
          : startsInCore(span),
  });
  const placed = yieldingToTitles(SEGMENTATION.map(kept, mapping(toSource(stretch))), stretch);
  return { ...placed, pairs: placed.pairs.flatMap((pair) => restore(pair, stretch, decisions)) };
}
