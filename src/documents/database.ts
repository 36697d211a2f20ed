import { Dexie, type Table } from 'dexie';
import { type Block, blockKeyIn, resultKey } from '../engine/analysis.ts';
import { packDecisions, type PackedDecisions, unpackDecisions } from '../text/packed-decisions.ts';
import type { Segmentation } from '../text/segmentation.ts';
import { type Book, bookOf, withBook } from './book.ts';
import {
  changedFields,
  differ,
  summarise,
  type DocumentContent,
  type Field,
  type SavedDocument,
  type Summary,
} from './document.ts';
import { StorageError } from './error.ts';
import { FORMAT_VERSION, type StoredDocument } from './migrations.ts';

const SCHEMA_VERSION = 2;
/** Dexie gives IndexedDB ten times its own version number. */
const NATIVE_VERSION = 10 * SCHEMA_VERSION;
/** Few enough that writing them never holds up the page. */
const BLOCKS_PER_WRITE = 8;

const learntName = (id: string): string => `learnt ${id}`;

export interface Entry extends Summary {
  readonly version: number;
  /** Counts the saves that changed the content, which is how a tab learns that another has been there. */
  readonly revision: number;
}

/** A document as it was when last read or written. */
export interface Snapshot {
  readonly saved: SavedDocument;
  readonly revision: number;
}

const toRow = (content: DocumentContent, field: Field): unknown =>
  field === 'decisions' ? packDecisions(content.decisions) : content[field];

/** Version 1 has its decisions as a plain list. */
const fromRow = (field: string, value: unknown): unknown =>
  field === 'decisions' && !Array.isArray(value) ? unpackDecisions(value as PackedDecisions) : value;

/** The tables in IndexedDB. `docs/reference/storage.md` describes them. */
export class Database {
  private readonly entries: Table<Entry, string>;
  /** A row for each field, so that a decision does not rewrite a book or a Word file. */
  private readonly fields: Table<{ id: string; field: string; value: unknown }, [string, string]>;
  /** As JSON, which IndexedDB copies several times faster than the objects. */
  private readonly predictions: Table<{ id: string; key: string; json?: string }, [string, string]>;
  private readonly preferences: Table<unknown, string>;
  private readonly books: Table<Book, string>;

  private constructor(private readonly dexie: Dexie) {
    this.entries = dexie.table('entries');
    this.fields = dexie.table('fields');
    this.predictions = dexie.table('predictions');
    this.preferences = dexie.table('preferences');
    this.books = dexie.table('books');
  }

  static async open(name = 'caesura'): Promise<Database> {
    // Dexie would open a newer database, and alter its tables to match these.
    const existing = (await indexedDB.databases()).find((other) => other.name === name);
    if ((existing?.version ?? 0) > NATIVE_VERSION) throw new StorageError('newer');
    const dexie = new Dexie(name, { autoOpen: false, cache: 'disabled', indexedDB, IDBKeyRange });
    dexie.version(SCHEMA_VERSION).stores({
      entries: 'id',
      fields: '[id+field], id',
      predictions: '[id+key], id, key',
      preferences: '',
      books: 'id',
    });
    // Dexie would reopen it unchecked. The next call fails instead, and `Storage` opens it anew.
    dexie.on('versionchange', () => {
      dexie.close();
      return false;
    });
    return new Database(await dexie.open());
  }

  close(): void {
    this.dexie.close();
  }

  list(): Promise<Entry[]> {
    return this.entries.toArray();
  }

  entry(id: string): Promise<Entry | undefined> {
    return this.entries.get(id);
  }

  read(id: string): Promise<{ entry: Entry; stored: StoredDocument } | undefined> {
    return this.dexie.transaction('r', [this.entries, this.fields], async () => {
      const [entry, rows] = await Promise.all([this.entries.get(id), this.fields.where({ id }).toArray()]);
      if (!entry) return undefined;
      const content = Object.fromEntries(rows.map(({ field, value }) => [field, fromRow(field, value)]));
      return {
        entry,
        stored: { version: entry.version, id, title: entry.title, modified: entry.modified, content },
      };
    });
  }

  /**
   * Writes what has changed since `base`, all or nothing, and gives the new revision.
   * If another tab has changed the content since then, it writes nothing and gives `conflict`.
   */
  write(saved: SavedDocument, base?: Snapshot, deleted?: number): Promise<number | 'conflict'> {
    const { id, content } = saved;
    return this.dexie.transaction('rw', [this.entries, this.fields], async () => {
      const entry = await this.entries.get(id);
      const edited = !base || differ(base.saved.content, content);
      const title = entry && saved.title === base?.saved.title ? entry.title : saved.title;
      if (entry && (entry.revision !== base?.revision || entry.version > FORMAT_VERSION)) {
        if (edited) return 'conflict';
        await this.entries.update(id, { title });
        return base.revision;
      }
      const inPart = base && entry?.version === FORMAT_VERSION;
      const fields = inPart ? changedFields(base.saved.content, content) : (Object.keys(content) as Field[]);
      if (!inPart) await this.fields.where({ id }).delete();
      await this.fields.bulkPut(fields.map((field) => ({ id, field, value: toRow(content, field) })));
      const revision = (base?.revision ?? 0) + Number(edited);
      // An edit brings back a document that another tab has deleted.
      const state = { version: FORMAT_VERSION, revision, deleted: edited ? deleted : entry?.deleted };
      await this.entries.put({ ...summarise(saved), title, ...state });
      return revision;
    });
  }

  /** Tells whether the document was there to amend. */
  async amend(id: string, change: Partial<Pick<Entry, 'title' | 'deleted'>>): Promise<boolean> {
    return (await this.entries.update(id, change)) > 0;
  }

  async erase(id: string): Promise<void> {
    await this.dexie.transaction(
      'rw',
      [this.entries, this.fields, this.predictions, this.preferences, this.books],
      () =>
        Promise.all([
          this.entries.delete(id),
          this.fields.where({ id }).delete(),
          this.predictions.where({ id }).delete(),
          this.preferences.delete(learntName(id)),
          this.changeBooks((books) => {
            const book = bookOf(books, id);
            return book
              ? withBook(books, { ...book, juan: book.juan.filter((other) => other !== id) })
              : books;
          }),
        ]),
    );
  }

  listBooks(): Promise<Book[]> {
    return this.books.toArray();
  }

  /** Changes the books in one step, so that two tabs lose neither change. */
  changeBooks(change: (before: readonly Book[]) => readonly Book[]): Promise<readonly Book[]> {
    return this.dexie.transaction('rw', [this.books, this.preferences], async () => {
      const before = await this.books.toArray();
      const after = change(before);
      const gone = before.filter(({ id }) => !after.some((book) => book.id === id)).map(({ id }) => id);
      await this.books.bulkDelete(gone);
      await this.preferences.bulkDelete(gone.map(learntName));
      await this.books.bulkPut(after.filter((book) => !before.includes(book)));
      return after;
    });
  }

  async readPredictions(keys: readonly string[]): Promise<(Segmentation | undefined)[]> {
    const rows = await this.dexie.transaction('r', this.predictions, () =>
      Promise.all(keys.map((key) => this.predictions.get({ key }))),
    );
    return rows.map((row) => (row?.json ? (JSON.parse(row.json) as Segmentation) : undefined));
  }

  /** Makes a document's cached predictions those of `blocks`. */
  async writePredictions(id: string, blocks: readonly Block[]): Promise<void> {
    if (!(await this.entries.get(id))) return;
    const held = new Set((await this.predictions.where({ id }).primaryKeys()).map(([, key]) => key));
    const current = new Set(blocks.map(resultKey));
    // A block that has yet to be looked up may have a result of any stage here.
    const awaited = new Set(blocks.filter(({ pending }) => pending).map(({ key }) => key));
    const outdated = [...held].filter((key) => !current.has(key) && !awaited.has(blockKeyIn(key)));
    await this.predictions.bulkDelete(outdated.map((key) => [id, key]));
    const fresh = blocks.filter(
      (block) => block.segmentation && !block.pending && !held.has(resultKey(block)),
    );
    const rowOf = (block: Block) => ({ id, key: resultKey(block), json: JSON.stringify(block.segmentation) });
    while (fresh.length > 0) await this.predictions.bulkPut(fresh.splice(0, BLOCKS_PER_WRITE).map(rowOf));
  }

  /** Drops all that can be made again. */
  async clearPredictions(): Promise<void> {
    await this.predictions.clear();
    await this.preferences.where(':id').startsWith(learntName('')).delete();
  }

  /** What the model has learnt for a document or a book. Like its predictions, that is only a cache. */
  readLearnt<Value>(id: string): Promise<Value | undefined> {
    return this.readPreference(learntName(id));
  }

  writeLearnt(id: string, value: unknown): Promise<void> {
    return this.dexie.transaction('rw', [this.entries, this.books, this.preferences], async () => {
      if (value === undefined) await this.preferences.delete(learntName(id));
      else if ((await this.entries.get(id)) ?? (await this.books.get(id)))
        await this.preferences.put(value, learntName(id));
    });
  }

  /** Changes a preference in one step, so that two tabs lose neither change. */
  changePreference<Value>(name: string, change: (before: Value | undefined) => Value): Promise<Value> {
    return this.dexie.transaction('rw', this.preferences, async () => {
      const value = change(await this.readPreference<Value>(name));
      await this.preferences.put(value, name);
      return value;
    });
  }

  readPreference<Value>(name: string): Promise<Value | undefined> {
    return this.preferences.get(name) as Promise<Value | undefined>;
  }

  async writePreference(name: string, value: unknown): Promise<void> {
    await this.preferences.put(value, name);
  }
}
