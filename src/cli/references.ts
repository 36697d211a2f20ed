// The files that --glossary, --like, --learn and --house-words name, which are read once for the whole run.
import { basename } from 'node:path';
import { FEWEST_CHARACTERS, MOST_CHARACTERS } from '../chinese/learning/limits.ts';
import type { JobReferences } from '../engine/job.ts';
import { learnFrom } from '../api/references.ts';
import type { Engine } from '../engine/node/engine.ts';
import { AS_LIST, openFile, type OpenedFile, type OpenOptions } from '../formats/index.ts';
import { isTooLarge, parseGlossary, TOO_LARGE } from '../text/glossary.ts';
import { faultInHouseWords } from '../urdu/findings/spelling-list.ts';
import { findInputs, type Input } from './inputs.ts';
import type { Options } from './options.ts';
import { hideProgress, trackProgress } from './progress.ts';
import { reasonFor, tell } from './streams.ts';

interface Reader {
  readonly option: string;
  readonly opening?: OpenOptions;
  readonly read: (opened: OpenedFile) => Promise<string> | string;
  /** What is wrong if the files give nothing. */
  readonly lack: string;
}

/** Reads the files, and adds them to `files`. Any fault ends the run, since results made without one of these files would pass for results made with it. */
async function readAll(
  paths: readonly string[] | undefined,
  { option, opening, read, lack }: Reader,
  files: Input[],
): Promise<string | undefined> {
  if (!paths) return undefined;
  const fail = (path: string, error: unknown): never => {
    throw new Error(`${option} ${path}: ${reasonFor(error)}`);
  };
  if (paths.includes('-')) fail('-', 'name a file, since standard input is for the text to mark.');
  const texts: string[] = [];
  for (const input of findInputs(paths, undefined, fail)) {
    const { label } = input;
    files.push(input);
    try {
      texts.push(await read(await openFile(basename(label), await input.read(), opening)));
    } catch (error) {
      fail(label, error);
    }
  }
  return texts.some(Boolean) ? texts.join('\n') : fail(paths.join(' '), lack);
}

async function learn(engine: Engine, text: string): Promise<JobReferences['learnt']> {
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
export async function withReferences(engine: Engine, options: Options): Promise<Options> {
  const referenceFiles: Input[] = [];
  const glossary = await readAll(
    options.glossary,
    {
      option: '--glossary',
      opening: AS_LIST,
      read: ({ source }) => (source.trim() === '' ? '\n' : parseGlossary(source).size > 0 ? source : ''),
      lack: 'it lists no Chinese names or terms.',
    },
    referenceFiles,
  );
  if (glossary && isTooLarge(glossary)) throw new Error(`--glossary: ${TOO_LARGE}`);
  const like = await readAll(
    options.like,
    {
      option: '--like',
      async read({ source, reading, file }) {
        const punctuated = await engine.punctuatedText({ source, reading });
        const bare = punctuated ? '' : await engine.chineseText({ source, reading });
        if (bare)
          await tell(
            `caesura: --like: ${file.name} has no punctuation, so it gives variants and no marks.\n`,
          );
        return punctuated || bare;
      },
      lack: 'it has no Chinese.',
    },
    referenceFiles,
  );
  const lesson = await readAll(
    options.learn,
    {
      option: '--learn',
      read: ({ source, reading }) => engine.punctuatedText({ source, reading }),
      lack: 'it has no punctuated Chinese.',
    },
    referenceFiles,
  );
  const houseWords = await readAll(
    options.houseWords,
    {
      option: '--house-words',
      opening: AS_LIST,
      read({ source }) {
        const fault = faultInHouseWords(source);
        if (fault) throw new Error(fault);
        return `${source}\n`;
      },
      lack: 'it lists no Urdu spellings.',
    },
    referenceFiles,
  );
  if (houseWords && faultInHouseWords(houseWords))
    throw new Error('--house-words: the files disagree, or are not laid out alike.');
  const learnt = lesson === undefined ? undefined : await learn(engine, lesson);
  return {
    ...options,
    referenceFiles,
    houseWords: houseWords === undefined ? undefined : [houseWords],
    references: { glossary, like: like === undefined ? undefined : { text: like }, learnt },
  };
}
