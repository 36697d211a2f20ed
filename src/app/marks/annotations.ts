// What is drawn over a stretch of the source. The editor, the columns and the printed page all draw from this.
import { blocksAt, outlineOf, segmentationOf } from '../../engine/analysis.ts';
import { type Insertion, insertionsOf } from '../../text/insertion.ts';
import type { Gap } from '../../text/mark.ts';
import type { Segmentation } from '../../text/segmentation.ts';
import { firstIndex, type Span } from '../../text/span.ts';
import type { Preferences } from '../desk/preferences.ts';
import { OVERHANG } from '../desk/shown-blocks.ts';
import { type Desk, languageOf, spanOf } from '../desk/store.ts';
import { doubtRule, type DoubtRule, isDoubtful, surenessOf } from '../review/doubts.ts';
import { stopsNear } from '../review/stops.ts';
import { spanOfTarget, type Target } from '../review/target.ts';

interface Styled {
  readonly className: string;
  /** The confidence, as a percentage. */
  readonly percent?: string;
}

/** Something drawn between two characters. */
export interface DrawnMark extends Styled {
  readonly offset: number;
  /** Empty for a sign that is no part of the result. */
  readonly text: string;
  /** What a finding would put here. */
  readonly proposal?: string;
}

/** A style for some of the source's own characters. */
export interface Tint extends Span, Styled {}

export interface Annotations {
  /** In order. */
  readonly marks: readonly DrawnMark[];
  readonly tints: readonly Tint[];
}

export const isOpening = (mark: string): boolean => /[「『“‘《]/.test(mark);
export const isPaired = (mark: string): boolean => isOpening(mark) || /[」』”’》]/.test(mark);

/** Whether a mark at the edge of a span goes with the text inside it. */
export function isWithin({ from, to }: Span, offset: number, mark: string): boolean {
  return isOpening(mark) ? offset >= from && offset < to : offset > from && offset <= to;
}

const classes = (...names: (string | false | undefined)[]): string => names.filter(Boolean).join(' ');
const percentOf = (confidence: number): string => `${Math.round(100 * confidence)}%`;

/** From 0, for a gap that is all but certain, to 4. */
const heatOf = (sureness: number): number =>
  [0.95, 0.8, 0.65, 0.5].filter((level) => sureness < level).length;

interface Scene {
  readonly desk: Desk;
  readonly found: Segmentation;
  readonly rule: DoubtRule;
  readonly heatMap: boolean;
  readonly target?: Target;
}

const isCurrent = ({ target }: Scene, offset: number): boolean =>
  target?.type === 'gap' && target.offset === offset;

function chineseMarks(scene: Scene): DrawnMark[] {
  const { desk, found, rule, heatMap, target } = scene;
  const breaks = new Map(found.breaks.map((gap) => [gap.offset, gap]));
  const drawn = ({ offset, mark, confidence, origin }: Insertion): DrawnMark => {
    const gap = isPaired(mark) ? undefined : breaks.get(offset);
    const ofCurrentPair =
      target?.type === 'pair' && offset === (isOpening(mark) ? target.pair.from : target.pair.to);
    const className = classes(
      'mark',
      origin === 'person' && 'confirmed',
      !gap && 'paired',
      gap && desk.content.style.marks === 'judou' && 'circle',
      (gap ? isDoubtful(gap, true, rule) : origin === 'model' && confidence < rule.below) && 'doubtful',
      (gap ? isCurrent(scene, offset) : ofCurrentPair) && 'current',
      gap && desk.changed.has(offset) && 'changed',
      gap && heatMap && origin === 'model' && `heat-${heatOf(surenessOf(gap, true, rule))}`,
    );
    return { offset, text: mark, className, percent: origin === 'model' ? percentOf(confidence) : undefined };
  };
  const signs = found.declined.flatMap((gap) => {
    const heat = heatMap && gap.origin === 'model' ? heatOf(1 - gap.confidence) : 0;
    const state = classes(
      gap.origin === 'person' && 'confirmed',
      isDoubtful(gap, false, rule) && 'doubtful',
      desk.changed.has(gap.offset) && 'changed',
      heat > 1 && `heat-${heat}`,
    );
    const percent = gap.origin === 'model' ? percentOf(gap.confidence) : undefined;
    return state && gap.origin !== 'source'
      ? { offset: gap.offset, text: '', className: `mark no-break ${state}`, percent }
      : [];
  });
  return [...signs, ...insertionsOf(found, desk.content.style).map(drawn)];
}

/** Urdu marks are the writer's own, so they are tinted: a widget or padding would spoil the joining of letters. */
function urduTints(scene: Scene): Tint[] {
  const { desk, found, rule, heatMap } = scene;
  const decided = new Set(desk.content.decisions.flatMap((each) => (each.type === 'gap' ? each.offset : [])));
  const tint = (gap: Gap, isBreak: boolean): Tint[] => {
    if (gap.origin !== 'source') return [];
    const className = classes(
      'candidate',
      isBreak ? 'sentence-marker' : 'phrase-marker',
      decided.has(gap.offset) && 'confirmed',
      isDoubtful(gap, isBreak, rule) && 'doubtful',
      isCurrent(scene, gap.offset) && 'current',
      heatMap && `heat-${heatOf(surenessOf(gap, isBreak, rule))}`,
    );
    return [{ ...writtenMark(desk.content.source, gap), className, percent: percentOf(gap.confidence) }];
  };
  return [
    ...found.breaks.flatMap((gap) => tint(gap, true)),
    ...found.declined.flatMap((gap) => tint(gap, false)),
  ];
}

/** Where a mark of the source stands. Its gap lies past any closing quotes. */
export function writtenMark(source: string, { offset, mark }: Gap): Span {
  const start = Math.max(0, offset - mark.length - 8);
  const index = source.slice(start, offset).lastIndexOf(mark);
  return index < 0
    ? { from: offset - 1, to: offset }
    : { from: start + index, to: start + index + mark.length };
}

function findingAnnotations({ found, target }: Scene): Annotations {
  const [marks, tints]: [DrawnMark[], Tint[]] = [[], []];
  for (const { from, to, replacement, confidence } of found.findings) {
    const current =
      target?.type === 'finding' && target.finding.from === from && target.finding.to === to && 'current';
    const percent = percentOf(confidence);
    if (from < to) tints.push({ from, to, className: classes('finding', current), percent });
    else
      marks.push({
        offset: to,
        text: '',
        proposal: replacement,
        className: classes('mark finding', current),
        percent,
      });
  }
  return { marks, tints };
}

function cursorTints({ desk, target }: Scene): Tint[] {
  if (!target || target.type === 'finding') return [];
  if (target.type !== 'gap')
    return desk.reviewing ? [{ ...spanOfTarget(target), className: 'selected' }] : [];
  const stop = stopsNear(desk, target.offset, 100).find(({ to }) => to === target.offset);
  const isUrdu = languageOf(desk) === 'ur';
  if (!stop || (isUrdu ? target.gap || !desk.reviewing : target.isBreak && target.gap?.origin !== 'source'))
    return [];
  return [
    { from: stop.from, to: stop.to, className: classes('cursor', !isUrdu && !target.isBreak && 'vacant') },
  ];
}

function matchTints({ matches, selection }: Desk, span: Span): Tint[] {
  const first = firstIndex(matches.length, (index) => matches[index].to > span.from);
  const last = firstIndex(matches.length, (index) => matches[index].from >= span.to);
  const { from } = spanOf(selection);
  return matches
    .slice(first, last)
    .map((match) => ({ ...match, className: classes('match', match.from === from && 'current') }));
}

/** `target` is shown as the place being worked on. */
export function annotate(desk: Desk, preferences: Preferences, span: Span, target?: Target): Annotations {
  const language = languageOf(desk);
  const blocks = blocksAt(desk.blocks, { from: span.from - OVERHANG, to: span.to });
  const rule = doubtRule(desk.content, language, preferences.doubtBelow);
  const scene = { desk, found: segmentationOf(blocks), rule, heatMap: preferences.heatMap, target };
  const { markup, notes } = outlineOf(blocks);
  const findings = findingAnnotations(scene);
  const inNote = (offset: number): boolean =>
    (notes.at(firstIndex(notes.length, (index) => notes[index].to >= offset))?.from ?? offset) < offset;

  const marks = [...(language === 'lzh' ? chineseMarks(scene) : []), ...findings.marks]
    .filter(({ offset, text }) => isWithin(span, offset, text))
    .map((mark) =>
      inNote(mark.offset + Number(isOpening(mark.text)))
        ? { ...mark, className: `${mark.className} note` }
        : mark,
    )
    .sort((a, b) => a.offset - b.offset);
  const tints: Tint[] = [
    ...markup.map(({ from, to }) => ({ from, to, className: 'markup' })),
    ...notes.map(({ from, to }) => ({ from, to, className: 'note' })),
    ...matchTints(desk, span),
    ...findings.tints,
    ...(language === 'ur' ? urduTints(scene) : []),
    ...cursorTints(scene),
  ];
  return {
    marks,
    tints: tints
      .map((tint) => ({ ...tint, from: Math.max(tint.from, span.from), to: Math.min(tint.to, span.to) }))
      .filter(({ from, to }) => from < to),
  };
}

/** The attributes of the element that shows a mark or a tint. */
export function attributesOf({
  className,
  percent,
  proposal,
}: Styled & { proposal?: string }): Record<string, string> {
  return {
    class: className,
    ...(percent && { title: percent }),
    ...(proposal && { 'data-proposal': proposal }),
  };
}

export function styledElement(mark: Omit<DrawnMark, 'offset'>): HTMLElement {
  const element = document.createElement('span');
  for (const [name, value] of Object.entries(attributesOf(mark))) element.setAttribute(name, value);
  element.textContent = mark.text;
  return element;
}
