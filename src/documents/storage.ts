import { Database } from './database.ts';
import { StorageError } from './error.ts';

/** Some browsers neither open the database nor refuse to. */
const OPEN_LIMIT_MS = 15_000;

/** The way to the database: it opens it when needed, and again after a failure. */
export class Storage {
  /** The database, if it can be used without waiting. */
  ready?: Database;
  private opening?: Promise<Database>;

  constructor(private readonly open = (): Promise<Database> => Database.open()) {}

  /** Rejects with a `StorageError`. `work` may be run twice. */
  async use<Value>(work: (database: Database) => Promise<Value>): Promise<Value> {
    try {
      return await work(await this.connect());
    } catch (first) {
      try {
        // Predictions can be made again, so they give way to a person's work.
        if (StorageError.from(first).fault === 'full') await this.ready?.clearPredictions();
        else if (this.ready) this.disconnect();
        else throw first;
        return await work(await this.connect());
      } catch (second) {
        throw StorageError.from(second);
      }
    }
  }

  private disconnect(): void {
    this.ready?.close();
    this.ready = this.opening = undefined;
  }

  private connect(): Promise<Database> {
    return (this.opening ??= new Promise<Database>((resolve, reject) => {
      const limit = setTimeout(() => reject(new StorageError('unavailable')), OPEN_LIMIT_MS);
      void this.open()
        .then(resolve, reject)
        .finally(() => clearTimeout(limit));
    }).then(
      (database) => (this.ready = database),
      (error: unknown) => {
        this.opening = undefined;
        throw error;
      },
    ));
  }
}
