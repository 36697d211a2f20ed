const MESSAGES = {
  'unknown-script': 'The text is neither Chinese nor Urdu.',
  'too-long': 'The text holds more than 5 million characters. Split it into parts.',
  'model-unavailable': 'The model could not be loaded.',
  'model-corrupt': 'The model is incomplete or damaged.',
  'model-version': 'The model was made for another version of Caesura.',
  'worker-failed': 'The background worker stopped.',
  'inference-failed': 'The model could not be run.',
} as const;

export type EngineErrorCode = keyof typeof MESSAGES;

/** The app translates `code`; `message` is the same in English, followed by `detail`. */
export class EngineError extends Error {
  override readonly name = 'EngineError';

  constructor(
    readonly code: EngineErrorCode,
    readonly detail?: string,
  ) {
    super(detail === undefined ? MESSAGES[code] : `${MESSAGES[code]} (${detail})`);
  }

  /** `error` itself if it has a code already. */
  static from(error: unknown, code: EngineErrorCode): EngineError {
    if (error instanceof EngineError) return error;
    return new EngineError(code, error instanceof Error ? error.message : String(error));
  }
}
