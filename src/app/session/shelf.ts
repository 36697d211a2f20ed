// The juan of the open book that are not on the desk. Each is read when it is first wanted, and then keeps its marks and its undo.
import pLimit from 'p-limit';
import { type Content, jobChanges, jobOf } from '../../desk/content/content.ts';
import { type Desk, isBlank } from '../../desk/state.ts';
import { apply, nextStep, receive, released, type Transaction, type Travel } from '../../desk/transaction.ts';
import { isSame, type Summary, withoutPosition } from '../../documents/document.ts';
import { DocumentStore } from '../../documents/documents.ts';
import type { Analysis } from '../../engine/analysis.ts';
import type { Job } from '../../engine/job.ts';
import { shapesLayout } from '../../formats/read/restructure.ts';
import { JointSteps } from './joint-steps.ts';
import type { Session } from './session.ts';
import { hasDraftMarks } from './state.ts';

export interface Juan {
  readonly id: string;
  readonly title: string;
  readonly desk: Desk;
}

/** A juan's desk, and the stored version that it shows. */
interface Shelved {
  readonly modified: number;
  readonly desk: Desk;
  /** What its layout, and any results that it has, were made from. */
  readonly job: Job;
  readonly isMarked?: boolean;
}

export interface ShelfParts {
  readonly session: Session;
  readonly documents: Pick<DocumentStore, 'opened' | 'open' | 'read' | 'edit'>;
  /** The open book's juan that have not been deleted, in order; or else the open document alone. */
  summaries(): Promise<readonly Summary[]>;
}

/** Finds a juan's marks. */
export type Marker = (id: string, job: Job, previous?: Analysis) => Promise<Analysis>;

export interface Browsing {
  /** Left out, each juan has its layout, and marks only if it happens to have them. */
  readonly mark?: Marker;
  readonly signal?: AbortSignal;
  readonly onProgress?: (done: number, total: number) => void;
}

/** Reading a book's juan holds the page for no longer than this at a time. */
const SLICE_MS = 12;

const isLaidOutAlike = (a: Job, b: Job): boolean =>
  jobChanges(a, b).every((field) =>
    field === 'decisions'
      ? isSame(a.decisions?.filter(shapesLayout), b.decisions?.filter(shapesLayout))
      : field !== 'source' && field !== 'reading',
  );

export class Shelf {
  private readonly shelved = new Map<string, Shelved>();
  /** An Undo that is pressed at once must find the change finished. */
  private readonly inTurn = pLimit(1);
  private readonly joints = new JointSteps();
  private changesUnderWay = 0;

  constructor(private readonly parts: ShelfParts) {}

  /** Whether a change has reached only some of its juan. */
  get isChanging(): boolean {
    return this.changesUnderWay > 0;
  }

  /** Puts a juan on the desk, once any change that is on its way to it has arrived. */
  open(summary: Pick<Summary, 'id' | 'modified'>): Promise<void> {
    return this.inTurn(async () => {
      await this.deskOf(summary).catch(() => undefined);
      await this.parts.documents.open(summary.id);
    });
  }

  /** Keeps the open juan as it is left. */
  putAway(): void {
    const { session, documents } = this.parts;
    const { state } = session;
    const { id, modified } = documents.opened;
    const { analysis } = state;
    const isMarked = state.status === 'done' && analysis !== undefined && !hasDraftMarks(analysis);
    this.shelved.set(id, {
      modified,
      desk: released(state),
      // One that is left before its last edit has been read must be laid out again, but it keeps its undo.
      job: { ...jobOf(state.content, state.shared), source: analysis?.source ?? '' },
      isMarked,
    });
  }

  /** What is known of a juan that is being opened with this content. */
  takeDown(id: string, content: Content): Desk | undefined {
    const { desk } = this.shelved.get(id) ?? {};
    this.shelved.delete(id);
    return desk && isSame(desk.content, content) ? desk : undefined;
  }

  keepOnly(ids: readonly string[]): void {
    for (const id of this.shelved.keys()) if (!ids.includes(id)) this.shelved.delete(id);
    this.joints.keepOnly(ids);
  }

  /** Every juan in order, the open one as it now stands. */
  async *browse({ mark, signal, onProgress }: Browsing = {}): AsyncGenerator<Juan> {
    // A change that is under way must not be seen half made.
    const summaries = await this.inTurn(() => this.parts.summaries());
    let sliceEnds = performance.now() + SLICE_MS;
    for (const [index, summary] of summaries.entries()) {
      signal?.throwIfAborted();
      onProgress?.(index, summaries.length);
      yield {
        id: summary.id,
        title: summary.title || summary.opening,
        desk: await this.deskOf(summary, mark),
      };
      if (performance.now() < sliceEnds) continue;
      await new Promise((resolve) => setTimeout(resolve));
      sliceEnds = performance.now() + SLICE_MS;
    }
  }

  async all(browsing?: Browsing): Promise<Juan[]> {
    const all: Juan[] = [];
    for await (const juan of this.browse(browsing)) all.push(juan);
    return all;
  }

  async deskOf({ id, modified }: Pick<Summary, 'id' | 'modified'>, mark?: Marker): Promise<Desk> {
    const { session, documents } = this.parts;
    if (id === documents.opened.id) return session.state;
    const own = await this.laidOut(id, modified);
    const job = jobOf(own.desk.content, session.state.shared);
    if (!mark || isBlank(own.desk) || (own.isMarked && jobChanges(own.job, job).length === 0))
      return own.desk;
    const analysis = await mark(id, job, own.desk.analysis);
    const desk = receive({ ...own.desk, isPlaced: false }, analysis);
    if (this.shelved.get(id) === own)
      this.shelved.set(id, { ...own, desk, job, isMarked: !hasDraftMarks(analysis) });
    return desk;
  }

  /**
   * Makes a change in each of these juan, as one step of undo. It gives those that were passed over, because
   * they are no longer as they were when the change was worked out.
   */
  change(changes: readonly (readonly [Juan, Transaction])[]): Promise<Juan[]> {
    return this.changing(async () => {
      const { session, documents } = this.parts;
      const isOpen = ([{ id }]: (typeof changes)[number]): boolean => id === documents.opened.id;
      const others = changes.filter((change) => !isOpen(change));
      const joint = others.length > 0 ? Symbol() : undefined;
      const [own, here] = changes.find(isOpen) ?? [];
      const passedOver = own && own.desk.content !== session.state.content ? [own] : [];
      session.carryOut({ ...(passedOver.length === 0 && here), joint });
      if (!joint) return passedOver;
      this.joints.begin(joint, 'redo', documents.opened.id);
      for (const [juan, transaction] of others) {
        const isAsItWas = this.shelved.get(juan.id)?.desk.content === juan.desk.content;
        if (isAsItWas && (await this.carryOut(juan.id, { ...transaction, joint })))
          this.joints.reach(joint, 'redo', juan.id);
        else passedOver.push(juan);
      }
      return passedOver;
    });
  }

  /** The other juan that share a step, and have been changed since. */
  movedOn(joint: symbol, travel: Travel): string[] {
    return this.joints.awaiting(joint, travel).filter((id) => !this.isNext(id, joint, travel));
  }

  /** Undoes or redoes, in the other juan, a step that the open one has just taken. Gives those in which it could not. */
  travel(joint: symbol, travel: Travel): Promise<string[]> {
    const { documents } = this.parts;
    this.joints.begin(joint, travel, documents.opened.id);
    return this.changing(async () => {
      const left: string[] = [];
      // By now another juan may be in sight, and it comes first.
      const rank = (id: string): number => Number(id !== documents.opened.id);
      for (const id of this.joints.awaiting(joint, travel).sort((a, b) => rank(a) - rank(b))) {
        if (!this.joints.isWanted(joint, travel)) return [];
        if (this.isNext(id, joint, travel) && (await this.carryOut(id, { travel })))
          this.joints.reach(joint, travel, id);
        else left.push(id);
      }
      return left;
    });
  }

  private changing<Result>(change: () => Promise<Result>): Promise<Result> {
    this.changesUnderWay++;
    return this.inTurn(change).finally(() => this.changesUnderWay--);
  }

  private isNext(id: string, joint: symbol, travel: Travel): boolean {
    const { session, documents } = this.parts;
    const desk = id === documents.opened.id ? session.state : this.shelved.get(id)?.desk;
    return desk !== undefined && nextStep(desk, travel)?.joint === joint;
  }

  /** A juan with the layout that it now has. It keeps its undo unless another tab has changed it. */
  private async laidOut(id: string, modified: number): Promise<Shelved> {
    const { session, documents } = this.parts;
    const { shared } = session.state;
    const known = this.shelved.get(id);
    const own = known && known.modified >= modified ? known : undefined;
    if (own && isLaidOutAlike(own.job, jobOf(own.desk.content, shared))) return own;
    const saved = own ? { ...own, content: own.desk.content } : await documents.read(id);
    const { unreadDesk } = await import('../../desk/unread.ts');
    const fresh = await unreadDesk(withoutPosition(saved.content), shared);
    const desk = own ? receive(own.desk, fresh.analysis) : fresh;
    const laid = { modified: saved.modified, desk, job: jobOf(desk.content, shared) };
    // Two readers may have asked at once, and both must get the same desk.
    if (this.shelved.get(id) === known) this.shelved.set(id, laid);
    return this.shelved.get(id) ?? laid;
  }

  private async carryOut(id: string, transaction: Transaction): Promise<boolean> {
    const { session, documents } = this.parts;
    if (id === documents.opened.id) {
      session.carryOut(transaction);
      return true;
    }
    const own = this.shelved.get(id);
    if (!own) return false;
    const desk = apply(own.desk, transaction);
    const modified = await documents.edit(id, { ...own, content: own.desk.content }, desk.content);
    if (modified) this.shelved.set(id, { ...own, desk, modified });
    return modified !== undefined;
  }
}
