import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { chineseShape } from '../../../src/chinese/input/features.ts';
import { E } from '../../../src/chinese/model/tags.ts';
import { KeyTable, vocabularyOf } from '../../../src/chinese/input/vocabulary.ts';
import { describeDocument } from '../../../src/evaluation/chinese/document.ts';
import { seededRandom } from '../../../src/network/random.ts';
import { randomParameters } from '../../../src/network/synthetic.ts';
import { packModel, shippedWeights } from '../chinese/export.ts';
import { readRaw, writeRaw } from './raw-model.ts';
import { devBatches, trainingBatches } from './streams.ts';

const folder = mkdtempSync(join(tmpdir(), 'caesura-'));
afterAll(() => rmSync(folder, { recursive: true }));

const CHARACTERS = '山水木石也火';
const keys = [Array.from(CHARACTERS, (character) => character.codePointAt(0)), [11, 12, 13], [21]];
const vocabulary = keys.map((list) => new KeyTable(Int32Array.from(list)));
const documentOf = (fields) => describeDocument(fields, 'own.jsonl');

/** Reads a batch as `feeds.py` does, with a comma at each break and a bar before each piece. */
function lanesOf(bytes) {
  const { buffer } = new Uint8Array(bytes);
  const [lanes, window, slots, columns] = new Int32Array(buffer, 0, 4);
  const ids = new Int32Array(buffer, 16, lanes * window * slots);
  const labels = new Int8Array(buffer, 16 + ids.byteLength);
  expect(labels).toHaveLength(lanes * window * columns);
  const shown = (row) => {
    const own = labels.subarray(row * columns, (row + 1) * columns);
    const [start, nameSource] = own.subarray(-3);
    if (start < 0) return '.';
    const character = CHARACTERS[ids[row * slots] - 1] ?? '□';
    return `${start ? `|${nameSource || ''}` : ''}${character}${own[0] === E ? ',' : ''}`;
  };
  return Array.from({ length: lanes }, (_, lane) =>
    Array.from({ length: window }, (_, t) => shown(lane * window + t)).join(''),
  );
}

test('dev batches hold each character once, and cut only what is longer than a lane', () => {
  const documents = [
    documentOf({ text: '山水也，木石山水也。\n\n石也。' }),
    documentOf({ text: '木木也。', source: 'dila' }),
  ];
  expect([...devBatches(documents, vocabulary, { window: 6, lanes: 2 })].map(lanesOf)).toEqual([
    ['|山水也,木|石也,', '|石山水也,..'],
    ['|3木木也,...', '......'],
  ]);
});

test('training batches go on past one pass, without the works that weigh nothing', () => {
  const documents = [documentOf({ text: '山水也。' }), documentOf({ text: '火火也。', work: 'held' })];
  const phase = { window: 6, lanes: 2, weights: { held: 0, absent: 2 } };
  const batches = trainingBatches(documents, vocabulary, phase, seededRandom(1));
  expect([1, 2].flatMap(() => lanesOf(batches.next().value))).toEqual(Array(4).fill('|山水也,|山水也,'));
  const empty = trainingBatches(documents.slice(1), vocabulary, phase, seededRandom(1));
  expect(() => empty.next()).toThrow(/no text/);
});

test('a model comes back from raw floats as it was, or with the commonest part of its vocabulary', () => {
  const shape = chineseShape(vocabulary, { layers: 1, hidden: 16, widths: [4, 6, 2] });
  const origin = packModel(shippedWeights(shape, randomParameters(shape, 1)), vocabulary, { settings: {} });
  const name = join(folder, 'origin');
  writeRaw(name, origin);
  expect(readRaw(name, origin).manifest.files).toEqual(origin.manifest.files);

  const tables = shape.tables.with(1, { ...shape.tables[1], rows: 3 });
  writeFileSync(`${name}.json`, JSON.stringify({ shape: { ...shape, tables } }));
  expect(() => readRaw(name, origin)).toThrow(/size/);
  writeFileSync(`${name}.bin`, readFileSync(`${name}.bin`).subarray(4 * 6));
  expect([...vocabularyOf(readRaw(name, origin))[1].keys]).toEqual([11, 12]);
});
