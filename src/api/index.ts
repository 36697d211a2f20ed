// The library in Node. Its types serve page.ts too.
import type { Result } from '../formats/write/json.ts';
import { libraryOver } from './mark.ts';
import type { EditionFormat, Juan, SegmentOptions, Typeset, Witness } from './options.ts';
import { createEngine } from '../engine/node/engine.ts';
import { readShippedFont } from '../engine/node/font-files.ts';

export type {
  Result,
  ResultFinding,
  ResultGap,
  ResultVariant,
  ResultWitness,
} from '../formats/write/json.ts';
export type { Name } from '../text/mark.ts';
export { Refusal } from '../formats/refusal.ts';
export { EngineError } from '../engine/error.ts';
export type { EditionFormat, Juan, SegmentOptions, Witness };
/** For each juan of a book, where each witness differs. It runs no model. */
export { collate } from './witnesses.ts';

const library = libraryOver(
  ({ models, quick }) => createEngine({ modelFolder: models, quick }),
  readShippedFont,
);

/**
 * Punctuates Classical Chinese, or checks where Urdu sentences end, and gives what `caesura --format json` prints.
 * It rejects with a `Refusal` for a text that is not read, and with an `EngineError` for any other failure.
 */
export const segment: (text: string, options?: SegmentOptions) => Promise<Result> = library.segment;

/** The edition of a text, or of a book's juan, as `caesura --clean` writes it: bytes for `docx`, and otherwise a string. It rejects as `segment` does. */
export const typeset: Typeset = library.typeset;
