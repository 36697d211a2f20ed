import { shapesLayout } from '../../formats/restructure.ts';
import type { Inspection } from '../../text/inspection.ts';
import type { Analysis, Block, Outline } from '../analysis.ts';
import { keyOf } from '../hash.ts';
import type { Job, LanguageSettings } from '../job.ts';
import type { Models } from './models.ts';
import { moveDecision } from '../offsets.ts';
import { outlineAt, planJob, textKeyOf, type Plan } from '../planning/plan.ts';
import { inspectTasks, runTasks, tasksOf, type Task } from '../planning/task.ts';

export interface BlockSummary extends Pick<Block, 'from' | 'to' | 'key' | 'textKey'> {
  /** How much there is to read, leaving out markup. */
  readonly size: number;
}

export interface OpenedJob extends Pick<Analysis, 'language' | 'reading'> {
  readonly id: number;
  readonly blocks: readonly BlockSummary[];
  /** The model's own values for the settings that a job leaves out. */
  readonly defaults: LanguageSettings;
  /** Whether provisional results are allowed and are still the best to be had. */
  readonly isProvisional: boolean;
}

export type BlockResult = Pick<Block, 'segmentation' | 'provisional'>;

/** An object's entries in a fixed order, so that equal objects get equal keys. */
const canonical = (value: object = {}): unknown =>
  Object.entries(value)
    .filter(([, field]) => field !== undefined)
    .sort(([a], [b]) => (a < b ? -1 : 1));

/** Holds plans and models. It does only what it is asked, so `analyse` sets the order and can stop. */
export class Service {
  private readonly jobs = new Map<number, { plan: Plan; tasks: Task[]; settings: LanguageSettings }>();
  private nextId = 0;
  private lastPlan?: { readonly options: string; readonly plan: Plan; readonly textKeys: string[] };

  /** `salt` goes into every key: it names whatever else a result depends on, such as the code. */
  constructor(
    private readonly models: Models,
    private readonly salt = '',
  ) {}

  /** Reads a job and names its blocks. It is held until `close`. */
  async open(job: Job, mayBeProvisional = false): Promise<OpenedJob> {
    const { plan, textKeys } = this.plan(job);
    const { language } = plan;
    const settings = job.settings ?? {};
    const [manifest, modelKey, isProvisional] = await Promise.all([
      this.models.manifest(language),
      this.models.key(language),
      mayBeProvisional && this.models.isPartial(language),
    ]);
    // Even if every block is cached, the first decision will need the model. A failure is reported then.
    this.models.segmenter(language, mayBeProvisional).catch(() => undefined);

    const tasks = tasksOf(plan, job.decisions);
    const shared = keyOf([this.salt, modelKey, canonical(settings[language])]);
    const blocks = tasks.map(({ from, to, stretches, decisions }, index) => ({
      from,
      to,
      size: stretches.reduce((sum, { text }) => sum + text.length, 0),
      textKey: textKeys[index],
      key: keyOf([
        shared,
        textKeys[index],
        decisions.map((decision) => canonical(moveDecision(decision, -from))),
      ]),
    }));
    const id = this.nextId++;
    this.jobs.set(id, { plan, tasks, settings });
    return {
      id,
      language,
      reading: plan.layout.reading,
      blocks,
      defaults: { [language]: manifest.settings },
      isProvisional,
    };
  }

  async outlines(id: number, blocks: readonly number[]): Promise<Outline[]> {
    const { plan } = this.job(id);
    return blocks.map((index) => outlineAt(plan, plan.blocks[index]));
  }

  async segment(id: number, blocks: readonly number[], mayBeProvisional = false): Promise<BlockResult[]> {
    const { plan, tasks, settings } = this.job(id);
    const chosen = blocks.map((index) => tasks[index]);
    const { language } = plan;
    const { segmenter, provisional } = await this.models.segmenter(language, mayBeProvisional);
    const results = await runTasks(segmenter, chosen, settings[language] ?? {});
    return results.map((segmentation) => ({ segmentation, ...(provisional && { provisional }) }));
  }

  async close(id: number): Promise<void> {
    this.jobs.delete(id);
  }

  async inspect(job: Job, offset: number): Promise<Inspection | undefined> {
    const { plan } = this.plan(job);
    const { segmenter } = await this.models.segmenter(plan.language, true);
    return inspectTasks(segmenter, tasksOf(plan, job.decisions), offset, job.settings?.[plan.language] ?? {});
  }

  private job(id: number): { plan: Plan; tasks: Task[]; settings: LanguageSettings } {
    const job = this.jobs.get(id);
    if (!job) throw new Error(`Job ${id} is not open.`);
    return job;
  }

  /** Most decisions, and any new setting, leave the passages as they were, so the source is not read again. */
  private plan(job: Job): { plan: Plan; textKeys: string[] } {
    const options = JSON.stringify([job.language, job.reading, job.decisions?.filter(shapesLayout)]);
    if (this.lastPlan?.plan.source !== job.source || this.lastPlan.options !== options) {
      const plan = planJob(job);
      this.lastPlan = { options, plan, textKeys: plan.blocks.map((block) => textKeyOf(plan, block)) };
    }
    return this.lastPlan;
  }
}
