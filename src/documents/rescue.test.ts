import fc from 'fast-check';
import { beforeEach, expect, test } from 'vitest';
import { Database } from './database.ts';
import { newDocument } from './document.ts';
import { toStored } from './migrations.ts';
import { rescueOf, takeUp } from './rescue.ts';
import { commas, emptyBrowser, openTab, storedSources } from './testing/tab.ts';

beforeEach(emptyBrowser);

const noteOf = (tab) => JSON.parse(JSON.stringify(rescueOf(tab.unwritten[0])));

test('a rescue note gives the last state, whichever of a closing tab’s writes got through', async () => {
  const text = fc.string({ unit: fc.constantFrom('天', '地', '𠀀'), maxLength: 4 });
  const cases = [fc.tuple(text, text, text), fc.constantFrom(1, 60_000), fc.nat(2)];
  await fc.assert(
    fc.asyncProperty(...cases, async (middles, padding, arrived) => {
      emptyBrowser();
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
