import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { seededRandom } from '../network/random.ts';
import { blocksAt, outlineOf, resultKey, segmentationOf } from './analysis.ts';
import { HeldJobService } from './hosting/job-changes.ts';
import { EngineClient } from './page/client.ts';
import { engineOver } from './node/engine.ts';
import { Service } from './hosting/service.ts';
import { fakeWorker } from './hosting/thread.test-support.ts';

/** A language with rules for a model: a break follows 也, 曰 opens a quotation of three, and 乎乎 is a doubled mark. */
function ruleModels() {
  const read = [];
  const at = (text, pattern) => [...text.matchAll(pattern)].map(({ index }) => index);
  const gap = (offset, origin, mark = '。') => ({ offset, mark, origin, confidence: 1, markConfidence: 1 });
  const pair = (from, to, origin) => ({
    kind: 'quote',
    from,
    to,
    origin,
    depth: 0,
    holdsMark: false,
    confidence: 1,
  });
  function answer({ text, decisions }, { beta }) {
    read.push(text);
    const decided = decisions.filter(({ type }) => type === 'gap');
    const predicted = at(text, beta ? /[也乎]/g : /也/g).filter(
      (index) => !decided.some((d) => d.offset === index + 1),
    );
    return {
      breaks: [
        ...predicted.map((index) => gap(index + 1, 'model')),
        ...decided.filter(({ mark }) => mark).map(({ offset, mark }) => gap(offset, 'person', mark)),
      ].sort((a, b) => a.offset - b.offset),
      declined: decided.filter(({ mark }) => !mark).map(({ offset }) => gap(offset, 'person')),
      pairs: [
        ...at(text, /曰(?=[一-龥]{3})/g).map((index) => pair(index + 1, index + 4, 'model')),
        ...decisions.filter(({ type }) => type === 'pair').map(({ from, to }) => pair(from, to, 'person')),
      ],
      names: at(text, /天地玄?/g).map((from) => ({ from, to: from + 2, kind: 'place', confidence: 1 })),
      findings: at(text, /乎(?=乎)/g)
        .filter(
          (from) => !decisions.some((decision) => decision.type === 'dismissal' && decision.from === from),
        )
        .map((from) => ({ kind: 'doubled-mark', from, to: from + 2, replacement: '乎', confidence: 1 })),
    };
  }
  const segmenter = {
    segment: async (excerpts, settings) => excerpts.map((excerpt) => answer(excerpt, settings)),
    inspect: async (_, to) => {
      const character = { from: to - 1, to };
      return { language: 'lzh', character, sentence: character, readings: [] };
    },
  };
  return {
    read,
    host: { batchSize: () => 16_384 },
    segmenter: async () => segmenter,
    isLoaded: () => true,
    stages: async () => [{ settings: {} }],
    key: async () => 'rules',
  };
}

function clientOver(models, options = {}) {
  const workers = [];
  const spawn = () => (workers.push(fakeWorker(new HeldJobService(new Service(models, '')))), workers.at(-1));
  return Object.assign(new EngineClient({ setup: () => ({}), spawn, ...options }), { workers });
}

function prose(length, seed = 1, rare = []) {
  const random = seededRandom(seed);
  const characters = [...'天地玄黃宇宙洪荒日月盈昃辰宿列張寒來暑往秋收冬藏也也曰乎', ...rare];
  return Array.from({ length }, () => characters[Math.floor(random() * characters.length)]).join('');
}

const offsets = (gaps) => gaps.map(({ offset }) => offset);
const endsOf = (source, pattern) =>
  [...source.matchAll(pattern)].map(({ index, 0: found }) => index + found.length);
const kanripo = { format: 'kanripo' };

const ENGINES = {
  local: (models) => async (job) => (await engineOver(models).segmentOne(job)).segmentation,
  worker: (models) => async (job) => segmentationOf((await clientOver(models).analyse(job)).blocks),
};

describe.each(Object.entries(ENGINES))('the %s engine', (_, engineOf) => {
  const segment = engineOf(ruleModels());

  test('loses and doubles nothing at a seam, and never cuts a character', async () => {
    const lengths = fc.array(
      fc.oneof(fc.integer({ min: 1, max: 300 }), fc.integer({ min: 4000, max: 15_000 })),
      {
        minLength: 1,
        maxLength: 6,
      },
    );
    await fc.assert(
      fc.asyncProperty(lengths, fc.nat(), async (sizes, seed) => {
        const source = sizes
          .map((size) => prose(size, seed + size, ['𠀀', '⿰木目', '葛\u{E0100}']))
          .join('\n\n');
        const models = ruleModels();
        const { breaks, pairs, findings, names } = await engineOf(models)({ source, language: 'lzh' });
        expect(offsets(breaks)).toEqual(endsOf(source, /也/g));
        expect(pairs.map(({ from }) => from)).toEqual(endsOf(source, /曰(?=[一-龥]{3})/g));
        expect(findings.map(({ from }) => from + 1)).toEqual(endsOf(source, /乎(?=乎)/g));
        expect(names.map(({ to }) => to)).toEqual(endsOf(source, /天地/g));
        for (const text of models.read) {
          expect(text).not.toMatch(/^(木|目|\u{E0100})|[⿰木葛]$|\p{Surrogate}/u);
        }
      }),
      { numRuns: 12 },
    );
  });

  test('gives the model the same text with markup as without', async () => {
    const plain = prose(12_000);
    const [bare, marked] = [ruleModels(), ruleModels()];
    const source = plain.replace(/.{20}/g, '$&¶\n');
    await engineOf(bare)({ source: plain });
    const { breaks } = await engineOf(marked)({ source, reading: kanripo });
    expect(marked.read.toSorted()).toEqual(bare.read.toSorted());
    expect(offsets(breaks)).toEqual(endsOf(source, /也/g));
  });

  test('puts a note’s marks in order among those of its host', async () => {
    const source = '天也地(玄也/黃也)宇也宙';
    expect(offsets((await segment({ source, reading: kanripo })).breaks)).toEqual(endsOf(source, /也/g));
  });

  test('gives names at offsets into the source, but none around a break', async () => {
    const { names } = await segment({ source: '天¶\n地宇(天地/也)天(玄也/黃)地', reading: kanripo });
    expect(names).toMatchObject([
      { from: 0, to: 4 },
      { from: 6, to: 8 },
    ]);
  });

  test('gives each decision to its own passage, and ignores one in markup', async () => {
    const decisions = [
      { type: 'gap', offset: 3, mark: '，' },
      { type: 'gap', offset: 5, mark: '？' },
      { type: 'gap', offset: 4, mark: '！' },
      { type: 'gap', offset: 2, mark: null },
    ];
    const { breaks, declined } = await segment({ source: '天也地(玄黃/宇)宙', reading: kanripo, decisions });
    expect(breaks.map(({ offset, mark }) => [offset, mark])).toEqual([
      [3, '，'],
      [5, '？'],
    ]);
    expect(offsets(declined)).toEqual([2]);
  });

  test('honours every decision in a long text', async () => {
    const source = prose(14_000);
    const decisions = Array.from(source, (_, index) => ({
      type: 'gap',
      offset: source.length - index,
      mark: '，',
    }));
    const { breaks } = await segment({ source, decisions });
    expect(offsets(breaks)).toEqual(offsets(decisions).toReversed());
  });

  test.each([
    ['several blocks', prose(14_000), 10, 13_000],
    ['several paragraphs', '天地玄黃\n\n宇宙洪荒\n\n日月盈昃', 1, 14],
  ])('keeps a person’s quotation over %s whole', async (_, source, from, to) => {
    const decisions = [{ type: 'pair', kind: 'quote', present: true, from, to }];
    const { pairs } = await segment({ source, decisions });
    expect(pairs.filter(({ origin }) => origin === 'person')).toMatchObject([{ from, to }]);
  });

  test('quotes a selection once, from its first character to its last, passing over notes and markup', async () => {
    const decisions = [{ type: 'pair', kind: 'quote', present: true, from: 1, to: 12 }];
    const { pairs } = await segment({ source: '天¶\n地(玄/黃)宇¶\n宙', reading: kanripo, decisions });
    expect(pairs).toMatchObject([{ from: 3, to: 10 }]);
  });

  test('drops a fix that would delete markup, and one that was dismissed', async () => {
    const decisions = [{ type: 'dismissal', kind: 'doubled-mark', from: 9, to: 11 }];
    const { findings } = await segment({ source: '天乎¶\n乎地乎乎玄乎乎', reading: kanripo, decisions });
    expect(findings).toMatchObject([{ from: 6, to: 8 }]);
  });

  test('gives blank text an empty result, and refuses another script or too long a text', async () => {
    expect((await segment({ source: ' \n' })).breaks).toEqual([]);
    await expect(segment({ source: 'Call me later.' })).rejects.toMatchObject({ code: 'unknown-script' });
    await expect(segment({ source: '天'.repeat(5_000_001) })).rejects.toMatchObject({ code: 'too-long' });
  });
});

test('one bad job in a batch does not fail the others, and each keeps its own settings', async () => {
  const jobs = [{ source: '天乎' }, { source: 'no' }, { source: '天乎', settings: { lzh: { beta: 1 } } }];
  const results = await engineOver(ruleModels()).segment(jobs);
  expect(results.map((result) => result.code ?? offsets(result.segmentation.breaks))).toEqual([
    [],
    'unknown-script',
    [2],
  ]);
});

describe.each([
  ['on one line', prose(120_000)],
  ['in paragraphs', prose(120_000).replace(/.{150}/g, '$&\n\n')],
])('a book %s', (_, source) => {
  const readLength = ({ read }) => read.splice(0).join('').length;

  test('is done from the part in view, with blocks that tile it', async () => {
    const updates = [];
    const focus = { from: 80_000, to: 80_500 };
    const onUpdate = (analysis) => updates.push(analysis);
    const { blocks } = await clientOver(ruleModels()).analyse({ source }, { focus: () => focus, onUpdate });
    const first = updates.find(({ progress }) => progress > 0);
    expect(first.blocks.filter(({ pending }) => !pending)).toEqual(blocksAt(blocks, focus));
    const progress = updates.map((update) => update.progress);
    expect(progress).toEqual(progress.toSorted());
    expect(progress.indexOf(1)).toBe(updates.length - 1);
    expect([0, ...blocks.map(({ to }) => to)]).toEqual([...blocks.map(({ from }) => from), source.length]);
  });

  test('is rerun only around an edit or a decision, with the result of a fresh run', async () => {
    const models = ruleModels();
    const client = clientOver(models);
    const previous = await client.analyse({ source });
    const edit = fc.record({ at: fc.nat(source.length), removed: fc.nat(40), added: fc.nat(40) });
    await fc.assert(
      fc.asyncProperty(edit, async ({ at, removed, added }) => {
        const edited = { source: source.slice(0, at) + prose(added, at) + source.slice(at + removed) };
        for (const job of [edited, { source, decisions: [{ type: 'gap', offset: at, mark: '，' }] }]) {
          readLength(models);
          const { blocks } = await client.analyse(job, { previous });
          expect(readLength(models)).toBeLessThan(15_000);
          expect(segmentationOf(blocks).breaks).toEqual((await ENGINES.local(models)(job)).breaks);
        }
      }),
      { numRuns: 5 },
    );
  });

  test('keeps its old marks under a new setting until the new ones come', async () => {
    const client = clientOver(ruleModels());
    const previous = await client.analyse({ source });
    const updates = [];
    const job = { source, settings: { lzh: { beta: 1 } } };
    const { blocks } = await client.analyse(job, {
      previous,
      onUpdate: (analysis) => updates.push(analysis),
    });
    expect(updates[0].blocks.at(-1)).toMatchObject({ pending: true });
    expect(updates[0].blocks.at(-1).segmentation).toBe(previous.blocks.at(-1).segmentation);
    expect(offsets(segmentationOf(blocks).breaks)).toEqual(endsOf(source, /[也乎]/g));
  });

  test('stops when cancelled', async () => {
    const models = ruleModels();
    const stop = new AbortController();
    const onUpdate = ({ progress }) => progress > 0 && stop.abort();
    const client = clientOver(models);
    await expect(client.analyse({ source }, { signal: stop.signal, onUpdate })).rejects.toThrow(/abort/);
    await client.analyse({ source: '天' });
    expect(readLength(models)).toBeLessThan(10_000);
  });

  test('comes from the cache, unless the model has changed', async () => {
    const models = ruleModels();
    const { blocks } = await clientOver(models).analyse({ source });
    const lookUp = async (keys) =>
      keys.map((key) => blocks.find((block) => resultKey(block) === key)?.segmentation);
    readLength(models);
    expect((await clientOver(models, { lookUp }).analyse({ source })).blocks).toEqual(blocks);
    expect(readLength(models)).toBe(0);
    await clientOver({ ...models, key: async () => 'retrained' }, { lookUp }).analyse({ source });
    expect(readLength(models)).toBeGreaterThan(100_000);
  });

  test.each(['crash', 'restart'])('is finished by a new worker after a %s', async (event) => {
    const client = clientOver(ruleModels());
    const interrupt = () => (event === 'crash' ? client.workers[0].crash() : client.restart());
    const onUpdate = ({ progress }) => progress > 0 && client.workers.length === 1 && interrupt();
    const { blocks } = await client.analyse({ source }, { onUpdate });
    expect(client.workers).toHaveLength(2);
    expect(offsets(segmentationOf(blocks).breaks)).toEqual(endsOf(source, /也/g));
  });
});

test('a worker that keeps dying gives an error, not an endless retry', async () => {
  const client = clientOver(ruleModels());
  const onUpdate = () => client.workers.at(-1).crash();
  await expect(client.analyse({ source: prose(50_000) }, { onUpdate })).rejects.toMatchObject({
    code: 'worker-failed',
  });
  expect(client.workers).toHaveLength(2);
});

test('the blocks’ outlines add up to the source’s markup and entities', async () => {
  const source = prose(9000).replace(/.{20}/g, '&KR0001;$&¶\n');
  const { markup, atoms } = outlineOf(
    (await clientOver(ruleModels()).analyse({ source, reading: kanripo })).blocks,
  );
  expect(atoms.map(({ to }) => to)).toEqual(endsOf(source, /&KR0001;/g));
  expect(
    markup
      .map(({ from, to }) => source.slice(from, to))
      .join('')
      .match(/¶/g),
  ).toHaveLength(450);
});

test('the blocks’ outlines say where each passage ends, once', async () => {
  const source = prose(12_000).replace(/.{150}/g, '$&\n\n');
  const { ends } = outlineOf((await engineOver(ruleModels()).analyse({ source })).blocks);
  expect(offsets(ends)).toEqual(endsOf(source, /.+/g));
});

test('inspection finds a character in a later block or a note, and nothing in markup', async () => {
  const client = clientOver(ruleModels());
  const job = { source: `${prose(9000)}(玄/黃)宇`, reading: kanripo };
  for (const to of [1, 9000, 9002, 9006])
    expect((await client.inspect(job, to)).character).toEqual({ from: to - 1, to });
  for (const offset of [0, 9001, 9003]) expect(await client.inspect(job, offset)).toBeUndefined();
});

test('a new document’s layout is shown while its model is still loading', async () => {
  const models = ruleModels();
  let show;
  const shown = new Promise((resolve) => (show = resolve));
  const client = clientOver({ ...models, segmenter: () => shown.then(models.segmenter) });
  await client.analyse({ source: '天也¶', reading: kanripo }, { onUpdate: show });
  expect(await shown).toMatchObject({ progress: 0, blocks: [{ outline: { markup: [{ from: 2 }] } }] });
});
