import type { Content } from '../desk/content/content.ts';
import {
  changedFields,
  DAYS_KEPT,
  differ,
  newDocument,
  newId,
  summarise,
  type DocumentContent,
  type SavedDocument,
  type Summary,
} from './document.ts';
import { isBlank, needsWriting, writeDraft, type Draft } from './drafts.ts';
import { StorageError, type StorageFault } from './error.ts';
import { migrate, toStored, type StoredDocument } from './migrations.ts';
import type { Storage } from './storage.ts';

export interface DocumentsState {
  readonly id: string;
  readonly title: string;
  /** `failed` lasts until everything in memory has been written. */
  readonly status: 'blank' | 'saving' | 'saved' | 'failed';
  readonly fault?: StorageFault;
}

/** `followed` is the same document as before, as another tab has saved it. */
export type OpenCause = 'opened' | 'followed';

export interface DocumentsListener {
  /** The editor must now show this, and must not report it back as a change. */
  onOpen(content: DocumentContent, cause: OpenCause, id: string): void;
  onState(state: DocumentsState): void;
  /** Something was written that other tabs should hear of. */
  onWrite(): void;
  /** Another tab had changed the document, so this tab's version was saved beside it. */
  onFork(): void;
  /** Another tab has deleted the open document, and a blank one has taken its place. */
  onDeleted(saved: SavedDocument): void;
}

/** Counted from the first change, not the last, so that steady typing is saved too. A book costs more to write. */
const saveDelayMs = ({ source }: DocumentContent): number => (source.length > 100_000 ? 400 : 100);
const RETRY_MS = 5000;
const DAY_MS = 86_400_000;

/** One tab's documents: the open one, those in storage, and those that storage would not take. */
export class DocumentStore {
  private current: Draft = { saved: newDocument() };
  /** The open draft, and any other that is not yet written. */
  private readonly drafts = new Set([this.current]);
  private fault?: StorageFault;
  private timer?: ReturnType<typeof setTimeout>;
  private writing: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly storage: Storage,
    private readonly listener: DocumentsListener,
  ) {}

  get opened(): SavedDocument {
    return this.current.saved;
  }

  get unwritten(): Draft[] {
    return [...this.drafts].filter(needsWriting);
  }

  /** Reopens a document, or failing that perhaps the latest, unless the person has begun another meanwhile. */
  async start(id: string | undefined, orLatest: boolean): Promise<void> {
    const first = this.current;
    try {
      const entries = await this.storage.use((database) => database.list());
      const latest = entries.filter(({ deleted }) => !deleted).sort((a, b) => b.modified - a.modified);
      const last = latest.find((entry) => entry.id === id) ?? (orLatest ? latest[0] : undefined);
      const draft = last && (await this.load(last.id));
      if (draft && this.current === first && isBlank(first)) this.show(draft);
      for (const { id, deleted = Infinity } of entries) {
        if (Date.now() - deleted > DAYS_KEPT * DAY_MS) await this.erase(id);
      }
    } catch (error) {
      this.fault = StorageError.from(error).fault;
    }
    this.report();
  }

  change(patch: Partial<DocumentContent>): void {
    const { saved } = this.current;
    const content = { ...saved.content, ...patch };
    const fields = changedFields(saved.content, content);
    if (fields.length === 0) return;
    const edited = fields.some((field) => field !== 'position');
    // No two versions share a time, which is how a rescue note names the ones that it fits.
    const modified = edited ? Math.max(Date.now(), saved.modified + 1) : saved.modified;
    this.current.saved = { ...saved, content, modified };
    this.timer ??= setTimeout(() => void this.flush(), saveDelayMs(content));
    if (edited) this.report('saving');
  }

  /** Writes all that is unsaved, and tells whether that worked. */
  flush(): Promise<boolean> {
    clearTimeout(this.timer);
    this.timer = undefined;
    const done = this.writing.then(() => this.writeDrafts());
    this.writing = done;
    return done;
  }

  create(content?: Partial<DocumentContent>, title?: string): void {
    this.show({ saved: newDocument(content, title) });
  }

  /** Adds documents without opening any, and gives their ids. */
  add(documents: readonly { content: Content; title: string }[]): string[] {
    const added = documents.map(({ content, title }) => newDocument(content, title));
    for (const saved of added) this.drafts.add({ saved });
    void this.flush();
    return added.map(({ id }) => id);
  }

  /** Changes a document that is not open, unless it is no longer as it was `known`. Gives its new time. */
  async edit(
    id: string,
    known: { readonly modified: number; readonly content: Content },
    content: Content,
  ): Promise<number | undefined> {
    const draft = await this.find(id);
    const { modified, content: stored } = draft.saved;
    // A change that is taken back before the next save is never written, and nor is its time.
    const hasChanged = modified !== known.modified && differ(stored, { ...known.content, position: 0 });
    if (draft === this.current || hasChanged) return undefined;
    draft.saved = {
      ...draft.saved,
      content: { ...content, position: Math.min(stored.position, content.source.length) },
      modified: Math.max(Date.now(), modified + 1),
    };
    this.drafts.add(draft);
    this.timer ??= setTimeout(() => void this.flush(), saveDelayMs(draft.saved.content));
    this.report('saving');
    return draft.saved.modified;
  }

  async open(id: string): Promise<void> {
    if (id === this.opened.id) return;
    this.show(await this.find(id));
  }

  /** A document as it now stands, without opening it. */
  async read(id: string): Promise<SavedDocument> {
    return (await this.find(id)).saved;
  }

  /** Takes up what another tab has done to the open document, unless this one has changes of its own. */
  async refresh(): Promise<void> {
    await this.writing;
    const draft = this.current;
    const { base } = draft;
    if (!base) return;
    const entry = await this.storage.use((database) => database.entry(base.saved.id));
    const changed = entry && !entry.deleted && entry.revision !== base.revision;
    const newer = changed ? await this.load(entry.id) : undefined;
    const edited = differ(base.saved.content, draft.saved.content) || base.saved.title !== draft.saved.title;
    if (draft !== this.current || draft.base !== base || edited) return;
    if (newer) return this.replace(newer);
    if (entry?.deleted) {
      this.replace({ saved: newDocument() });
      return this.listener.onDeleted(draft.saved);
    }
    // With no entry, the browser has cleared the site's storage, and all must be written again.
    draft.base = entry && { ...base, saved: { ...base.saved, title: entry.title } };
    draft.saved = { ...draft.saved, title: entry?.title ?? draft.saved.title };
    await this.flush();
  }

  /** Newest first. When storage cannot be read, only what is in memory. */
  async list(): Promise<Summary[]> {
    await this.flush();
    const stored = await this.storage.use((database) => database.list()).catch(() => []);
    const unsaved = this.unsaved().map(summarise);
    const others = stored.filter(({ id }) => !unsaved.some((own) => own.id === id));
    return [...unsaved, ...others].sort((a, b) => b.modified - a.modified);
  }

  async rename(id: string, title: string): Promise<void> {
    const draft = this.draft(id);
    if (draft) draft.saved = { ...draft.saved, title };
    else await this.amend(id, { title });
    this.report();
    await this.flush();
  }

  /** Moves a document among the deleted ones, and gives the way to undo that. */
  async remove(id: string): Promise<() => Promise<void>> {
    await this.flush();
    const draft = this.draft(id);
    if (!draft || draft.base) await this.amend(id, { deleted: Date.now() });
    if (draft === this.current) this.replace({ saved: newDocument() });
    else if (draft) this.drafts.delete(draft);
    await this.flush();
    return async () => {
      if (!draft || draft.base) await this.undelete(id);
      if (draft && isBlank(this.current)) this.show(draft);
      else if (draft && !this.draft(id)) this.drafts.add(draft);
      await this.flush();
    };
  }

  undelete(id: string): Promise<void> {
    return this.amend(id, { deleted: undefined });
  }

  erase(id: string): Promise<void> {
    return this.storage.use((database) => database.erase(id));
  }

  /** What a backup holds. Stored documents go as they are, so that one this release cannot open is not left out. */
  async everything(): Promise<StoredDocument[]> {
    const ids = (await this.list()).filter(({ deleted }) => !deleted).map(({ id }) => id);
    const all: StoredDocument[] = [];
    for (const id of ids) {
      const draft = this.draft(id);
      const own = draft && (needsWriting(draft) || !this.storage.ready);
      const stored = own
        ? toStored(draft.saved)
        : (await this.storage.use((database) => database.read(id)))?.stored;
      if (stored) all.push(stored);
    }
    return all;
  }

  /**
   * Adds the documents from a backup that are not here already. Nothing is overwritten. It gives those, and for each of
   * the backup's ids the one that its document has here.
   */
  async restore(
    documents: readonly SavedDocument[],
  ): Promise<{ added: SavedDocument[]; ids: Map<string, string> }> {
    const lengths = new Set(documents.map(({ content }) => content.source.length));
    const bySource = new Map<string, SavedDocument[]>();
    for (const { id, deleted, length } of await this.list()) {
      const own = !deleted && lengths.has(length) && (await this.read(id).catch(() => undefined));
      if (own) bySource.set(own.content.source, [...(bySource.get(own.content.source) ?? []), own]);
    }
    const [added, ids] = [[] as Draft[], new Map<string, string>()];
    for (const saved of documents) {
      const same =
        bySource.get(saved.content.source)?.filter(({ content }) => !differ(content, saved.content)) ?? [];
      const here = same.find((own) => own.id === saved.id) ?? same.at(0);
      const id = here?.id ?? newId();
      if (!here) added.push({ saved: { ...saved, id } });
      ids.set(saved.id, id);
    }
    for (const draft of added) this.drafts.add(draft);
    if (added.length > 0 && isBlank(this.current)) this.show(added[0]);
    await this.flush();
    return { added: added.map(({ saved }) => saved), ids };
  }

  private async find(id: string): Promise<Draft> {
    const found = this.draft(id) ?? (await this.load(id));
    // It may have been opened or changed while it was being read, and two drafts of it would fork.
    const draft = this.draft(id) ?? found;
    if (!draft) throw new StorageError('erased');
    return draft;
  }

  private draft(id: string): Draft | undefined {
    return [...this.drafts].find(({ saved }) => saved.id === id);
  }

  /** What would be missing from a list of storage alone. */
  private unsaved(): SavedDocument[] {
    const missing = (draft: Draft): boolean =>
      needsWriting(draft) || (!this.storage.ready && !isBlank(draft));
    return [...this.drafts].filter(missing).map(({ saved }) => saved);
  }

  private async load(id: string): Promise<Draft | undefined> {
    const found = await this.storage.use((database) => database.read(id));
    if (!found) return undefined;
    const saved = migrate(found.stored);
    return { saved, base: { saved, revision: found.entry.revision } };
  }

  private async amend(id: string, change: { title?: string; deleted?: number }): Promise<void> {
    if (!(await this.storage.use((database) => database.amend(id, change)))) throw new StorageError('erased');
    this.listener.onWrite();
  }

  /** Opens a draft. The one it follows stays in memory until it is written. */
  private show(draft: Draft): void {
    const { id, content } = draft.saved;
    try {
      this.listener.onOpen(content, id === this.opened.id ? 'followed' : 'opened', id);
    } catch (error) {
      // It does not become the open one, so what the editor still shows cannot be saved over it.
      throw new StorageError('damaged', { cause: error });
    }
    this.drafts.add((this.current = draft));
    this.report();
    void this.flush();
  }

  private replace(draft: Draft): void {
    const replaced = this.current;
    this.show(draft);
    this.drafts.delete(replaced);
    this.report();
  }

  private async writeDrafts(): Promise<boolean> {
    let fault: StorageFault | undefined;
    let wrote = false;
    for (const draft of [...this.drafts]) {
      try {
        if (needsWriting(draft)) {
          const outcome = await this.storage.use((database) => writeDraft(database, draft));
          if (outcome === 'forked') this.listener.onFork();
          wrote = true;
        }
        if (draft !== this.current && !needsWriting(draft)) this.drafts.delete(draft);
      } catch (error) {
        fault = StorageError.from(error).fault;
      }
    }
    if (fault || wrote || this.storage.ready) this.fault = fault;
    if (fault) this.timer ??= setTimeout(() => void this.flush(), RETRY_MS);
    if (wrote) this.listener.onWrite();
    this.report();
    return !fault;
  }

  /** `known` spares comparing a book's decisions on every key. */
  private report(known?: 'saving'): void {
    const { id, title } = this.opened;
    const settled = (): DocumentsState['status'] => (this.unwritten.length > 0 ? 'saving' : 'saved');
    const status = this.fault ? 'failed' : isBlank(this.current) ? 'blank' : (known ?? settled());
    this.listener.onState({ id, title, status, fault: this.fault });
  }
}
