import { LRUCache } from 'lru-cache';
import { checkSource } from '../formats/read/open.ts';
import { isTooLarge, TOO_LARGE } from '../text/glossary.ts';
import { abortable } from '../engine/abortable.ts';
import type { Service } from '../engine/hosting/service.ts';
import type { Job, JobReferences } from '../engine/job.ts';
import type { Learnt } from '../engine/references/learnt.ts';
import type { SegmentOptions } from './options.ts';

export type Student = Pick<Service, 'punctuatedText' | 'chineseText' | 'study' | 'fit'>;

/** All that can be learnt from a text in the form that `punctuatedText` gives. */
export async function learnFrom(
  engine: Student,
  supplied: string,
  onProgress?: (share: number) => void,
): Promise<Learnt> {
  const { habits, texts } = await engine.study({ source: '', language: 'lzh' }, { supplied });
  return { ...habits, fitted: await engine.fit(texts, onProgress) };
}

/** A program that marks a corpus passes the same texts again and again, so the last few are kept. */
function remembering<Value>(work: (text: string) => Promise<Value>): (text: string) => Promise<Value> {
  const results = new LRUCache<string, Promise<Value>>({ max: 2 });
  return (text) => {
    const result = results.get(text) ?? work(text);
    results.set(text, result);
    result.catch(() => results.delete(text));
    return result;
  };
}

/** A function that reads the texts among the library's options. */
export function referenceReader(engine: Student): (options: SegmentOptions) => Promise<JobReferences> {
  const jobOf = async (source: string): Promise<Job> => ({
    source,
    reading: { format: await checkSource(source) },
  });
  const readWitness = remembering(async (source) => {
    const job = await jobOf(source);
    const text = (await engine.punctuatedText(job)) || (await engine.chineseText(job));
    if (text === '') throw new TypeError('like must be Chinese text.');
    return { text };
  });
  const learn = remembering(async (source) => {
    const text = await engine.punctuatedText(await jobOf(source));
    if (text === '') throw new TypeError('learn must be punctuated Chinese text.');
    return learnFrom(engine, text);
  });
  const readGlossary = remembering(async (text) => {
    if (isTooLarge(text)) throw new TypeError(`glossary: ${TOO_LARGE}`);
    return text;
  });
  return async ({ glossary, like, learn: lesson, signal }) => {
    signal?.throwIfAborted();
    return {
      glossary: glossary === undefined ? undefined : await readGlossary([glossary].flat().join('\n')),
      like: like === undefined ? undefined : await readWitness(like),
      learnt: lesson === undefined ? undefined : await abortable(learn(lesson), signal),
    };
  };
}
