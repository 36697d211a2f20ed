import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { markedText } from '../formats/write/text.ts';
import { createTagger } from '../network/backend.ts';
import { isDisputed } from '../text/references.ts';
import { Models } from '../engine/hosting/models.ts';
import { segment } from './index.ts';
import { readCharacters } from '../chinese/input/characters.ts';
import { termFinder } from '../chinese/references/glossary.ts';
import { learnFrom } from './references.ts';
import { createEngine, engineOver } from '../engine/node/engine.ts';

const engine = createEngine({ threads: 1, quick: true });
const bare = (text) => text.replace(/\p{P}/gu, '');
const marked = async (job) => markedText(await engine.segmentOne(job));
const offsetsOf = ({ breaks }) => breaks.map(({ offset }) => offset);
const gap = (offset, mark) => ({ type: 'gap', offset, mark });

const EDITION =
  '子曰：「學而時習之，不亦說乎？有朋自遠方來，不亦樂乎？」孔子讀《易》，曰：「假我數年，『若是』，我於《易》則彬彬矣。」';
const SOURCE = bare(EDITION);

describe('a glossary', () => {
  test('lets no break fall inside any entry of over two characters', async () => {
    const span = fc.tuple(fc.nat(SOURCE.length - 5), fc.integer({ min: 3, max: 5 }));
    await fc.assert(
      fc.asyncProperty(fc.array(span, { maxLength: 6 }), async (spans) => {
        const breaks = offsetsOf(
          await segment(SOURCE, { glossary: spans.map(([from, length]) => SOURCE.substr(from, length)) }),
        );
        for (const [from, length] of spans)
          expect(breaks.filter((at) => at > from && at < from + length)).toEqual([]);
      }),
      { numRuns: 15 },
    );
  });

  test('marks its names and titles in either script and across markup, and never a term', async () => {
    const { text, names } = await segment('<p>孔子遊於匡<lb/>山見顏回而授之以隱書</p>', {
      from: 'xml',
      glossary: '匡山\tplace\n颜回\tterm\n《隐书》',
    });
    expect(text).toContain('《隱書》');
    expect(names.filter(({ from }) => from > 5)).toEqual([{ from: 7, to: 14, kind: 'place', confidence: 1 }]);
  });

  test('gives way to the source and to a person, and outranks an edition', async () => {
    const glossary = '之不亦';
    expect(await marked({ source: SOURCE, glossary, like: { text: EDITION } })).toContain('之不亦');
    expect(await marked({ source: SOURCE, glossary, decisions: [gap(7, '；')] })).toContain('之；不亦');
    expect(await marked({ source: SOURCE.replace('之', '之，'), glossary })).toContain('之，不亦');
  });

  test('finds few terms, and lets no break in, where its entries overlap without end', async () => {
    const glossary = Array.from({ length: 198 }, (_, index) => '也'.repeat(index + 2)).join('\n');
    const source = '也'.repeat(2000);
    expect(termFinder(glossary)(readCharacters(source)).length).toBeLessThan(source.length / 10);
    expect(offsetsOf(await segment(source, { glossary, quick: true }))).toEqual([source.length]);
  });

  test('redoes only the blocks that hold a new entry', async () => {
    const source = ['甲', '乙', '丙'].map((name) => `${name}生${'問曰何謂也'.repeat(500)}`).join('\n');
    const before = await engine.analyse({ source });
    const after = await engine.analyse({ source, glossary: '乙生\n丁生' }, { previous: before });
    expect(after.blocks.map(({ key }, index) => key === before.blocks[index].key)).toEqual([
      true,
      false,
      true,
    ]);
  });
});

describe('another edition', () => {
  test('gives its marks, quotations and titles, and says how much matched', async () => {
    const result = await segment(SOURCE.replace('說', '悅'), { like: EDITION });
    expect(result.text).toBe(EDITION.replace('說', '悅'));
    expect(new Set(result.insertions.map(({ origin }) => origin))).toEqual(new Set(['edition']));
    expect(result.collation).toEqual({
      characters: SOURCE.length,
      matched: SOURCE.length - 1,
      variants: [{ from: 9, to: 10, reads: '說' }],
    });
  });

  test('changes nothing if it is of another text, and is refused if it is not Chinese', async () => {
    const { collation, ...result } = await segment(SOURCE, {
      like: '道可道，非常道；名可名，非常名。子曰：不亦樂乎。',
    });
    expect(result).toEqual(await segment(SOURCE));
    expect(collation.matched).toBe(0);
    await expect(segment(SOURCE, { like: 'The Master said, and so on.' })).rejects.toThrow(TypeError);
  });

  test('with no punctuation gives its variants and changes no mark, whatever blanks it has', async () => {
    const own = await segment(SOURCE);
    const witness = SOURCE.replace('說', '悅');
    await fc.assert(
      fc.asyncProperty(fc.array(fc.nat(SOURCE.length), { maxLength: 2 }), async (blanks) => {
        const like = [...witness]
          .map((each, index) => (blanks.includes(index) ? `\u3000${each}` : each))
          .join('');
        const { collation, ...result } = await segment(SOURCE, { like });
        expect([result, collation.variants]).toEqual([own, [{ from: 9, to: 10, reads: '悅' }]]);
      }),
      { numRuns: 10 },
    );
  });

  test('is followed where it is wrong, and disputed there', async () => {
    const { text, breaks, declined } = await segment(SOURCE, {
      like: EDITION.replace('說乎？有朋', '說乎有朋').replace('自遠', '自遠，'),
    });
    expect(text).toContain('不亦說乎有朋自遠，方來');
    expect(declined.filter(isDisputed).map(({ offset }) => offset)).toEqual([11]);
    expect(breaks.filter(isDisputed).map(({ offset }) => offset)).toContain(15);
  });

  test('gives way to the source and to a person', async () => {
    const like = { text: EDITION };
    const decisions = [
      gap(7, null),
      gap(11, '！'),
      { type: 'pair', kind: 'quote', from: 2, to: 21, present: false },
    ];
    expect(await marked({ source: SOURCE, like, decisions })).toContain('子曰：學而時習之不亦說乎！有朋');
    expect(await marked({ source: SOURCE.replace('來', '來；'), like })).toContain('方來；不亦');
  });

  test('carries a quotation across our paragraphs, and across its own', async () => {
    const parted = (text) => text.replace(/數年，?/, '$&\n');
    expect(await marked({ source: parted(SOURCE), like: { text: EDITION } })).toBe(parted(EDITION));
    expect(await marked({ source: SOURCE, like: { text: parted(EDITION) } })).toBe(EDITION);
  });

  test('can be a document, of which only what is confirmed counts', async () => {
    const decisions = [
      gap(2, '：'),
      gap(7, '，'),
      gap(11, '？'),
      gap(17, '，'),
      { type: 'confirmation', from: 0, to: 11 },
      { type: 'pair', kind: 'quote', from: 2, to: 11, present: true },
    ];
    expect(await engine.punctuatedText({ source: SOURCE, decisions })).toBe(
      '子曰：「學而時習之，不亦說乎？」\n',
    );
  });
});

describe('learning', () => {
  const source = [
    '昔者齊人有學於魯者三年而不歸',
    '其後楚人有學於魯者終身不能言',
    '今聞宋人有學於魯者歸而名其母',
  ].join('\n');
  const [first, second, third] = [...source.matchAll(/有學/g)].map(({ index }) => index);
  const after = async (decisions) => {
    const { habits } = await engine.study({ source, decisions }, {});
    return (await engine.segmentOne({ source, decisions, learnt: habits })).segmentation;
  };

  test('makes a phrase that was corrected twice right the third time, but not one corrected once', async () => {
    expect(offsetsOf(await after([gap(first + 3, '、')]))).not.toContain(third + 3);
    const { breaks } = await after([gap(first + 3, '、'), gap(second + 3, '、')]);
    expect(breaks.find(({ offset }) => offset === third + 3)).toMatchObject({ mark: '、', origin: 'model' });
  });

  test('finds a name that was marked twice, and keeps it whole', async () => {
    const name = (from) => ({
      type: 'pair',
      kind: 'name',
      from: from + 1,
      to: from + 3,
      present: true,
      nameKind: 'place',
    });
    expect((await after([name(first), name(second)])).names).toContainEqual(
      expect.objectContaining({ from: third + 1, to: third + 3, kind: 'place' }),
    );
  });

  test('fits both stages to an editor’s ways, only for the jobs that ask, and loads the large one once', async () => {
    const loads = [];
    const both = engineOver(
      new Models({
        read: async (language, path) => new Uint8Array(readFileSync(`public/models/${language}/${path}`)),
        batchSize: () => 4096,
        createTagger: (weights) => (loads.push(weights.shape.hidden), createTagger(weights, 'wasm')),
      }),
    );
    const lesson = Array.from({ length: 40 }, () => EDITION.replace(/[，：？]/g, '；')).join('\n');
    const { fitted } = await learnFrom(both, lesson);
    const [draft] = loads;
    expect(loads).toEqual([draft]);

    const unseen = { source: '溫故而知新可以為師矣學而不思則罔思而不學則殆' };
    const before = await both.segmentOne(unseen);
    const taught = (changes) => ({
      ...unseen,
      learnt: { phrases: [], terms: '', fitted: structuredClone({ ...fitted, ...changes }) },
    });
    for (const stage of [0, 1]) {
      const chance = async (job) => (await both.inspect(job, 5, stage)).markProbabilities[3];
      expect(await chance(taught())).toBeGreaterThan(3 * (await chance(unseen)));
    }
    for (const job of [unseen, taught({ model: 'another' }), taught({ key: 'untrusted', trust: 0 })])
      expect(await both.segmentOne(job)).toEqual(before);
    expect(loads.map((hidden) => hidden > draft)).toEqual([false, true, false]);
  });
});

test('learning runs the model again only where the text is not confirmed', async () => {
  const source = Array.from({ length: 150 }, (_, index) => SOURCE.slice(index % 7)).join('\n');
  const { blocks } = await engine.analyse({ source });
  const decisions = [{ type: 'confirmation', from: 0, to: blocks[0].to }];
  const learnt = await learnFrom(engine, `${'有朋自！遠方來，不亦樂乎。'.repeat(2)}\n`);
  const keysOf = async (job) => (await engine.analyse({ source, ...job })).blocks.map(({ key }) => key);
  const [before, after] = [await keysOf({ decisions }), await keysOf({ decisions, learnt })];
  expect(after.map((key, index) => key === before[index])).toEqual(blocks.map((_, index) => index === 0));
  expect(blocks.length).toBeGreaterThan(1);
  // What was kept for it then must not serve once it is unconfirmed.
  expect(before[0]).not.toBe(blocks[0].key);
});
