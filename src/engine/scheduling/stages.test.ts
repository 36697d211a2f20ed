import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { analyse } from '../analyse.ts';
import { blocksAt, resultKey, segmentationOf } from '../analysis.ts';
import { Service } from '../hosting/service.ts';
import { ENDINGS, prose, twoStages } from '../hosting/two-stages.test-support.ts';

const source = prose(40_000).replace(/.{150}/g, '$&\n\n');
const breaksOf = ({ blocks }) => segmentationOf(blocks).breaks.map(({ offset }) => offset);
const endsBy = (stage, text = source) => [...text.matchAll(ENDINGS[stage])].map(({ index }) => index + 1);

function engineWith(load) {
  const { models, calls } = twoStages(load);
  const service = new Service(models);
  const updates = [];
  const run = (job, options, lookUp) =>
    analyse(service, job, { stages: 'both', onUpdate: (update) => updates.push(update), ...options }, lookUp);
  const stagesRun = () => [...new Set(calls.splice(0).map(({ stage }) => stage))];
  return { run, calls, updates, stagesRun };
}

test('the last stage alone is run unless more is asked for, and the first alone never loads it', async () => {
  const load = vi.fn(async () => undefined);
  const { run, stagesRun } = engineWith(load);
  expect(breaksOf(await run({ source }, { stages: 'first' }))).toEqual(endsBy(0));
  expect([stagesRun(), load.mock.calls]).toEqual([[0], []]);
  expect(breaksOf(await run({ source }, { stages: undefined }))).toEqual(endsBy(1));
  expect(stagesRun()).toEqual([1]);
});

test('the text in view gets both stages before the rest has had the first', async () => {
  const { run, updates } = engineWith();
  const focus = { from: 30_000, to: 30_100 };
  const analysis = await run({ source }, { focus: () => focus });
  const firstRefined = updates.find(({ refined }) => refined > 0);
  expect(blocksAt(updates[0].blocks, focus)).toMatchObject([{ stage: 0, pending: false }]);
  expect(firstRefined.blocks.filter(({ stage }) => stage === 1)).toEqual(blocksAt(analysis.blocks, focus));
  expect(firstRefined.progress).toBeLessThan(1);
  expect(updates.find(({ progress }) => progress === 1).refined).toBeLessThan(1);
  expect([analysis.refined, breaksOf(analysis)]).toEqual([1, endsBy(1)]);
});

test('all the text has first marks while the last stage loads, and a cancel need not wait for it', async () => {
  const { run, updates } = engineWith(() => new Promise(() => undefined));
  const stop = new AbortController();
  const running = run({ source }, { signal: stop.signal });
  await vi.waitFor(() => expect(updates.at(-1).progress).toBe(1));
  expect(breaksOf(updates.at(-1))).toEqual(endsBy(0));
  stop.abort();
  await expect(running).rejects.toThrow(/abort/);
});

test('a last stage that cannot be loaded leaves the first marks, or fails a caller that wants only its own', async () => {
  const { run } = engineWith(() => Promise.reject(new Error('offline')));
  const analysis = await run({ source });
  expect([analysis.progress, analysis.refined, breaksOf(analysis)]).toEqual([1, 0, endsBy(0)]);
  await expect(run({ source }, { stages: 'last' })).rejects.toThrow('offline');
});

test('a correction, a decision or a setting never brings first marks back, and a paste starts with them', async () => {
  const { run, stagesRun } = engineWith();
  const previous = await run({ source });
  const change = fc.record({ at: fc.nat(source.length), removed: fc.nat(5000), added: fc.nat(40) });
  await fc.assert(
    fc.asyncProperty(change, async ({ at, removed, added }) => {
      const edited = source.slice(0, at) + prose(added, at) + source.slice(at + removed);
      stagesRun();
      expect(breaksOf(await run({ source: edited }, { previous }))).toEqual(endsBy(1, edited));
      await run({ source, decisions: [{ type: 'gap', offset: at, mark: '，' }] }, { previous });
      await run({ source, settings: { lzh: { beta: 1 } } }, { previous });
      expect(stagesRun()).toEqual([1]);
    }),
    { numRuns: 8 },
  );
  await run({ source: source + prose(3000, 2) }, { previous });
  expect(stagesRun()).toEqual([0, 1]);
});

test('stopping anywhere keeps what the last stage has done, and going on does only the rest', async () => {
  const { run, calls } = engineWith();
  const stop = new AbortController();
  let previous;
  const onUpdate = (update) => (previous = update).refined > 0 && stop.abort();
  await expect(run({ source }, { signal: stop.signal, onUpdate })).rejects.toThrow(/abort/);
  const hurried = await run({ source }, { previous, stages: 'first' });
  expect([hurried.progress, hurried.refined]).toEqual([1, previous.refined]);
  calls.length = 0;
  expect(breaksOf(await run({ source }, { previous: hurried }))).toEqual(endsBy(1));
  const left = hurried.blocks.filter(({ stage }) => stage === 0);
  expect(calls.reduce((sum, { length }) => sum + length, 0)).toBe(
    left.reduce((sum, { from, to }) => sum + source.slice(from, to).replace(/\s/g, '').length, 0),
  );
});

test('a stored result of the last stage needs neither stage, and one of the first is still bettered', async () => {
  const load = vi.fn(async () => undefined);
  const cacheOf = (...analyses) => {
    const rows = new Map(
      analyses.flatMap(({ blocks }) => blocks.map((block) => [resultKey(block), block.segmentation])),
    );
    return async (keys) => keys.map((key) => rows.get(key));
  };
  const [first, last] = await Promise.all(
    ['first', 'last'].map((stages) => engineWith().run({ source }, { stages })),
  );
  const { run, stagesRun } = engineWith(load);
  expect(breaksOf(await run({ source }, {}, cacheOf(first, last)))).toEqual(endsBy(1));
  expect([stagesRun(), load.mock.calls]).toEqual([[], []]);
  expect(breaksOf(await run({ source }, {}, cacheOf(first)))).toEqual(endsBy(1));
  expect(stagesRun()).toEqual([1]);
});

test('text that a person has confirmed is not read closely, until they take that back', async () => {
  const { run, stagesRun } = engineWith();
  const previous = await run({ source, decisions: [{ type: 'confirmation', from: 0, to: source.length }] });
  expect([previous.refined, stagesRun()]).toEqual([1, [0]]);
  expect(breaksOf(await run({ source }, { previous }))).toEqual(endsBy(1));
});

test('during a rest the last stage keeps to the neighbourhood of the focus, wherever that goes', async () => {
  const { run, updates } = engineWith();
  const [book, stop] = [prose(100_000), new AbortController()];
  let focus = { from: 0, to: 100 };
  const running = run({ source: book }, { restMs: 60_000, focus: () => focus, signal: stop.signal });
  const stageAt = (at) => blocksAt(updates.at(-1).blocks, { from: at, to: at })[0].stage;
  await vi.waitFor(() => expect([updates.at(-1).progress, stageAt(50)]).toEqual([1, 1]));
  focus = { from: 90_000, to: 90_100 };
  await vi.waitFor(() => expect(stageAt(90_050)).toBe(1));
  expect(stageAt(50_000)).toBe(0);
  stop.abort();
  await expect(running).rejects.toThrow(/abort/);
  expect((await run({ source: book }, { previous: updates.at(-1), restMs: 150 })).refined).toBe(1);
});
