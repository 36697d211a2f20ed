import { EngineError, type Engine, type Job } from '../engine/node/engine.ts';
import { checkSource, MAX_BYTES, Refusal, writeText } from '../formats/index.ts';
import { jobFor, markedFor, type Options } from './options.ts';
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

function textOf(line: Buffer): string {
  let record: unknown;
  let json: string | undefined;
  try {
    json = new TextDecoder('utf-8', { fatal: true }).decode(line);
    record = JSON.parse(json);
  } catch {
    throw json?.trim() === ''
      ? BLANK_LINE
      : new Error(`The line is not ${json === undefined ? 'UTF-8' : 'JSON'}.`);
  }
  const text = (record as { text?: unknown } | null)?.text;
  if (typeof text !== 'string') throw new Error('The line is not an object with a string named "text".');
  return text;
}

async function jobOf(line: Buffer | Refusal, options: Options): Promise<Job | Error> {
  if (line instanceof Refusal) return line;
  try {
    const text = textOf(line);
    await checkSource(text, options.from);
    return jobFor(text, options.from, options);
  } catch (error) {
    return error as Error;
  }
}

function errorLine(error: Error): string {
  const reason = error instanceof Refusal ? `The text cannot be read: ${error.message}` : reasonFor(error);
  return `${JSON.stringify({ error: reason })}\n`;
}

/** Answers each line of `input` with one line, in order. Only blank lines at the very end get no answer. */
export async function segmentLines(
  input: AsyncIterable<Buffer>,
  engine: Engine,
  options: Options,
): Promise<void> {
  let heldBack = '';
  for await (const lines of lineBatches(input)) {
    const jobs = await Promise.all(lines.map((line) => jobOf(line, options)));
    const results = (
      await engine.segment(jobs.filter((job): job is Job => !(job instanceof Error)))
    ).reverse();
    for (const job of jobs) {
      if (job === BLANK_LINE) {
        heldBack += errorLine(BLANK_LINE);
        continue;
      }
      const result = job instanceof Error ? job : (results.pop() as (typeof results)[number]);
      // A model that cannot be loaded is no fault of the line, and would fail every other.
      if (result instanceof EngineError && result.code.startsWith('model-')) throw result;
      await print(
        heldBack +
          (result instanceof Error ? errorLine(result) : writeText('json', markedFor(result, options))),
      );
      heldBack = '';
    }
  }
}
