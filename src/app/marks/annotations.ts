// What is drawn over a stretch of the source. The editor and the reading view both draw from this.
import { decisionsOn } from '../../desk/content/decisions.ts';
import { type DoubtRule, isDoubtful, isDoubtfulSpan, surenessOf } from '../../desk/shown/doubts.ts';
import { stageAt } from '../../desk/shown/held.ts';
import { addedMarks } from '../../desk/shown/marked-text.ts';
import { isOpening, isPaired, isSamePlace, isWithin, writtenMark } from '../../desk/shown/placement.ts';
import { doubtRuleOf, rulesOf } from '../../desk/rules/index.ts';
import { OVERHANG, type Shown, shownAround } from '../../desk/shown/shown.ts';
import { spanOf } from '../../desk/state.ts';
import { spanOfTarget, type Target } from '../../desk/places/target.ts';
import { blocksAt, outlineOf } from '../../engine/analysis.ts';
import type { Run } from '../../formats/edition/runs.ts';
import { UNKNOWN_CHARACTER } from '../../formats/read/layout-builder.ts';
import { isOfType } from '../../text/decision.ts';
import { type Insertion, pairMarks } from '../../text/insertion.ts';
import type { Gap } from '../../text/mark.ts';
import { firstIndex, type Span } from '../../text/span.ts';
import type { Preferences } from '../session/preferences.ts';
import type { SessionState } from '../session/state.ts';
import { classes, type DrawnMark, percentOf, type Styled, type Tint } from './drawn.ts';
import { nameTints, paragraphSigns } from './edition-marks.ts';
import { noteTints } from './note-tints.ts';

export interface Annotations {
  /** In order. */
  readonly marks: readonly DrawnMark[];
  readonly tints: readonly Tint[];
}

/** The heat map deepens at each of these. */
const HEAT_LEVELS = [0.95, 0.8, 0.65, 0.5];

function heated<Item extends Styled>(item: Item, sureness: number): Item {
  const level = HEAT_LEVELS.filter((each) => sureness < each).length;
  return { ...item, className: `${item.className} heat-${level}`, sureness: percentOf(sureness) };
}

interface Scene {
  readonly desk: SessionState;
  readonly span: Span;
  readonly found: Shown;
  readonly rule: DoubtRule;
  readonly heatMap: boolean;
  readonly target?: Target;
}

const isCurrent = ({ target }: Scene, offset: number): boolean =>
  target?.type === 'gap' && target.offset === offset;

const isDraft = (desk: SessionState, offset: number): boolean =>
  stageAt(desk, offset) < (desk.analysis?.lastStage ?? 0);

function addedAnnotations(scene: Scene): DrawnMark[] {
  const { desk, found, rule, heatMap, target } = scene;
  const breaks = new Map(found.breaks.map((gap) => [gap.offset, gap]));
  const drawn = ({ offset, mark, confidence, origin }: Insertion): DrawnMark => {
    const gap = isPaired(mark) ? undefined : breaks.get(offset);
    const ofCurrentPair =
      target?.type === 'pair' &&
      target.pair.kind !== 'name' &&
      offset === (isOpening(mark) ? target.pair.from : target.pair.to);
    const className = classes(
      'mark',
      origin === 'person' && 'confirmed',
      origin === 'edition' && 'borrowed',
      origin === 'model' && isDraft(desk, offset + Number(isOpening(mark))) && 'draft',
      !gap && 'paired',
      desk.lit && target && isWithin(desk.lit, offset, mark) && 'lit',
      (gap ? isDoubtful(gap, true, rule) : isDoubtfulSpan({ confidence }, 'pairs', rule)) && 'doubtful',
      (gap ? isCurrent(scene, offset) : ofCurrentPair) && 'current',
      gap && desk.changed.has(offset) && 'changed',
    );
    const plain = {
      offset,
      text: mark,
      className,
      percent: origin === 'model' ? percentOf(confidence * (gap?.sway ? gap.markConfidence : 1)) : undefined,
    };
    return gap && heatMap && origin === 'model' ? heated(plain, surenessOf(gap, true, rule)) : plain;
  };
  const signs = found.declined.flatMap((gap) => {
    const { offset, origin, confidence } = gap;
    const state = classes(
      origin === 'person' && !desk.decided.isConfirmed(offset) && 'confirmed',
      isDoubtful(gap, false, rule) && 'doubtful',
      desk.changed.has(offset) && 'changed',
    );
    const sign = {
      offset,
      text: '',
      className: `mark no-break ${state}`,
      percent: origin === 'model' ? percentOf(confidence) : undefined,
    };
    if (heatMap && origin === 'model' && 1 - confidence < HEAT_LEVELS[1]) return heated(sign, 1 - confidence);
    return state ? sign : [];
  });
  return [...signs, ...addedMarks(desk, scene.span).map(drawn)];
}

/** The writer's own marks are tinted: a widget or padding would spoil the joining of letters. */
function verdictTints(scene: Scene): Tint[] {
  const { desk, found, rule, heatMap } = scene;
  const tint = (gap: Gap, isBreak: boolean): Tint[] => {
    const written = gap.origin === 'source' && writtenMark(desk.content.source, gap);
    if (!written) return [];
    const isSettled = found.settled.has(gap.offset);
    const className = classes(
      'candidate',
      isBreak ? 'sentence-marker' : 'phrase-marker',
      isSettled && 'confirmed',
      !isSettled && isDoubtful(gap, isBreak, rule) && 'doubtful',
      isCurrent(scene, gap.offset) && 'current',
    );
    const plain = { ...written, className, percent: percentOf(gap.confidence) };
    return [heatMap ? heated(plain, surenessOf(gap, isBreak, rule)) : plain];
  };
  return [
    ...found.breaks.flatMap((gap) => tint(gap, true)),
    ...found.declined.flatMap((gap) => tint(gap, false)),
  ];
}

function findingAnnotations({ desk, span, found, target }: Scene): Annotations {
  const [marks, tints]: [DrawnMark[], Tint[]] = [[], []];
  for (const { from, to, replacement, confidence } of found.findings) {
    const current =
      target?.type === 'finding' && target.finding.from === from && target.finding.to === to && 'current';
    const percent = percentOf(confidence);
    const className = classes('finding', current, isDraft(desk, to) && 'draft');
    if (from < to) tints.push({ from, to, className, percent });
    else
      marks.push({
        offset: to,
        text: '',
        proposal: replacement,
        className: `mark ${className}`,
        percent,
      });
  }
  for (const pair of found.offered) {
    const className = classes(
      'mark finding',
      target?.type === 'pair' && isSamePlace(target.pair, pair) && 'current',
      isDraft(desk, pair.to) && 'draft',
    );
    const [opening, closing] = pairMarks(pair, desk.content.style);
    const proposed = { text: '', className, percent: percentOf(pair.confidence) };
    marks.push(
      { ...proposed, offset: pair.from, proposal: opening },
      { ...proposed, offset: pair.to, proposal: closing },
    );
  }
  for (const { from, to } of decisionsOn(desk.content.decisions, span).filter(isOfType('dismissal')))
    if (from < to) tints.push({ from, to, className: 'dismissed' });
  return { marks, tints };
}

function cursorTints({ desk, target }: Scene): Tint[] {
  if (!target || target.type === 'finding') return [];
  if (target.type !== 'gap')
    return desk.reviewing ? [{ ...spanOfTarget(target), className: 'selected' }] : [];
  const { stop, gap, isBreak, offset } = target;
  const { addsMarks } = rulesOf(desk);
  // A mark that is drawn or tinted shows the cursor itself.
  const isOnMark = addsMarks ? isBreak && gap?.origin !== 'source' : gap?.origin === 'source';
  if (!stop || isOnMark || !(addsMarks || desk.reviewing)) return [];
  return [{ from: stop.from, to: offset, className: classes('cursor', addsMarks && !isBreak && 'vacant') }];
}

/** Where a witness has more characters, or the base text had, the one before them is tinted. */
function collationTints({ desk, span }: Scene): Tint[] {
  const tints = (places: readonly Span[], className: string): Tint[] =>
    places
      .filter(({ from, to }) => from <= span.to && to >= span.from)
      .map(({ from, to }) => {
        if (from < to) return { from, to, className };
        const isAstral = (desk.content.source.codePointAt(to - 2) ?? 0) > 0xffff;
        return { from: to - 1 - Number(isAstral), to, className: `${className} after` };
      });
  return [...tints(desk.variants, 'variant'), ...tints(desk.decided.ofType('emendation'), 'emended')];
}

/** The character is hung on its code's last letter, which no other tint can cut in two. */
function codeTints(source: string, runs: readonly Run[]): Tint[] {
  return runs
    .filter((run) => run.code && run.reads !== UNKNOWN_CHARACTER)
    .flatMap(({ from, to, reads }) => {
      const last = to - 1 - Number((source.codePointAt(to - 2) ?? 0) > 0xffff);
      const hung = { from: last, to, className: 'resolved', reads };
      return to - from > 2 ? [{ from, to, className: 'code' }, hung] : hung;
    });
}

function matchTints({ matches, selection }: SessionState, span: Span): Tint[] {
  const first = firstIndex(matches.length, (index) => matches[index].to > span.from);
  const last = firstIndex(matches.length, (index) => matches[index].from >= span.to);
  const { from } = spanOf(selection);
  return matches
    .slice(first, last)
    .map((match) => ({ ...match, className: classes('match', match.from === from && 'current') }));
}

/** `target` is shown as the place being worked on. */
export function annotate(
  desk: SessionState,
  preferences: Preferences,
  span: Span,
  target?: Target,
): Annotations {
  const { addsMarks } = rulesOf(desk);
  const found = shownAround(desk, span);
  const scene = { desk, span, found, rule: doubtRuleOf(desk), heatMap: preferences.heatMap, target };
  const { markup, notes, runs } = outlineOf(
    blocksAt(desk.blocks, { from: span.from - OVERHANG, to: span.to }),
  );
  const findings = findingAnnotations(scene);
  const inNote = (offset: number): boolean =>
    (notes.at(firstIndex(notes.length, (index) => notes[index].to >= offset))?.from ?? offset) < offset;

  const showsNames = preferences.typesetting.names || scene.rule.counts.includes('names');
  const opens = ({ text, proposal }: DrawnMark): number => Number(isOpening(proposal ?? text));

  const marks = [
    ...(addsMarks ? addedAnnotations(scene) : []),
    ...findings.marks,
    ...paragraphSigns(desk.content, found, span),
  ]
    .filter(({ offset, text, proposal }) => isWithin(span, offset, proposal ?? text))
    .map((mark) =>
      inNote(mark.offset + Number(isOpening(mark.text)))
        ? { ...mark, className: `${mark.className} note` }
        : mark,
    )
    .sort((a, b) => a.offset - b.offset || opens(a) - opens(b));
  const tints: Tint[] = [
    ...markup.map(({ from, to }) => ({ from, to, className: 'markup' })),
    ...notes.map(({ from, to }) => ({ from, to, className: 'note' })),
    ...(desk.lit && target ? [{ ...desk.lit, className: 'lit' }] : []),
    ...(showsNames ? nameTints(desk.content.source, found, runs, scene.rule) : []),
    ...codeTints(desk.content.source, runs),
    ...collationTints(scene),
    ...noteTints(desk, span),
    ...matchTints(desk, span),
    ...findings.tints,
    ...(addsMarks ? [] : verdictTints(scene)),
    ...cursorTints(scene),
  ];
  return {
    marks,
    tints: tints
      .map((tint) => ({ ...tint, from: Math.max(tint.from, span.from), to: Math.min(tint.to, span.to) }))
      .filter(({ from, to }) => from < to),
  };
}
