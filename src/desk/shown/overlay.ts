// The one place where decisions are laid over predictions. The engine is told of decisions too, since they change
// what it predicts nearby, but it answers a moment later and knows nothing of how they are shown.
import { type Analysis, type Block, segmentationOf } from '../../engine/analysis.ts';
import type { Marked } from '../../formats/index.ts';
import { isCommonIdeograph } from '../../text/character.ts';
import { type Decision, type GapDecision, movedBy, type PairDecision } from '../../text/decision.ts';
import type { Finding } from '../../text/finding.ts';
import type { Language } from '../../text/language.ts';
import { type Gap, type Name, type Pair, PAUSE_MARKS } from '../../text/mark.ts';
import type { Segmentation } from '../../text/segmentation.ts';
import { firstIndex, overlapping, overlaps, type Span } from '../../text/span.ts';
import { confirmationsOver, confirmedSpans, isConfirmed } from '../content/confirmed.ts';
import {
  decisionsOn,
  isOfType,
  isSameDecision,
  sortDecisions,
  spanOfChange,
  startingIn,
} from '../content/decisions.ts';
import { isSamePlace } from './placement.ts';
import { rememberLast } from '../remember.ts';
import { RULES } from '../rules/index.ts';
import type { Rules } from '../rules/rules.ts';
import { OVERHANG, type Shown, type ShownBlock } from './shown.ts';
import type { Content } from '../state.ts';

/** The most marks and closing quotes that one gap is taken to hold. */
const WIDEST_GAP = 8;

/** One block, with all offsets counted from its start. */
interface Scene {
  readonly predicted: Segmentation;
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

/** A proposal lapses where a person has ruled on the paragraph, or has ruled out its last mark. */
function shownParagraphEnds({ predicted, decisions, rulingAt }: Scene): Shown['paragraphEnds'] {
  const ruled = new Set(decisions.filter(isOfType('paragraph')).map(({ offset }) => offset));
  return predicted.paragraphEnds?.filter(
    ({ offset }) => !ruled.has(offset) && rulingAt(offset)?.mark !== null,
  );
}

/** A dismissal is of the place, whatever kind of fault the model finds there next. */
function shownFindings({ predicted, decisions, rules, rulingAt }: Scene): Finding[] {
  const dismissals = decisions.filter(isOfType('dismissal'));
  return predicted.findings.filter(
    (finding) =>
      !dismissals.some((dismissed) => isSamePlace(dismissed, finding) || overlaps(dismissed, finding)) &&
      !(rules.isOverruled(finding.kind) && rulingAt(finding.to)),
  );
}

/** Whether the model proposes this pair for a clause that the writer has punctuated. */
function isOnWritersText({ origin, to }: Pair, breaks: readonly Gap[]): boolean {
  const next = breaks.at(firstIndex(breaks.length, (index) => breaks[index].offset >= to));
  return origin === 'model' && next?.origin === 'source';
}

/** The scene without what the model would add to confirmed text, unless a person has ruled on it. */
function sparingConfirmed(scene: Scene): Scene {
  const { predicted, decisions, rulingAt } = scene;
  if (confirmedSpans(decisions).length === 0) return scene;
  const isOpen = (offset: number): boolean => !isConfirmed(decisions, offset);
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
  const gaps = shownGaps(scene);
  const all = shownPairs(scene);
  const isOffered = (pair: Pair): boolean => offersPairs && isOnWritersText(pair, gaps.breaks);
  return {
    ...scene.predicted,
    ...gaps,
    pairs: all.filter((pair) => !isOffered(pair)),
    offered: all.filter(isOffered),
    names: shownNames(scene),
    paragraphEnds: shownParagraphEnds(scene),
    findings: shownFindings(scene),
  };
}

/** A block's own decisions, and the confirmations that reach into it or that its quotations may reach. */
function decisionsBearingOn(decisions: readonly Decision[], block: Span): Decision[] {
  const near = confirmationsOver(decisions, { from: block.from, to: block.to + OVERHANG });
  const [earlier, later] = [
    near.filter(({ from }) => from < block.from),
    near.filter(({ from }) => from >= block.to),
  ];
  return new Array<Decision>().concat(earlier, decisionsOn(decisions, block), later);
}

interface Laid extends Pick<Scene, 'decisions' | 'pending'> {
  readonly offersPairs: boolean;
  readonly shown: Shown;
  /** Where the block stood, and all the document's decisions, when `shown` was last found to hold. */
  seen: { readonly from: number; readonly all: readonly Decision[] };
}

/** A block's results stay the same object through changes elsewhere, so a key costs one block and not a book. */
const laid = new WeakMap<Segmentation, Laid>();

const changeBetween = rememberLast(spanOfChange);

/** Whether the block has the decisions that it was laid with. */
function hasSameDecisions({ seen, decisions }: Laid, block: Block, all: readonly Decision[]): boolean {
  const change = changeBetween(seen.all, all);
  const isApart = !change || change.to < block.from || change.from > block.to + OVERHANG;
  if (seen.from === block.from && isApart) return true;
  const own = decisionsBearingOn(all, block);
  return (
    decisions.length === own.length &&
    decisions.every((decision, index) => isSameDecision(decision, own[index], block.from))
  );
}

/** What is shown, printed and exported: the model's blocks, with each of the person's decisions in force. */
export function layDecisions(blocks: readonly Block[], content: Content, language: Language): ShownBlock[] {
  const rules = RULES[language];
  const offersPairs = rules.offersPairs(content);
  return blocks.map((block) => {
    const { from, pending, segmentation: predicted } = block;
    if (!predicted) return { ...block, segmentation: undefined };
    const seen = { from, all: content.decisions };
    const last = laid.get(predicted);
    if (
      last?.pending === pending &&
      last.offersPairs === offersPairs &&
      hasSameDecisions(last, block, seen.all)
    ) {
      last.seen = seen;
      return { ...block, segmentation: last.shown };
    }

    const decisions = decisionsBearingOn(seen.all, block).map((decision) => movedBy(decision, -from));
    const rulingAt = rulingFinder(block, content.source, decisions.filter(isOfType('gap')));
    const shown = shownOf(sparingConfirmed({ predicted, decisions, rules, pending, rulingAt }), offersPairs);
    laid.set(predicted, { seen, decisions, pending, offersPairs, shown });
    return { ...block, segmentation: shown };
  });
}

/** The blocks of a finished analysis of `content`, as the writers of files are to get them. */
export function blocksToWrite(content: Content, { blocks, language }: Analysis): ShownBlock[] {
  return layDecisions(blocks, { ...content, decisions: sortDecisions(content.decisions) }, language);
}

export function markedOf(content: Content, analysis: Analysis): Marked {
  const { source, language, reading } = analysis;
  const segmentation = segmentationOf(blocksToWrite(content, analysis));
  return { source, language, reading, segmentation, decisions: content.decisions, style: content.style };
}
