import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import fc from 'fast-check';
import { beforeEach, expect, test, vi } from 'vitest';
import { Database } from './database.ts';
import { newDocument } from './document.ts';
import frozen from './fixtures/version-1-database.json';
import { DocumentStore } from './documents.ts';
import { toStored } from './migrations.ts';
import { rescueOf, takeUp } from './rescue.ts';
import { Storage } from './storage.ts';

beforeEach(() => {
  vi.restoreAllMocks();
  vi.stubGlobal('indexedDB', new IDBFactory());
});

async function openTab(open = () => Database.open()) {
  const seen = { forks: 0 };
  const documentStore = new DocumentStore(new Storage(open), {
    onOpen: (content) => (seen.content = content),
    onState: (state) => (seen.state = state),
    onWrite: () => undefined,
    onDeleted: () => undefined,
    onFork: () => seen.forks++,
  });
  await documentStore.start(undefined, true);
  const save = (patch) => (documentStore.change(patch), documentStore.flush());
  return Object.assign(documentStore, { seen, save });
}

const commas = (...offsets) => offsets.map((offset) => ({ type: 'gap', offset, mark: '，' }));
const storedSources = async () =>
  (await (await openTab()).everything()).map(({ content }) => content.source).sort();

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

test('a change is saved unasked, and the next tab opens it', async () => {
  const tab = await openTab();
  tab.change({ source: '天地玄黃', decisions: commas(2), language: 'lzh' });
  expect(tab.seen.state.status).toBe('saving');
  await vi.waitFor(() => expect(tab.seen.state.status).toBe('saved'), 20_000);
  await tab.save({ language: undefined, position: 3 });
  expect((await openTab()).seen.content).toEqual(tab.opened.content);
});

test('a blank page is not kept', async () => {
  const tab = await openTab();
  await tab.save({ language: 'ur' });
  expect(await tab.list()).toEqual([]);
});

test('text pasted while the store is opening is not replaced by the last document', async () => {
  await (await openTab()).save({ source: '舊' });
  const listener = { onOpen: vi.fn(), onState: vi.fn(), onWrite: vi.fn() };
  const documentStore = new DocumentStore(new Storage(), listener);
  const starting = documentStore.start(undefined, true);
  documentStore.change({ source: '新' });
  await starting.then(() => documentStore.flush());
  expect(listener.onOpen).not.toHaveBeenCalled();
  expect(await storedSources()).toEqual(['新', '舊']);
});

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

test('two tabs on one document lose no edit, in any order', async () => {
  const steps = fc.array(fc.tuple(fc.nat(1), fc.constantFrom('edit', 'move', 'flush', 'refresh')), {
    maxLength: 14,
  });
  await fc.assert(
    fc.asyncProperty(steps, async (all) => {
      vi.stubGlobal('indexedDB', new IDBFactory());
      await (await openTab()).save({ source: '始' });
      const tabs = [await openTab(), await openTab()];
      const typed = ['始'];
      for (const [index, [which, step]] of all.entries()) {
        const tab = tabs[which];
        if (step === 'edit') typed.push(`[${index}]`);
        if (step === 'edit') tab.change({ source: tab.opened.content.source + typed.at(-1) });
        else if (step === 'move') tab.change({ position: index });
        else await tab[step]();
      }
      await Promise.all(tabs.map((tab) => tab.flush()));
      const kept = (await storedSources()).join();
      for (const edit of typed) expect(kept).toContain(edit);
    }),
    { numRuns: 60 },
  );
});

test('an idle tab follows the other, and forks only when both have edited', async () => {
  const first = await openTab();
  await first.save({ source: '天' });
  const second = await openTab();
  await first.save({ source: '天地' });
  await second.save({ position: 1 });
  await second.refresh();
  await second.save({ source: `${second.seen.content.source}玄` });
  expect([await storedSources(), second.seen.forks]).toEqual([['天地玄'], 0]);
  await first.save({ source: '天地人' });
  expect([await storedSources(), first.seen.forks]).toEqual([['天地人', '天地玄'], 1]);
});

test('a rename in one tab survives an edit in the other', async () => {
  const first = await openTab();
  await first.save({ source: '天' });
  await (await openTab()).rename(first.opened.id, '千字文');
  await first.save({ source: '天地' });
  expect(await first.list()).toMatchObject([{ title: '千字文', length: 2 }]);
});

test('a deleted document can be brought back for 30 days', async () => {
  const tab = await openTab();
  await tab.save({ source: '天' });
  const undo = await tab.remove(tab.opened.id);
  expect([tab.seen.content.source, await storedSources()]).toEqual(['', []]);
  await undo();
  expect([tab.seen.content.source, await storedSources()]).toEqual(['天', ['天']]);
  await tab.remove(tab.opened.id);
  const now = Date.now();
  for (const [days, count] of [
    [29, 1],
    [31, 0],
  ]) {
    vi.spyOn(Date, 'now').mockReturnValue(now + days * 86_400_000);
    expect(await (await openTab()).list()).toHaveLength(count);
  }
});

test('pasting over a corrected text keeps it among the deleted documents', async () => {
  const tab = await openTab();
  await tab.save({ source: '天地玄黃', decisions: commas(1, 2, 3) });
  await tab.save({ source: '宇宙洪荒', decisions: [] });
  const replaced = (await tab.list()).find(({ deleted }) => deleted);
  await tab.undelete(replaced.id);
  await tab.open(replaced.id);
  expect(tab.seen.content).toMatchObject({ source: '天地玄黃', decisions: commas(1, 2, 3) });
});

test('without storage, documents live in memory and are written once it is back', async () => {
  let allowed = false;
  const tab = await openTab(() => (allowed ? Database.open() : Promise.reject(new Error('denied'))));
  await tab.save({ source: '天' });
  const { id } = tab.opened;
  tab.create({ source: '地' });
  await tab.open(id);
  expect(tab.seen).toMatchObject({
    content: { source: '天' },
    state: { status: 'failed', fault: 'unavailable' },
  });
  expect(await tab.everything()).toHaveLength(2);
  allowed = true;
  await tab.flush();
  expect([tab.seen.state.status, await storedSources()]).toEqual(['saved', ['地', '天']]);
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

test('restoring adds what is missing, overwrites nothing and makes no twins', async () => {
  const tab = await openTab();
  await tab.save({ source: '天' });
  const backup = [tab.opened, newDocument({ source: '玄' })];
  await tab.save({ source: '地' });
  expect([await tab.restore(backup), await tab.restore(backup)]).toMatchObject([
    { added: { length: 2 } },
    { added: [] },
  ]);
  expect(await storedSources()).toEqual(['地', '天', '玄']);
});

test('a document that the editor cannot show is not saved over', async () => {
  await (await openTab()).save({ source: '舊' });
  const onOpen = () => {
    throw new TypeError('cannot draw');
  };
  const documentStore = new DocumentStore(new Storage(), { onOpen, onState: vi.fn(), onWrite: vi.fn() });
  await documentStore.start(undefined, true);
  documentStore.change({ source: '新' });
  await documentStore.flush();
  expect(await storedSources()).toEqual(['新', '舊']);
});

test('restoring reads each stored document once, however many are equally long', async () => {
  const tab = await openTab();
  const backup = Array.from({ length: 30 }, (_, index) => newDocument({ source: `天${100 + index}` }));
  await tab.restore(backup);
  const read = vi.spyOn(Database.prototype, 'read');
  expect((await tab.restore(backup)).added).toEqual([]);
  expect(read.mock.calls.length).toBeLessThanOrEqual(backup.length);
});

test('what was deleted for good cannot be brought back or opened, and says so', async () => {
  const tab = await openTab();
  await tab.save({ source: '天' });
  const { id } = tab.opened;
  const undo = await tab.remove(id);
  await tab.erase(id);
  for (const action of [undo, () => tab.undelete(id), () => tab.open(id)])
    await expect(action()).rejects.toMatchObject({ fault: 'erased' });
  expect(tab.seen.state.status).toBe('blank');
});

const noteOf = (tab) => JSON.parse(JSON.stringify(rescueOf(tab.unwritten[0])));

test('a rescue note gives the last state, whichever of a closing tab’s writes got through', async () => {
  const text = fc.string({ unit: fc.constantFrom('天', '地', '𠀀'), maxLength: 4 });
  const cases = [fc.tuple(text, text, text), fc.constantFrom(1, 60_000), fc.nat(2)];
  await fc.assert(
    fc.asyncProperty(...cases, async (middles, padding, arrived) => {
      vi.stubGlobal('indexedDB', new IDBFactory());
      const database = await Database.open();
      const like = { name: 'b.txt', text: '天，'.repeat(padding) };
      const first = newDocument({ like, file: { name: 'a.docx', original: Uint8Array.of(1) } });
      const versions = middles.map((middle, index) => ({
        ...first,
        title: `${index}`,
        modified: index,
        content: {
          ...first.content,
          source: '天'.repeat(padding) + middle + '地'.repeat(padding),
          decisions: commas(index),
        },
      }));
      await database.write(versions[arrived]);
      const draft = { base: { saved: versions[0], revision: 1 }, sent: versions[1], saved: versions[2] };
      const note = JSON.stringify(rescueOf(draft));
      expect(note.length).toBeLessThan(1000);
      for (const again of [note, note]) await takeUp(database, JSON.parse(again));
      expect(await (await openTab()).everything()).toEqual([toStored(versions[2])]);
    }),
    { numRuns: 40 },
  );
});

test('a rescue note overwrites no later edit, and does not fork a tab that lives on', async () => {
  const database = await Database.open();
  const tab = await openTab();
  tab.change({ source: '天' });
  await takeUp(database, noteOf(tab));
  await tab.flush();
  expect([await storedSources(), tab.seen.forks]).toEqual([['天'], 0]);

  tab.change({ source: '天地' });
  const note = noteOf(tab);
  await tab.save({ source: '天人' });
  await takeUp(database, note);
  expect(await storedSources()).toEqual(['天人', '天地']);
});

test("a note of a book's first edit is short, and still gives back the text as it was received", async () => {
  const database = await Database.open();
  const received = '山水'.repeat(100_000);
  const stored = newDocument({ source: received });
  const base = { saved: stored, revision: await database.write(stored) };
  const content = { ...stored.content, source: `木${received}`, received };
  const note = JSON.stringify(
    rescueOf({ saved: { ...stored, modified: stored.modified + 1, content }, base }),
  );
  expect(note.length).toBeLessThan(1000);
  for (let times = 0; times < 2; times++) {
    await takeUp(database, JSON.parse(note));
    expect((await database.read(stored.id)).stored.content).toEqual(content);
  }
});

test('a document that is opened while it is being changed is shown with the change', async () => {
  const tab = await openTab();
  await tab.save({ source: '天地玄黃' });
  const { id, modified, content } = tab.opened;
  tab.create();
  await tab.flush();
  await Promise.all([tab.edit(id, { modified, content }, { ...content, source: '宇宙洪荒' }), tab.open(id)]);
  expect(tab.seen.content.source).toBe('宇宙洪荒');
  await tab.save({ source: '日月盈昃' });
  expect(await storedSources()).toEqual(['日月盈昃']);
});

test('a document that is not open is changed only if it is still as it was known', async () => {
  const tab = await openTab();
  await tab.save({ source: '天地玄黃' });
  tab.change({ source: '天地' });
  tab.change({ source: '天地玄黃' });
  const known = tab.opened;
  tab.create();
  await tab.flush();
  expect(await tab.edit(known.id, known, { ...known.content, source: '宇宙洪荒' })).toBeDefined();
  await tab.flush();
  expect(await tab.edit(known.id, known, { ...known.content, source: '日月盈昃' })).toBeUndefined();
  expect(await storedSources()).toEqual(['宇宙洪荒']);
});
