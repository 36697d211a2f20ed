const MESSAGES = {
  full: 'The browser has no room left for this site.',
  unavailable: 'The browser does not let this site store anything.',
  newer: 'It was saved by a newer version of Caesura.',
  erased: 'It was deleted for good.',
  damaged: 'It is damaged, or is not a Caesura backup.',
} as const;

export type StorageFault = keyof typeof MESSAGES;

/** Why a document or a backup cannot be read or written. The app translates `fault`. */
export class StorageError extends Error {
  override readonly name = 'StorageError';

  constructor(
    readonly fault: StorageFault,
    options?: ErrorOptions,
  ) {
    super(MESSAGES[fault], options);
  }

  static from(error: unknown): StorageError {
    if (error instanceof StorageError) return error;
    // Dexie wraps the browser's error when it comes as an aborted transaction.
    const { name, inner } = (error ?? {}) as { name?: string; inner?: { name?: string } };
    const full = [name, inner?.name].includes('QuotaExceededError');
    return new StorageError(full ? 'full' : 'unavailable', { cause: error });
  }
}
