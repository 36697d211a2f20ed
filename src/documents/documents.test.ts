import fc from 'fast-check';
import { beforeEach, expect, test, vi } from 'vitest';
import { Database } from './database.ts';
import { newDocument } from './document.ts';
import { DocumentStore } from './documents.ts';
import { Storage } from './storage.ts';
import { commas, emptyBrowser, openTab, storedSources } from './testing/tab.ts';

beforeEach(emptyBrowser);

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

test('two tabs on one document lose no edit, in any order', async () => {
  const steps = fc.array(fc.tuple(fc.nat(1), fc.constantFrom('edit', 'move', 'flush', 'refresh')), {
    maxLength: 14,
  });
  await fc.assert(
    fc.asyncProperty(steps, async (all) => {
      emptyBrowser();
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
