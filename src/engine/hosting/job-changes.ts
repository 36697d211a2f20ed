// Every key gives the worker a new job: a book, its decisions, perhaps a witness and a fitted model. Nearly all of that is
// as it was, so the worker holds the last job of each id and is sent only the change.
import { sharedEnds } from '../../text/lists.ts';
import { packDecisions, type PackedDecisions, unpackDecisions } from '../../text/packed-decisions.ts';
import type { Job } from '../job.ts';
import type { Study } from '../references/learnt.ts';
import type { Service } from './service.ts';

export interface JobChange {
  /** The fields that have changed. One that has gone is there as `undefined`. */
  readonly fields: Partial<Job>;
  /** How many of the last decisions stay at each end, and those that go between them. */
  readonly splice: { readonly head: number; readonly tail: number; readonly middle: PackedDecisions };
}

const NO_JOB: Job = { source: '' };

export function changeOfJob(before: Job | undefined = NO_JOB, after: Job): JobChange {
  const names = (Object.keys({ ...before, ...after }) as (keyof Job)[]).filter(
    (name) => name !== 'decisions' && before[name] !== after[name],
  );
  const { decisions = [] } = after;
  const { head, tail } = sharedEnds(before.decisions ?? [], decisions);
  return {
    fields: Object.fromEntries(names.map((name) => [name, after[name]])),
    splice: { head, tail, middle: packDecisions(decisions.slice(head, decisions.length - tail)) },
  };
}

export function changedJob(
  before: Job | undefined = NO_JOB,
  { fields, splice: { head, tail, middle } }: JobChange,
): Job {
  const { decisions: old = [] } = before;
  const decisions = old.slice(0, head).concat(unpackDecisions(middle), old.slice(old.length - tail));
  return { ...before, ...fields, decisions };
}

/** A `Service` for a caller in another thread, who names a job by its id and keeps it current with `update`. */
export class HeldJobService {
  private readonly jobs = new Map<string, Job>();

  constructor(private readonly service: Service) {}

  update(id: string, change: JobChange): void {
    this.jobs.set(id, changedJob(this.jobs.get(id), change));
  }

  open: (id: string, startsWith?: 'first' | 'last') => ReturnType<Service['open']> = (id, startsWith) =>
    this.service.open(this.job(id), startsWith);
  inspect: (id: string, offset: number, stage?: number) => ReturnType<Service['inspect']> = (
    id,
    offset,
    stage,
  ) => this.service.inspect(this.job(id), offset, stage);
  study: (id: string, study: Study) => ReturnType<Service['study']> = (id, study) =>
    this.service.study(this.job(id), study);
  punctuatedText: Service['punctuatedText'] = (...values) => this.service.punctuatedText(...values);
  chineseText: Service['chineseText'] = (...values) => this.service.chineseText(...values);
  outlines: Service['outlines'] = (...values) => this.service.outlines(...values);
  prepare: Service['prepare'] = (...values) => this.service.prepare(...values);
  segment: Service['segment'] = (...values) => this.service.segment(...values);
  close: Service['close'] = (...values) => this.service.close(...values);
  fit: Service['fit'] = (...values) => this.service.fit(...values);

  private job(id: string): Job {
    return this.jobs.get(id) ?? NO_JOB;
  }
}
