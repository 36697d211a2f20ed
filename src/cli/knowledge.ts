// The files that --glossary, --like and --learn name, which are read once for the whole run.
import { basename } from 'node:path';
import { FEWEST_CHARACTERS, MOST_CHARACTERS } from '../chinese/learning/limits.ts';
import type { JobKnowledge } from '../engine/job.ts';
import { learnFrom } from '../engine/library/knowledge.ts';
import type { Engine } from '../engine/node/engine.ts';
import { openFile, type Format, type OpenedFile } from '../formats/index.ts';
import { parseGlossary } from '../text/glossary.ts';
import { findInputs } from './inputs.ts';
import type { Options } from './options.ts';
import { hideProgress, trackProgress } from './progress.ts';
import { reasonFor, tell } from './streams.ts';

interface Reader {
  readonly option: string;
  readonly format?: Format;
  readonly read: (opened: OpenedFile) => Promise<string> | string;
  /** What is wrong if the files give nothing. */
  readonly lack: string;
}

/** Any fault ends the run, since results made without one of these files would pass for results made with it. */
async function readAll(
  paths: readonly string[] | undefined,
  { option, format, read, lack }: Reader,
): Promise<string | undefined> {
  if (!paths) return undefined;
  const fail = (path: string, error: unknown): never => {
    throw new Error(`${option} ${path}: ${reasonFor(error)}`);
  };
  if (paths.includes('-')) fail('-', 'name a file, since standard input is for the text to mark.');
  const texts: string[] = [];
  for (const { label, read: bytes } of findInputs(paths, undefined, fail)) {
    try {
      texts.push(await read(await openFile(basename(label), await bytes(), { format })));
    } catch (error) {
      fail(label, error);
    }
  }
  return texts.some(Boolean) ? texts.join('\n') : fail(paths.join(' '), lack);
}

async function learn(engine: Engine, text: string): Promise<JobKnowledge['learnt']> {
  const advance = trackProgress(1);
  let reached = 0;
  const learnt = await learnFrom(engine, text, (share) => {
    advance(share - reached);
    reached = share;
  });
  hideProgress();
  const [fewest, most] = [FEWEST_CHARACTERS, MOST_CHARACTERS].map((count) => count.toLocaleString('en'));
  if (!learnt.fitted)
    await tell(
      `caesura: --learn: with under ${fewest} punctuated characters, only repeated phrases are learnt.\n`,
    );
  else if (text.replace(/\P{Script=Han}/gu, '').length > MOST_CHARACTERS)
    await tell(`caesura: --learn: only the last ${most} characters are learnt from.\n`);
  return learnt;
}

/** The options, with what their files hold. */
export async function withKnowledge(engine: Engine, options: Options): Promise<Options> {
  const punctuated = {
    read: ({ source, reading }: OpenedFile) => engine.punctuatedText({ source, reading }),
    lack: 'it has no punctuated Chinese.',
  };
  const glossary = await readAll(options.glossary, {
    option: '--glossary',
    format: 'plain',
    read: ({ source }) => (source.trim() === '' ? '\n' : parseGlossary(source).size > 0 ? source : ''),
    lack: 'it lists no Chinese names or terms.',
  });
  const like = await readAll(options.like, { option: '--like', ...punctuated });
  const lesson = await readAll(options.learn, { option: '--learn', ...punctuated });
  const learnt = lesson === undefined ? undefined : await learn(engine, lesson);
  return {
    ...options,
    knowledge: { glossary, like: like === undefined ? undefined : { text: like }, learnt },
  };
}
