// CPU time for a second reader's file and its changes, on a juan and on a confirmed book, in Node.
import { type Content, EMPTY_CONTENT } from '../../src/desk/content/content.ts';
import { revise } from '../../src/desk/content/revision.ts';
import { accept, acceptUncontested, reviewOf } from '../../src/desk/second-reader/review.ts';
import { newDocument } from '../../src/documents/document.ts';
import {
  copyFor,
  incomingOf,
  readerFileOf,
  readReaderFile,
  writeReaderFile,
} from '../../src/documents/reader-file.ts';
import { printTable } from '../../src/evaluation/scores.ts';
import type { Decision } from '../../src/text/decision.ts';
import { sampleText } from './text.ts';

const SENTENCE = 20;
const reader = { id: 'reader', name: 'Reader' };

const every = (step: number, first: number, length: number): number[] =>
  Array.from({ length: Math.floor((length - first) / step) }, (_, index) => first + index * step);

function confirmedJuan(length: number, seed: number): Content {
  const decisions = every(SENTENCE, 0, length).flatMap((from): Decision[] => [
    { type: 'confirmation', from, to: from + SENTENCE },
    { type: 'pair', kind: 'name', from: from + 1, to: from + 3, present: true, proposed: true },
    ...[5, 10, 15, 20].map((at): Decision => ({
      type: 'gap',
      offset: from + at,
      mark: '，',
      proposed: '，',
    })),
  ]);
  return revise({ ...EMPTY_CONTENT, source: sampleText(length, seed) }, { make: decisions }).content;
}

/** A changed mark in every 200 characters, and an added character in every 1,000. */
function worked(content: Content, first: number): Content {
  const { length } = content.source;
  const make = every(200, first, length).map((offset): Decision => ({
    type: 'gap',
    offset,
    mark: '；',
    proposed: '，',
  }));
  const edits = every(1000, first + 7, length).map((at) => ({ from: at, to: at, replacement: '甲' }));
  return revise(revise(content, { make }).content, { edits }).content;
}

async function timed<Value>(work: () => Value | Promise<Value>): Promise<[Value, number]> {
  const before = process.cpuUsage();
  const value = await work();
  const { user, system } = process.cpuUsage(before);
  return [value, Math.round((user + system) / 1000)];
}

async function row(count: number, length: number) {
  const documents = Array.from({ length: count }, (_, seed) => newDocument(confirmedJuan(length, seed)));
  const out = readerFileOf(documents);
  const copies = out.juan.map((juan) => newDocument(worked(copyFor(reader, out, juan), 25)));
  const ours = documents.map(({ content }) => worked(content, 105));
  const [blob, saving] = await timed(() => writeReaderFile(readerFileOf(copies)));
  const [back, reading] = await timed(() => readReaderFile(blob));
  const [reviews, comparing] = await timed(() =>
    ours.map((content, index) => reviewOf(content, incomingOf(back, back.juan[index], content))),
  );
  const [first] = reviews;
  const [, one] = await timed(() =>
    reviewOf(revise(first.content, accept(first, [first.left[0]])).content, first.incoming),
  );
  const [, all] = await timed(() =>
    reviews.map((review) => revise(review.content, acceptUncontested(review) ?? {})),
  );
  return {
    Text: `${count} × ${length}`,
    Changes: reviews.reduce((sum, { left }) => sum + left.length, 0),
    'File, MB': (blob.size / 1e6).toFixed(1),
    'Save, ms': saving,
    'Read, ms': reading,
    'Compare, ms': comparing,
    'Accept one, ms': one,
    'Accept all, ms': all,
  };
}

printTable('A second reader’s changes, where both sides have worked', [
  await row(1, 10_000),
  await row(100, 10_000),
  await row(1, 200_000),
]);
