import { surveyChinese } from '../../chinese/input/survey.ts';
import { runsIn, runsOf } from '../../formats/edition/runs.ts';
import { isTooLong, readSource, sampleText, type Layout } from '../../formats/index.ts';
import { publishedCharacters } from '../../formats/read/characters/published.ts';
import { proseOf } from '../../formats/read/read.ts';
import { restructure, shapesLayout } from '../../formats/read/restructure.ts';
import type { Decision, Dismissal } from '../../text/decision.ts';
import type { Language } from '../../text/language.ts';
import { firstIndex, overlapping, type Span } from '../../text/span.ts';
import type { Survey } from '../../text/survey.ts';
import { neighbourOf } from '../../urdu/input/identify.ts';
import { surveyUrdu } from '../../urdu/input/survey.ts';
import { type Outline, OUTLINE } from '../analysis.ts';
import { detectLanguage } from '../detect-language.ts';
import { EngineError } from '../error.ts';
import { fingerprintOf, keyOf } from '../hash.ts';
import type { Job } from '../job.ts';
import { movingBy } from '../offsets.ts';
import { chooseCuts } from './cuts.ts';
import { stretchesOf, type Stretch } from './stretch.ts';

export interface PlannedBlock extends Span {
  readonly stretches: readonly Stretch[];
}

/** A source, read and cut into blocks. Of the decisions, only those on structure, paragraphs and spelling bear on it. */
export interface Plan {
  readonly source: string;
  readonly language: Language;
  readonly layout: Layout & Outline;
  readonly blocks: readonly PlannedBlock[];
}

const SURVEYS: Record<Language, Survey> = { lzh: surveyChinese, ur: surveyUrdu };

const dismissesSpelling = (decision: Decision): decision is Dismissal =>
  decision.type === 'dismissal' && decision.kind === 'spelling';

export const bearsOnPlan = (decision: Decision): boolean =>
  shapesLayout(decision) || dismissesSpelling(decision);

const NEIGHBOURS = { fa: 'Persian', ar: 'Arabic', ps: 'Pashto', sd: 'Sindhi', ku: 'Kurdish', ug: 'Uyghur' };

function languageOf({ source, language, reading }: Job): Language {
  // Blank text has no script, and the same empty result in either language.
  if (language || !/\S/.test(source)) return language ?? 'lzh';
  const sample = sampleText(source, reading);
  // A sample may fall within a long picture or listing, whose markup it then lacks.
  const found = detectLanguage(sample) ?? detectLanguage(proseOf(source, reading));
  if (found) return found;
  const neighbour = neighbourOf(sample);
  throw new EngineError('unknown-script', neighbour && `It reads as ${NEIGHBOURS[neighbour]}.`);
}

/** The starts of the stretches that lie within no other, as a note lies within its host. */
function outerStarts(stretches: readonly Stretch[]): number[] {
  const starts: number[] = [];
  let reached = 0;
  for (const { from, to } of stretches) {
    if (from >= reached) starts.push(from);
    reached = Math.max(reached, to);
  }
  return starts;
}

/** The items of a list in order of position that start in `span`. */
function startingIn<Item>(items: readonly Item[], startOf: (item: Item) => number, span: Span): Item[] {
  const indexAt = (offset: number): number =>
    firstIndex(items.length, (index) => startOf(items[index]) >= offset);
  return items.slice(indexAt(span.from), indexAt(span.to));
}

export function planJob(job: Job): Plan {
  const { source } = job;
  if (isTooLong(source)) throw new EngineError('too-long');
  const language = languageOf(job);
  const layout = restructure(source, readSource(source, language, job.reading), job.decisions);
  const inOrder = layout.passages
    .flatMap((passage) => stretchesOf(source, passage, language))
    .sort((a, b) => a.from - b.from);
  const dismissedSpellings = job.decisions
    ?.filter(dismissesSpelling)
    .map(({ from, to }) => source.slice(from, to));
  const stretches = SURVEYS[language](inOrder, {
    source,
    passages: layout.passages,
    plain: layout.plain,
    dismissedSpellings,
  });
  const cuts = chooseCuts(source, outerStarts(stretches));
  const blocks = cuts.slice(1).map((to, index) => {
    const span = { from: cuts[index], to };
    return { ...span, stretches: startingIn(stretches, ({ from }) => from, span) };
  });
  const atoms = layout.passages
    .flatMap(({ pieces }) => pieces.filter(({ reads }) => reads !== undefined))
    .sort((a, b) => a.from - b.from);
  const ends = layout.passages
    .flatMap(({ role, pieces }) => pieces.slice(-1).map(({ to }) => ({ offset: to, role })))
    .sort((a, b) => a.offset - b.offset);
  return { source, language, layout: { ...layout, atoms, ends, runs: runsOf(source, layout) }, blocks };
}

/** `planJob`, with the source's codes looked up in the published tables. */
export async function planWithTables(job: Job): Promise<Plan> {
  const published = await publishedCharacters(job.source, job.reading?.normalise);
  return planJob({ ...job, reading: { ...job.reading, published } });
}

/** The block's share of the layout, counted from its start. A span that crosses its edge is cut there. */
export function outlineAt({ layout }: Plan, block: PlannedBlock): Outline {
  const clip = (spans: readonly Span[]): Span[] =>
    overlapping(spans, block).map(({ from, to }) => ({
      from: Math.max(from, block.from),
      to: Math.min(to, block.to),
    }));
  const landmarks = startingIn(layout.landmarks, ({ offset }) => offset, block);
  const ends = startingIn(layout.ends, ({ offset }) => offset - 1, block);
  const [markup, notes, atoms] = [layout.markup, layout.notes, layout.atoms].map(clip);
  return OUTLINE.map(
    { markup, notes, atoms, ends, runs: runsIn(layout.runs, block), landmarks },
    movingBy(-block.from),
  );
}

/** Each place where the stretch's characters stop following one another in the source. */
function jumps({ starts, ends }: Stretch, origin: number): number[] {
  const found: number[] = [];
  for (let index = 0; index < starts.length; index++) {
    if (starts[index] !== ends[index - 1] || ends[index] !== starts[index] + 1) {
      found.push(index, starts[index] - origin, ends[index] - origin);
    }
  }
  return found;
}

/** Equal for two blocks with the same text and layout, wherever they stand. */
export function textKeyOf(plan: Plan, block: PlannedBlock): string {
  const stretches = block.stretches.map((one) => [
    one.role,
    one.whole,
    one.names,
    one.wantsParagraphs,
    one.introducesVerse,
    one.isCutShort,
    one.hasBlanks,
    one.isLeftAlone,
    one.isAmidFinished,
    one.context,
    fingerprintOf(one.text),
    one.core,
    jumps(one, block.from),
  ]);
  return keyOf([plan.language, stretches, outlineAt(plan, block)]);
}
