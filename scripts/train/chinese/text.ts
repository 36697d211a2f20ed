import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Arguments } from './arguments.ts';
import { paragraphsOf, readDocuments, type PunctuatedDocument } from './corpus.ts';
import { weigh } from './mix.ts';
import type { ChineseData } from './task.ts';

type Text = Omit<ChineseData, 'vocabulary'>;

const MOST_HELD_OUT_PARAGRAPHS = 2000;

/** Without a dev file, evenly spaced paragraphs serve as dev: one in twenty, or fewer in a large corpus. */
function holdOut(documents: readonly PunctuatedDocument[]): Text {
  const paragraphs = documents.flatMap((edition) =>
    paragraphsOf(edition).map((text) => ({ ...edition, text })),
  );
  if (paragraphs.length < 2)
    throw new Error('The corpus needs at least two paragraphs of Chinese, one a line.');
  const spacing = Math.max(20, Math.ceil(paragraphs.length / MOST_HELD_OUT_PARAGRAPHS));
  return {
    training: paragraphs.filter((_, index) => index % spacing !== 0),
    dev: paragraphs.filter((_, index) => index % spacing === 0),
  };
}

/** The dev files' documents, or none if there is no such file. */
export function readDev({ corpus, dev }: Arguments): PunctuatedDocument[] {
  return (dev ?? [join(dirname(corpus[0]), 'dev.jsonl')].filter(existsSync)).flatMap(readDocuments);
}

/** One pass of training text, and the text that is held out of it. */
export function readText(options: Arguments): Text {
  const documents = options.corpus
    .flatMap(readDocuments)
    .filter(({ licence = '' }) => !options.withoutLicence.includes(licence));
  const dev = readDev(options);
  const text = dev.length === 0 ? holdOut(documents) : { training: documents, dev };
  return { ...text, training: weigh(text.training, options.weigh, options.seed) };
}
