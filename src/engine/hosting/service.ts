import type { Manifest } from '../../network/manifest.ts';
import { type Decision, movedBy } from '../../text/decision.ts';
import { packDecisions } from '../../text/packed-decisions.ts';
import type { Inspection } from '../../text/inspection.ts';
import type { Language } from '../../text/language.ts';
import type { Segmentation } from '../../text/segmentation.ts';
import { type Analysis, type Block, blocksAt, type Outline } from '../analysis.ts';
import { fingerprintOf, keyOf } from '../hash.ts';
import type { Job, LanguageSettings } from '../job.ts';
import type { Informant, Informed } from '../references/informant.ts';
import type { Learner } from '../references/learner.ts';
import type { Fitted, Habits, Study } from '../references/learnt.ts';
import type { Models } from './models.ts';
import { bearsOnPlan, outlineAt, planWithTables, textKeyOf, type Plan } from '../planning/plan.ts';
import { confirmedBlocks, inspectTasks, runTasks, taskMaker, type Task } from '../planning/task.ts';

export interface BlockSummary extends Pick<Block, 'from' | 'to' | 'key' | 'textKey'> {
  /** How much there is to read, leaving out markup. */
  readonly size: number;
  /** Whether a person has confirmed all of it, so that nothing which a model says there is shown. */
  readonly isConfirmed: boolean;
}

export interface StageState {
  readonly isLoaded: boolean;
  /** How many characters to ask for in one call. It may change on loading, when a backend is chosen. */
  readonly batchSize: number;
}

export interface OpenedJob extends Pick<Analysis, 'language' | 'reading' | 'collation'> {
  readonly id: number;
  readonly blocks: readonly BlockSummary[];
  /** The model's own values for the settings that a job leaves out. */
  readonly defaults: LanguageSettings;
  /** The model's stages, from the quickest to the best. */
  readonly stages: readonly StageState[];
}

/** What is learnt at once, and the texts that the model can then be fitted to. */
export interface Studied {
  readonly habits: Habits;
  readonly texts: readonly string[];
}

interface OpenJob {
  readonly plan: Plan;
  readonly tasks: Task[];
  readonly settings: LanguageSettings;
  readonly fitted?: Fitted;
}

/** An object's entries in a fixed order, so that equal objects get equal keys. */
const canonical = (value: object = {}): unknown =>
  Object.entries(value)
    .filter(([, field]) => field !== undefined)
    .sort(([a], [b]) => (a < b ? -1 : 1));

/** A block's decisions, in a form that is short and that does not change when the block moves. */
function relativeTo(start: number, decisions: readonly Decision[]): unknown {
  const { sorts, numbers } = packDecisions(decisions);
  return [
    sorts.map((sort) => canonical(movedBy(sort, -start))),
    fingerprintOf(numbers.map((number, index) => (index % 3 === 0 ? number : number - start))),
  ];
}

/** Holds plans and models. It does only what it is asked, so `analyse` sets the order and can stop. */
export class Service {
  private readonly jobs = new Map<number, OpenJob>();
  private nextId = 0;
  /** These two are loaded when first needed, so that the first marks do not wait for their code. */
  private informant?: Promise<Informant>;
  private learner?: Promise<Learner>;
  private lastInspected?: string;
  private lastPlan?: { readonly options: string; readonly plan: Plan; readonly textKeys: string[] };

  /** `salt` goes into every key: it names whatever else a result depends on, such as the code. */
  constructor(
    private readonly models: Models,
    private readonly salt = '',
    private readonly onFitting?: (share: number) => void,
  ) {}

  /** Reads a job and names its blocks. It is held until `close`, and the stage that it `startsWith` begins to load. */
  async open(job: Job, startsWith: 'first' | 'last' = 'last'): Promise<OpenedJob> {
    const { plan, textKeys } = await this.plan(job);
    const { language } = plan;
    const settings = job.settings ?? {};
    const [stages, modelKey] = await Promise.all([this.models.stages(language), this.models.key(language)]);
    const lastStage = stages.length - 1;
    // Even if every block is cached, the first decision will need the model. A failure is reported then.
    this.models.segmenter(language, startsWith === 'last' ? lastStage : 0).catch(() => undefined);

    const informed = await this.inform(job, plan, textKeys);
    const tasks = informed.blocks.map(taskMaker(plan, job.decisions));
    const fitted = job.learnt?.fitted?.model === modelKey ? job.learnt.fitted : undefined;
    const [shipped, latest] = [modelKey, fitted?.key ?? modelKey].map((model) =>
      keyOf([this.salt, model, canonical(settings[language])]),
    );
    // Learning changes nothing that is shown of confirmed text, so a book's read part is not run again for it.
    const isConfirmed = confirmedBlocks(plan, job.decisions);
    const blocks = tasks.map(({ from, to, stretches, decisions }, index) => ({
      from,
      to,
      size: stretches.reduce((sum, { text }) => sum + text.length, 0),
      isConfirmed: isConfirmed[index],
      textKey: textKeys[index],
      key: keyOf([
        isConfirmed[index] ? ['confirmed', shipped] : [latest, informed.keys[index]?.learnt],
        textKeys[index],
        informed.keys[index]?.given,
        relativeTo(from, decisions),
      ]),
    }));
    const id = this.nextId++;
    this.jobs.set(id, { plan, tasks, settings, fitted });
    return {
      id,
      language,
      reading: plan.layout.reading,
      collation: informed.collation,
      blocks,
      defaults: { [language]: stages[lastStage].settings },
      stages: stages.map((manifest, stage) => this.stateOf(language, stage, manifest)),
    };
  }

  async outlines(id: number, blocks: readonly number[]): Promise<Outline[]> {
    const { plan } = this.job(id);
    return blocks.map((index) => outlineAt(plan, plan.blocks[index]));
  }

  /** Loads a stage if it can, downloading it if need be. */
  async prepare(id: number, stage: number): Promise<StageState> {
    const { language } = this.job(id).plan;
    await this.models.segmenter(language, stage).catch(() => undefined);
    return this.stateOf(language, stage, (await this.models.stages(language))[stage]);
  }

  async segment(id: number, blocks: readonly number[], stage: number): Promise<Segmentation[]> {
    const { plan, tasks, settings, fitted } = this.job(id);
    const segmenter = await this.models.segmenter(plan.language, stage, fitted);
    const chosen = blocks.map((index) => tasks[index]);
    return runTasks(segmenter, chosen, settings[plan.language] ?? {});
  }

  async close(id: number): Promise<void> {
    this.jobs.delete(id);
  }

  /** What a stage believes at an offset: the last stage, unless an earlier one is named. */
  async inspect(job: Job, offset: number, stage?: number): Promise<Inspection | undefined> {
    const { plan, textKeys } = await this.plan(job);
    const { blocks } = await this.inform(job, plan, textKeys);
    const { language } = plan;
    const chosen = Math.min(stage ?? Infinity, (await this.models.stages(language)).length - 1);
    const segmenter = await this.models.segmenter(language, chosen, job.learnt?.fitted);
    const tasks = blocksAt(blocks, { from: offset, to: offset }).map(taskMaker(plan, job.decisions));
    const settings = job.settings?.[language] ?? {};
    const inspection = await inspectTasks(segmenter, tasks, offset, settings);
    // A decision here is likely next. A slow stage answers it in time only if it remembers the rest of the block.
    const place = `${job.learnt?.fitted?.key} ${plan.source.length} ${tasks.at(0)?.from}`;
    if (stage && place !== this.lastInspected) runTasks(segmenter, tasks, settings).catch(() => undefined);
    if (stage) this.lastInspected = place;
    return inspection;
  }

  /** What of a document a writer or a person has punctuated, in the form that `Job.like` and a lesson take. */
  async punctuatedText(job: Job, isJudou = false): Promise<string> {
    const { punctuatedText } = await import('../references/settled.ts');
    return punctuatedText(
      await planWithTables({ ...job, language: job.language ?? 'lzh' }),
      job.decisions,
      isJudou,
    );
  }

  /** A text with no punctuation, in the form that `Job.like` takes. */
  async chineseText(job: Job): Promise<string> {
    const { chineseText } = await import('../references/settled.ts');
    return chineseText(await planWithTables({ ...job, language: 'lzh' }));
  }

  /** Learns what it quickly can from a job's decisions and from a supplied text. */
  async study(job: Job, study: Study): Promise<Studied> {
    const { lessonOf } = await import('../references/settled.ts');
    const lesson = lessonOf((await this.plan(job)).plan, job.decisions, study);
    return { habits: await (await this.loadLearner()).habits(lesson), texts: lesson.texts };
  }

  /** Takes seconds. It gives nothing if there is too little text. */
  async fit(texts: readonly string[], onProgress = this.onFitting): Promise<Fitted | undefined> {
    return (await this.loadLearner()).fit(texts, onProgress);
  }

  private stateOf(language: Language, stage: number, { shape }: Manifest): StageState {
    return { isLoaded: this.models.isLoaded(language, stage), batchSize: this.models.host.batchSize(shape) };
  }

  private loadLearner(): Promise<Learner> {
    return (this.learner ??= import('../references/learner.ts').then(
      ({ Learner }) => new Learner(this.models),
    ));
  }

  private async inform(job: Job, plan: Plan, textKeys: readonly string[]): Promise<Informed> {
    if (plan.language !== 'lzh' || !(job.glossary || job.like || job.learnt))
      return { blocks: plan.blocks, keys: [] };
    this.informant ??= import('../references/informant.ts').then(({ Informant }) => new Informant());
    return (await this.informant).inform(job, plan, textKeys);
  }

  private job(id: number): OpenJob {
    const job = this.jobs.get(id);
    if (!job) throw new Error(`Job ${id} is not open.`);
    return job;
  }

  /** Most decisions, and any new setting, leave the passages as they were, so the source is not read again. */
  private async plan(job: Job): Promise<{ plan: Plan; textKeys: string[] }> {
    const options = JSON.stringify([job.language, job.reading, job.decisions?.filter(bearsOnPlan)]);
    if (this.lastPlan?.plan.source !== job.source || this.lastPlan.options !== options) {
      const plan = await planWithTables(job);
      this.lastPlan = { options, plan, textKeys: plan.blocks.map((block) => textKeyOf(plan, block)) };
    }
    return this.lastPlan;
  }
}
