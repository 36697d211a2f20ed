import { fstatSync } from 'node:fs';
import { parse, stringify } from 'lossless-json';
import { segmentText } from '../api/mark.ts';
import { EngineError, type Engine } from '../engine/node/engine.ts';
import { MAX_BYTES, Refusal } from '../formats/index.ts';
import type { Options } from './options.ts';
import { hideProgress, trackProgress } from './progress.ts';
import { print, reasonFor } from './streams.ts';

const LINE_FEED = 0x0a;

/** The lines that each chunk completes, so that a program can wait for one answer before it sends the next line. */
async function* lineBatches(input: AsyncIterable<Buffer>): AsyncGenerator<(Buffer | Refusal)[]> {
  let parts: Buffer[] = [];
  let length = 0;
  const add = (part: Buffer): void => {
    if ((length += part.length) <= MAX_BYTES) parts.push(part);
  };
  const take = (): Buffer | Refusal => {
    const line = length > MAX_BYTES ? new Refusal('too-large') : Buffer.concat(parts);
    [parts, length] = [[], 0];
    return line;
  };
  for await (const chunk of input) {
    const lines: (Buffer | Refusal)[] = [];
    let from = 0;
    for (let end = chunk.indexOf(LINE_FEED); end >= 0; end = chunk.indexOf(LINE_FEED, (from = end + 1))) {
      add(chunk.subarray(from, end));
      lines.push(take());
    }
    add(chunk.subarray(from));
    yield lines;
  }
  if (length > 0) yield [take()];
}

const BLANK_LINE = new Error('The line is empty.');

interface Request {
  readonly text?: unknown;
  readonly id?: unknown;
}

function requestIn(line: Buffer | Refusal): Request {
  if (line instanceof Refusal) throw line;
  let json: string | undefined;
  try {
    json = new TextDecoder('utf-8', { fatal: true }).decode(line);
    const { text, id } = (JSON.parse(json) ?? {}) as Request;
    // A 64-bit id would be rounded, and so name another record.
    const isExact = id === undefined || typeof id === 'string' || Number.isSafeInteger(id);
    return { text, id: isExact ? id : (parse(json) as Request).id };
  } catch {
    throw json?.trim() === ''
      ? BLANK_LINE
      : new Error(`The line is not ${json === undefined ? 'UTF-8' : 'JSON'}.`);
  }
}

interface Answer {
  readonly line: string;
  readonly failure?: unknown;
}

function lineOf(id: unknown, fields: object): string {
  const json = JSON.stringify(fields);
  return id === undefined ? `${json}\n` : `{"id":${stringify(id)},${json.slice(1)}\n`;
}

async function answerTo(line: Buffer | Refusal, engine: Engine, options: Options): Promise<Answer> {
  let request: Request = {};
  try {
    const { id, text } = (request = requestIn(line));
    if (typeof text !== 'string') throw new Error('The line is not an object with a string named "text".');
    return { line: lineOf(id, await segmentText(engine, text, options)) };
  } catch (failure) {
    const error =
      failure instanceof Refusal ? `The text cannot be read: ${failure.message}` : reasonFor(failure);
    return { line: lineOf(request.id, { error }), failure };
  }
}

/** Answers each line of standard input with one line, in order. Only blank lines at the very end get no answer. */
export async function segmentLines(engine: Engine, options: Options): Promise<void> {
  // A pipe has no size, and so no bar.
  const advance = trackProgress(fstatSync(0).size);
  let heldBack = '';
  for await (const lines of lineBatches(process.stdin)) {
    const answers = lines.map((line) => answerTo(line, engine, options));
    for (const [index, request] of lines.entries()) {
      const { line, failure } = await answers[index];
      // A model that cannot be loaded is no fault of the line, and would fail every other.
      if (failure instanceof EngineError && failure.code.startsWith('model-')) throw failure;
      heldBack += line;
      if (failure === BLANK_LINE) continue;
      await print(heldBack);
      heldBack = '';
      advance(request instanceof Refusal ? MAX_BYTES : request.length + 1);
    }
  }
  hideProgress();
}
