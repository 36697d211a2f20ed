import { beforeEach, expect, test, vi } from 'vitest';
import { Database } from './database.ts';
import { newDocument } from './document.ts';
import frozen from './fixtures/version-1-database.json';
import { emptyBrowser, openTab } from './testing/tab.ts';

beforeEach(emptyBrowser);

function createNatively(version, stores) {
  const request = indexedDB.open('caesura', version);
  request.onupgradeneeded = () => {
    for (const [name, { keyPath, indexes, rows }] of Object.entries(stores)) {
      const store = request.result.createObjectStore(name, { keyPath });
      for (const index of indexes) store.createIndex(index, index);
      for (const row of rows) store.put(row);
    }
  };
  return new Promise((resolve) => (request.onsuccess = () => resolve(request.result.close())));
}

test('the frozen version 1 database opens whole', async () => {
  await createNatively(frozen.nativeVersion, frozen.stores);
  const { opened } = await openTab();
  expect(opened).toMatchObject({
    title: '山居雜記',
    content: {
      source: '山人曰吾讀山經',
      decisions: [{ type: 'gap', offset: 3, mark: '：' }],
      language: 'lzh',
      reading: { format: 'plain' },
      settings: { lzh: { beta: 0.3 } },
      style: { marks: 'modern', quotes: 'curly' },
      file: { name: '山居雜記.txt' },
      position: 3,
    },
  });
});

test('a newer database is left alone, even by a tab that was open before it', async () => {
  const before = await openTab();
  await createNatively(990, {});
  for (const tab of [before, await openTab()]) {
    expect(await tab.save({ source: '天' })).toBe(false);
    expect(tab.seen.state).toMatchObject({ status: 'failed', fault: 'newer' });
  }
  expect(await indexedDB.databases()).toEqual([{ name: 'caesura', version: 990 }]);
});

test('a newer document is refused, but still goes into a backup', async () => {
  const { entries } = frozen.stores;
  await createNatively(10, {
    ...frozen.stores,
    entries: { ...entries, rows: [{ ...entries.rows[0], version: 99 }] },
  });
  const tab = await openTab();
  await expect(tab.open('first')).rejects.toMatchObject({ fault: 'newer' });
  expect(await tab.everything()).toMatchObject([{ version: 99, content: { source: '山人曰吾讀山經' } }]);
});

test('when storage is full, cached predictions make room', async () => {
  const database = await Database.open();
  const tab = await openTab(async () => database);
  await tab.save({ source: '天' });
  await database.writePredictions(tab.opened.id, [{ key: 'a', stage: 0, segmentation: {}, pending: false }]);
  expect(await database.readPredictions(['a 0'])).toEqual([{}]);
  vi.spyOn(database, 'write').mockRejectedValueOnce(new DOMException('', 'QuotaExceededError'));
  expect(await tab.save({ source: '天地' })).toBe(true);
  expect(await database.readPredictions(['a 0'])).toEqual([undefined]);
});

test('the cache holds a document’s current, finished blocks, and goes with the document', async () => {
  const database = await Database.open();
  const saved = newDocument({ source: '天' });
  await database.write(saved);
  const block = (key, stage = 0, pending = false) => ({ key, stage, segmentation: key + stage, pending });
  const stored = (...keys) => database.readPredictions(keys);
  await database.writePredictions(saved.id, [block('a'), block('b'), block('e', 1)]);
  await database.writePredictions(saved.id, [
    block('b', 1),
    block('c'),
    block('d', 0, true),
    block('e', 0, true),
  ]);
  expect(await stored('a 0', 'b 0', 'd 0')).toEqual([undefined, undefined, undefined]);
  expect(await stored('b 1', 'c 0', 'e 1')).toEqual(['b1', 'c0', 'e1']);
  await database.erase(saved.id);
  expect(await database.readPredictions(['b 1'])).toEqual([undefined]);
});
