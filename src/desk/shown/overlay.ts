// The one place where decisions are laid over predictions. The engine is told of decisions too, since they change
// what it predicts nearby, but it answers a moment later and knows nothing of how they are shown.
import { type Analysis, type Block, type Outline, segmentationOf } from '../../engine/analysis.ts';
import type { Marked } from '../../formats/index.ts';
import { isCommonIdeograph } from '../../text/character.ts';
import {
  type Decision,
  type Dismissal,
  type GapDecision,
  isOfType,
  movedBy,
  type PairDecision,
} from '../../text/decision.ts';
import type { Finding, FindingKind } from '../../text/finding.ts';
import type { Language } from '../../text/language.ts';
import type { Point } from '../../text/lists.ts';
import { type Gap, type Name, type Pair, PAUSE_MARKS } from '../../text/mark.ts';
import type { Segmentation } from '../../text/segmentation.ts';
import { firstIndex, overlapping, overlaps, pointAt, type Span } from '../../text/span.ts';
import type { Content } from '../content/content.ts';
import { DecisionIndex } from '../content/decision-index.ts';
import {
  decisionsOn,
  isSameDecision,
  sortDecisions,
  spanOfChange,
  startingIn,
} from '../content/decisions.ts';
import { Memo } from '../memo.ts';
import type { Held, Page } from '../state.ts';
import { heldIn, mixed } from './held.ts';
import { isSamePlace } from './placement.ts';
import { RULES } from '../rules/index.ts';
import type { Rules } from '../rules/rules.ts';
import { OVERHANG, type Shown, type ShownBlock } from './shown.ts';

/** The most marks and closing quotes that one gap is taken to hold. */
const WIDEST_GAP = 8;

/** One block, with all offsets counted from its start. */
interface Scene {
  readonly predicted: Segmentation;
  readonly outline: Outline;
  readonly decisions: readonly Decision[];
  readonly rules: Rules;
  /** Whether the engine has yet to see these decisions. If it has seen one and left it out, it lies in markup. */
  readonly pending: boolean;
  /** The ruling on the gap that holds an offset, on whichever side of the gap's marks and quotes it was made. */
  readonly rulingAt: (offset: number) => GapDecision | undefined;
}

function rulingFinder(block: Block, source: string, rulings: readonly GapDecision[]): Scene['rulingAt'] {
  const isOneGap = (from: number, to: number): boolean =>
    from === to ||
    (!isCommonIdeograph(source.charCodeAt(block.from + from)) &&
      /^[\p{P} ]+$/u.test(source.slice(block.from + from, block.from + to)) &&
      !block.outline.markup.some((markup) => overlaps(markup, { from, to })));
  return (offset) =>
    startingIn(rulings, { from: offset - WIDEST_GAP, to: offset + WIDEST_GAP }).findLast((ruling) =>
      isOneGap(Math.min(offset, ruling.offset), Math.max(offset, ruling.offset)),
    );
}

function shownGaps(scene: Scene): Pick<Shown, 'breaks' | 'declined' | 'settled'> {
  const { predicted, decisions, rules, pending, rulingAt } = scene;
  const [breaks, declined]: Gap[][] = [[], []];
  const settled = new Set<number>();
  const dismissals = decisions.filter(isOfType('dismissal'));
  /** The rulings to show as marks of their own, each with the mark that the model would put there. */
  const added = new Map<GapDecision, string>(
    pending ? decisions.filter(isOfType('gap')).map((ruling) => [ruling, PAUSE_MARKS[0]]) : [],
  );
  const place = (gap: Gap, isBreak: boolean): void => void (isBreak ? breaks : declined).push(gap);

  function lay(gap: Gap, isBreak: boolean): void {
    const ruling = rulingAt(gap.offset);
    const isWritten = gap.origin === 'source';
    if (isWritten && (ruling || dismissals.some(({ from, to }) => from < gap.offset && gap.offset <= to)))
      settled.add(gap.offset);
    // A mark that has been unpinned stays until the model answers, which will most often be to keep it.
    if (!ruling && gap.origin === 'person')
      return pending && isBreak ? place({ ...gap, origin: 'model' }, true) : undefined;
    if (!ruling) return place(gap, isBreak);
    if (!isWritten) return void added.set(ruling, gap.mark);
    added.delete(ruling);
    if (rules.addsMarks) place(gap, isBreak);
    else place({ ...gap, confidence: Number(ruling.mark !== null) }, ruling.mark !== null);
  }
  for (const gap of predicted.breaks) lay(gap, true);
  for (const gap of predicted.declined) lay(gap, false);

  for (const [{ offset, mark }, likeliest] of rules.addsMarks ? added : []) {
    const confidence = Number(mark !== null);
    place(
      { offset, mark: mark ?? likeliest, confidence, markConfidence: 1, origin: 'person' },
      mark !== null,
    );
  }
  for (const gaps of [breaks, declined]) gaps.sort((a, b) => a.offset - b.offset);
  return { breaks, declined, settled };
}

function shownPairs({ predicted, decisions, pending, rulingAt }: Scene): Pair[] {
  const keyOf = ({ kind, from, to }: Pair | PairDecision): string => `${kind} ${from} ${to}`;
  const rulings = new Map(decisions.filter(isOfType('pair')).map((ruling) => [keyOf(ruling), ruling]));
  const known = new Map(predicted.pairs.map((pair) => [keyOf(pair), pair]));
  const pairs = predicted.pairs.filter((pair) => pair.origin !== 'person' && !rulings.has(keyOf(pair)));
  for (const [key, { kind, from, to, present }] of rulings) {
    if (!present || kind === 'name' || !(pending || known.has(key))) continue;
    const { depth, holdsMark } = known.get(key) ?? { depth: 0, holdsMark: kind === 'quote' };
    pairs.push({ kind, from, to, depth, holdsMark, confidence: 1, origin: 'person' });
  }
  // Of the quotations that close at one gap, the outermost come first.
  const closed = new Map<number, number>();
  return pairs
    .sort((a, b) => a.from - b.from || b.to - a.to)
    .map((pair) => {
      const inside = pair.kind === 'quote' ? rulingAt(pair.to)?.inside : undefined;
      if (inside === undefined) return pair;
      const outer = closed.get(pair.to) ?? 0;
      closed.set(pair.to, outer + 1);
      return { ...pair, holdsMark: outer < inside };
    });
}

/** A person's name takes the place of any that it overlaps, and the kind of the model's unless it has its own. */
function shownNames({ predicted, decisions }: Scene): readonly Name[] | undefined {
  const rulings = decisions.filter(isOfType('pair')).filter(({ kind }) => kind === 'name');
  if (rulings.length === 0) return predicted.names;
  const proposed = predicted.names ?? [];
  const overruled = new Set<Name>();
  const own = rulings.flatMap(({ from, to, present, nameKind }): Name[] => {
    const rivals = overlapping(proposed, { from, to }).filter(
      (name) => present || isSamePlace(name, { from, to }),
    );
    for (const name of rivals) overruled.add(name);
    const kind = nameKind ?? rivals.at(0)?.kind ?? 'person';
    return present ? [{ from, to, kind, confidence: 1, origin: 'person' }] : [];
  });
  return [...own, ...proposed.filter((name) => !overruled.has(name))].sort((a, b) => a.from - b.from);
}

/** A name gives way to a mark or a paragraph's end inside it, unless that belongs to a note which interrupts it. */
function isWhole(name: Name, { outline, decisions }: Scene, breaks: readonly Gap[]): boolean {
  const isInNote = (offset: number): boolean =>
    overlapping(outline.notes, { from: offset - 1, to: offset }).length > 0;
  const inside = <Item extends Point>(points: readonly Item[]): Item[] =>
    points.slice(
      firstIndex(points.length, (index) => points[index].offset > name.from),
      firstIndex(points.length, (index) => points[index].offset >= name.to),
    );
  const cuts = [
    ...inside(breaks).filter(
      ({ origin }) => origin === 'person' || (origin === 'source' && name.origin === 'person'),
    ),
    ...inside(outline.ends).filter(({ role }) => role !== 'note'),
    ...startingIn(decisions, { from: name.from + 1, to: name.to - 1 })
      .filter(isOfType('paragraph'))
      .filter(({ present }) => present),
  ];
  return cuts.every(({ offset }) => isInNote(offset) && !isInNote(name.from + 1));
}

/** A proposal lapses where a person has ruled on the paragraph, or has ruled out its last mark. */
function shownParagraphEnds({ predicted, decisions, rulingAt }: Scene): Shown['paragraphEnds'] {
  const ruled = new Set(decisions.filter(isOfType('paragraph')).map(({ offset }) => offset));
  return predicted.paragraphEnds?.filter(
    ({ offset }) => !ruled.has(offset) && rulingAt(offset)?.mark !== null,
  );
}

const SLIPS_OF_TYPING: readonly FindingKind[] = ['latin-mark', 'spacing', 'doubled-mark', 'letter'];

/** A dismissal is of the place, whatever is found there next. But to turn down a judgement leaves a routine fix to be made. */
function shownFindings({ decisions, rules, rulingAt }: Scene, findings: readonly Finding[]): Finding[] {
  const dismissals = decisions.filter(isOfType('dismissal'));
  const dismisses = (dismissal: Dismissal, finding: Finding): boolean =>
    (isSamePlace(dismissal, finding) || overlaps(dismissal, finding)) &&
    !(finding.isRoutine && dismissal.kind !== finding.kind && !SLIPS_OF_TYPING.includes(dismissal.kind));
  return findings.filter(
    (finding) =>
      !dismissals.some((dismissal) => dismisses(dismissal, finding)) &&
      !(rules.isOverruled(finding.kind) && rulingAt(finding.to)),
  );
}

/** The scene without what the model would add to confirmed text, unless a person has ruled on it. */
function sparingConfirmed(scene: Scene): Scene {
  const { predicted, decisions, rulingAt } = scene;
  const decided = new DecisionIndex(decisions);
  if (decided.confirmed === 0) return scene;
  const isOpen = (offset: number): boolean => !decided.isConfirmed(offset);
  const keepsGap = ({ offset, origin }: Gap): boolean =>
    origin === 'source' || isOpen(offset) || rulingAt(offset) !== undefined;
  const pinned = new Set(decisions.filter(isOfType('pair')).map(({ from, to }) => `${from} ${to}`));
  const keepsSpan = ({ from, to }: Span): boolean =>
    (isOpen(from + 1) && isOpen(to)) || pinned.has(`${from} ${to}`);
  return {
    ...scene,
    predicted: {
      ...predicted,
      breaks: predicted.breaks.filter(keepsGap),
      declined: predicted.declined.filter(keepsGap),
      pairs: predicted.pairs.filter(keepsSpan),
      ...(predicted.names && { names: predicted.names.filter((name) => name.origin ?? keepsSpan(name)) }),
      paragraphEnds: predicted.paragraphEnds?.filter(({ offset }) => isOpen(offset)),
      findings: predicted.findings.filter(({ to }) => isOpen(to)),
    },
  };
}

function shownOf(scene: Scene, offersPairs: boolean): Shown {
  const { breaks, declined, settled } = shownGaps(scene);
  const pairs = shownPairs(scene);
  const isMade = ({ isOffer }: Gap | Pair): boolean => !isOffer;
  const missing = breaks
    .filter((gap) => gap.isOffer)
    .map(({ offset, mark, confidence }): Finding => ({
      kind: 'missing-break',
      ...pointAt(offset),
      replacement: mark,
      confidence,
    }));
  return {
    ...scene.predicted,
    settled,
    breaks: breaks.filter(isMade),
    declined: declined.filter(isMade),
    pairs: pairs.filter(isMade),
    offered: offersPairs ? pairs.filter((pair) => pair.isOffer) : [],
    names: shownNames(scene)?.filter((name) => isWhole(name, scene, breaks)),
    paragraphEnds: shownParagraphEnds(scene),
    findings: shownFindings(
      scene,
      [...scene.predicted.findings, ...missing].sort((a, b) => a.from - b.from),
    ),
  };
}

/** A block's own decisions, and the confirmations that reach into it or that its quotations may reach. */
function decisionsBearingOn(decided: DecisionIndex, block: Span): Decision[] {
  const near = decided.confirmationsOver({ from: block.from, to: block.to + OVERHANG });
  const [earlier, later] = [
    near.filter(({ from }) => from < block.from),
    near.filter(({ from }) => from >= block.to),
  ];
  return new Array<Decision>().concat(earlier, decisionsOn(decided.list, block), later);
}

/** Whether a block that was laid `before` has the same decisions now, though it may have moved. */
function hasSameDecisions(before: ShownBlock, block: Block, decided: DecisionIndex, change?: Span): boolean {
  const isApart = !change || change.to < block.from || change.from > block.to + OVERHANG;
  if (before.from === block.from && isApart) return true;
  const [old, own] = [before.laid.decisions, decisionsBearingOn(decided, block)];
  return (
    old.length === own.length && old.every((each, index) => isSameDecision(each, own[index], block.from))
  );
}

export interface Laying extends Pick<Page, 'content' | 'decided'> {
  readonly predictions: readonly Block[];
  readonly language: Language;
  readonly held?: Held;
}

/**
 * What is shown, printed and exported: the model's blocks, with each of the person's decisions in force. A block
 * that nothing has changed for keeps what it had on the page `before`, so a key costs one block and not a book.
 */
export function layDecisions(
  { predictions, content, decided, language, held }: Laying,
  before?: Page,
): ShownBlock[] {
  const rules = RULES[language];
  const offersPairs = rules.offersPairs(content);
  const earlier = new Map(before?.blocks.map((block) => [block.laid.predicted ?? block.outline, block]));
  const change =
    before && before.decided !== decided ? spanOfChange(before.decided.list, decided.list) : undefined;
  return predictions.map((block) => {
    const { from, to, pending, outline, segmentation: fresh } = block;
    const last = earlier.get(fresh ?? outline);
    const kept = held && heldIn(block, held);
    const inputs = { predicted: fresh, held: kept && held, offersPairs };
    if (!fresh)
      return {
        ...block,
        segmentation: undefined,
        laid: { ...inputs, decisions: [] },
        memo: last?.memo ?? new Memo(),
      };
    const isSame =
      last?.pending === pending && last.laid.offersPairs === offersPairs && last.laid.held === inputs.held;
    if (isSame && hasSameDecisions(last, block, decided, change))
      return { ...block, segmentation: last.segmentation, laid: last.laid, memo: last.memo };
    const decisions = decisionsBearingOn(decided, block).map((decision) => movedBy(decision, -from));
    const rulingAt = rulingFinder(block, content.source, decisions.filter(isOfType('gap')));
    const predicted = kept ? mixed(fresh, kept, to - from) : fresh;
    const segmentation = shownOf(
      sparingConfirmed({ predicted, outline, decisions, rules, pending, rulingAt }),
      offersPairs,
    );
    return { ...block, segmentation, laid: { ...inputs, decisions }, memo: new Memo() };
  });
}

/** The blocks of a finished analysis of `content`, as the writers of files are to get them. */
export function blocksToWrite(content: Content, { blocks, language }: Analysis, shown?: Page): ShownBlock[] {
  const decided = new DecisionIndex(sortDecisions(content.decisions));
  return layDecisions({ predictions: blocks, content, decided, language }, shown);
}

export function markedOf(content: Content, analysis: Analysis): Marked {
  const { source, language, reading } = analysis;
  const segmentation = segmentationOf(blocksToWrite(content, analysis));
  return { source, language, reading, segmentation, decisions: content.decisions, style: content.style };
}
