import { EDITION_FORMATS } from '../formats/edition/typesetting.ts';
import { exportFile } from '../formats/write/export.ts';
import type { FontReader } from '../formats/glyphs/rare-font.ts';
import type { Marked } from '../formats/marked.ts';
import { checkSource } from '../formats/read/open.ts';
import { resultOf, type Result } from '../formats/write/json.ts';
import { DEFAULT_MARK_STYLE } from '../text/insertion.ts';
import { fixUnattended } from '../text/unattended.ts';
import type { AnalyseOptions } from '../engine/analyse.ts';
import { segmentationOf, segmentedFrom, type Analysis } from '../engine/analysis.ts';
import type { Job } from '../engine/job.ts';
import { passedOver } from '../engine/passed-over.ts';
import { referenceReader, type Student } from './references.ts';
import { collateAll, readWitnesses } from './witnesses.ts';
import { typesetBook } from './book.ts';
import {
  checkOptions,
  houseWordsIn,
  typesettingFrom,
  type MarkingOptions,
  type SegmentOptions,
  type Typeset,
} from './options.ts';

/** Node's engine, or the page's client. */
export interface AnyEngine {
  analyse(job: Job, options?: AnalyseOptions): Promise<Analysis>;
}

/** Leaves out what was not given, so that it does not mask a default. */
function given<Fields extends object>(fields: Fields): Fields {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)) as Fields;
}

export function jobFor(source: string, options: MarkingOptions): Job {
  const { language, from, wrap, angleBrackets, beta, modernise, proofread, classifier, listCommas } = options;
  const houseStyle = {
    quotes: options.houseQuotes,
    digits: options.houseDigits,
    colon: options.houseColon,
    words: houseWordsIn(options),
  };
  return {
    ...options.references,
    source,
    language,
    reading: given({
      format: from,
      hardWrap: wrap,
      angleBrackets,
      characters: options.characters,
      normalise: options.normalise,
    }),
    settings: {
      lzh: given({ beta, modernise, proofread }),
      ur: given({ classifier, listCommas, houseStyle }),
    },
  };
}

/** A job's result, with the fixes that are safe to make unattended if it is Urdu. */
export async function fixJob(
  engine: AnyEngine,
  job: Job,
  { signal, onProgress }: MarkingOptions = {},
): Promise<Marked> {
  let previous: Analysis | undefined;
  // How many rounds there will be is not known, so each counts for half of what is left.
  let left = 1;
  async function round(next: Job): Promise<Analysis> {
    const onUpdate = ({ language, progress }: Analysis): void =>
      onProgress?.(language === 'ur' ? 1 - left + (progress * left) / 2 : progress);
    previous = await engine.analyse(next, { signal, previous, onUpdate });
    left /= 2;
    return previous;
  }
  const result = segmentedFrom(await round(job));
  const { source, language, reading, segmentation } = result;
  if (language !== 'ur') return result;
  const { fixes, left: unfixed } = await fixUnattended(source, segmentation.findings, async (text) => {
    const { blocks } = await round({ source: text, language, reading, settings: job.settings });
    return segmentationOf(blocks).findings;
  });
  onProgress?.(1);
  return { ...result, fixes, unfixed };
}

/** A source with all that the options ask for. A writer's own punctuation is changed only on request. */
export async function markSource(
  engine: AnyEngine,
  source: string,
  options: MarkingOptions,
): Promise<Marked> {
  const {
    fix,
    marks = DEFAULT_MARK_STYLE.marks,
    quotes = DEFAULT_MARK_STYLE.quotes,
    signal,
    onProgress,
  } = options;
  const job = jobFor(source, options);
  const onUpdate = onProgress && (({ progress }: Analysis): void => onProgress(progress));
  const result = fix
    ? await fixJob(engine, job, options)
    : segmentedFrom(await engine.analyse(job, { signal, onUpdate }));
  return {
    // There are such findings only under `modernise`.
    fixes: result.segmentation.findings.filter(({ kind }) => kind === 'old-mark'),
    ...result,
    style: { marks, quotes },
    isClean: options.clean,
    omitsFindings: options.comments === false,
    typesetting: typesettingFrom(options),
    passedOver: passedOver(result),
  };
}

/** The result for a string, or a `Refusal` if it is of a kind that is not read. */
export async function segmentText(engine: AnyEngine, text: string, options: MarkingOptions): Promise<Result> {
  const format = await checkSource(text, options.from);
  const result = resultOf(await markSource(engine, text, options));
  if (!options.collateWith) return result;
  const base = { source: text, format, reading: jobFor(text, options).reading };
  return { ...result, witnesses: (await collateAll([base], options.collateWith))[0] };
}

export interface Library {
  segment(text: string, options?: SegmentOptions): Promise<Result>;
  readonly typeset: Typeset;
}

/** Progress is also told from timers, where nothing could catch what a caller's function throws. So that cancels the work. */
async function heedingProgress<Value>(
  options: MarkingOptions,
  work: (options: MarkingOptions) => Promise<Value>,
): Promise<Value> {
  if (!options.onProgress) return work(options);
  const failure = new AbortController();
  function onProgress(share: number): void {
    try {
      if (!failure.signal.aborted) options.onProgress?.(share);
    } catch (error) {
      failure.abort(error);
    }
  }
  const signal = AbortSignal.any([failure.signal, ...(options.signal ? [options.signal] : [])]);
  const value = await work({ ...options, onProgress, signal });
  failure.signal.throwIfAborted();
  return value;
}

/** The library's functions. Each choice of models gets one engine, made when it is first needed. */
export function libraryOver(
  createEngine: (choice: Pick<SegmentOptions, 'models' | 'quick'>) => AnyEngine & Student,
  readFont?: FontReader,
): Library {
  const engines = new Map<string, [AnyEngine, ReturnType<typeof referenceReader>]>();
  async function prepare(text: unknown, options: SegmentOptions): Promise<[AnyEngine, MarkingOptions]> {
    if (typeof text !== 'string') throw new TypeError('The text must be a string.');
    checkOptions(options);
    const { models, quick = false } = options;
    const choice = JSON.stringify([models, quick]);
    let entry = engines.get(choice);
    if (!entry) {
      const created = createEngine({ models, quick });
      engines.set(choice, (entry = [created, referenceReader(created)]));
    }
    const [engine, readReferences] = entry;
    const collateWith = options.witnesses && (await readWitnesses(options.witnesses));
    return [engine, { ...options, collateWith, references: await readReferences(options) }];
  }
  return {
    async segment(text, given = {}) {
      const [engine, options] = await prepare(text, given);
      return heedingProgress(options, (own) => segmentText(engine, text, own));
    },
    async typeset(text, format, given = {}) {
      if (!EDITION_FORMATS.includes(format))
        throw new TypeError(`The format must be one of ${EDITION_FORMATS.join(', ')}.`);
      if (given.witnesses)
        throw new TypeError('witnesses is for segment, since an edition does not list variants.');
      const isBook = Array.isArray(text) || given.book;
      const [engine, options] = await prepare(isBook ? '' : text, given);
      const { bytes } = await heedingProgress({ ...options, clean: true }, async (own) => {
        const mark = (source: string, more?: MarkingOptions): Promise<Marked> =>
          markSource(engine, source, { ...own, ...more });
        if (isBook || typeof text !== 'string')
          return typesetBook([text].flat(), format, { ...given, ...own }, mark, readFont);
        await checkSource(text, options.from);
        return exportFile(
          format,
          { ...(await mark(text)), nameList: { aliases: given.aliases, readings: given.readings } },
          { name: '' },
          readFont,
        );
      });
      return (format === 'docx' ? bytes : new TextDecoder().decode(bytes)) as never;
    },
  };
}
