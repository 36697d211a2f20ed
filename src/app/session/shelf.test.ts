import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { EMPTY_CONTENT } from '../../desk/content/content.ts';
import { DocumentStore } from '../../documents/documents.ts';
import { Storage } from '../../documents/storage.ts';
import { Session } from './session.ts';
import { Shelf } from './shelf.ts';

const BEFORE = ['陳五操舟四十年', '陳五既老以舟授其子', '陳五之子終身無患'];
const AFTER = BEFORE.map((source) => source.replace('五', '伍'));
const nothing = () => undefined;
const tick = () => new Promise((resolve) => setImmediate(resolve));

/** A book in which one name has been replaced throughout. Its engine never answers, as if each juan were left at once. */
async function replacedBook() {
  vi.stubGlobal('indexedDB', new IDBFactory());
  const documents = new DocumentStore(new Storage(), {
    onOpen({ position, ...content }, _, id) {
      shelf.putAway();
      session.open(content, position, undefined, { earlier: shelf.takeDown(id, content) });
    },
    ...{ onState: nothing, onWrite: nothing, onFork: nothing },
  });
  const session = new Session({
    store: {
      save: (content, position) => documents.change({ ...content, position }),
      openId: () => documents.opened.id,
      readLearning: async () => undefined,
      readElsewhere: async () => 0,
    },
    clock: { now: () => 0, after: () => nothing },
  });
  const ids = documents.add(BEFORE.map((source) => ({ title: '', content: { ...EMPTY_CONTENT, source } })));
  const summaries = () => Promise.all(ids.map((id) => documents.read(id)));
  const shelf = new Shelf({ session, documents, summaries });
  await documents.open(ids[0]);
  const edits = [{ from: 1, to: 2, replacement: '伍' }];
  await shelf.change((await shelf.all()).map((juan) => [juan, { edits }]));
  await documents.flush();
  return { documents, session, shelf, juan: await summaries() };
}

test('Redo names a juan that has been worked in since the Undo, and a later Undo does not', async () => {
  const { session, shelf, juan } = await replacedBook();
  const { joint } = session.state.undoable.at(-1);
  const travel = (way) => (session.carryOut({ travel: way }), shelf.travel(joint, way));
  await travel('undo');
  session.carryOut({ edits: [{ from: 0, to: 0, replacement: '舟子' }] });
  await shelf.open(juan[1]);
  expect(shelf.movedOn(joint, 'redo')).toEqual([juan[0].id]);
  expect(await travel('redo')).toEqual([juan[0].id]);
  expect(shelf.movedOn(joint, 'undo')).toEqual([]);
});

test('the book counts as changing until an Undo has reached its last juan', async () => {
  const { session, shelf } = await replacedBook();
  const undoing = shelf.travel(session.state.undoable.at(-1).joint, 'undo');
  expect(shelf.isChanging).toBe(true);
  await undoing;
  expect(shelf.isChanging).toBe(false);
});

test('Undo and Redo reach every juan, however they fall among turns from one to another', async () => {
  const step = fc.record({ does: fc.constantFrom('travel', 0, 1, 2), ticks: fc.nat(6) });
  const law = fc.asyncProperty(fc.array(step, { minLength: 2, maxLength: 8 }), async (steps) => {
    const { documents, session, shelf, juan } = await replacedBook();
    const underWay = [];
    let isReplaced = true;
    for (const { does, ticks } of steps) {
      if (does === 'travel') {
        const travel = session.state.undoable.length > 0 ? 'undo' : 'redo';
        const { joint } = session.state[`${travel}able`].at(-1);
        session.carryOut({ travel });
        underWay.push(shelf.travel(joint, travel));
        isReplaced = travel === 'redo';
      } else underWay.push(shelf.open(juan[does]).then(() => []));
      for (let count = 0; count < ticks; count++) await tick();
    }
    expect((await Promise.all(underWay)).flat()).toEqual([]);
    const stored = (await documents.everything()).map(({ content }) => content.source);
    expect(stored.sort()).toEqual((isReplaced ? AFTER : BEFORE).toSorted());
  });
  await fc.assert(law, { seed: 30, numRuns: 100 });
});
