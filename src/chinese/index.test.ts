import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { seededRandom } from '../network/random.ts';
import { applyEdits } from '../text/finding.ts';
import { insertionsOf } from '../text/insertion.ts';
import { PAUSE_MARKS } from '../text/mark.ts';
import { readCharacters } from './input/characters.ts';
import { chineseShape, GAP, SLOT, SLOTS } from './input/features.ts';
import { AT, OUTPUTS, QUOTE_END, IN_SPAN } from './model/heads.ts';
import { createChineseSegmenter } from './index.ts';
import { E2, tagsOf } from './model/tags.ts';
import { plainTuning } from './model/tuning.test-support.ts';
import { encodeVocabulary, KeyTable } from './input/vocabulary.ts';
import { writtenPairs } from './input/enclosures.ts';

const vocabulary = [0, 1, 2].map(() => new KeyTable(new Int32Array()));
const settings = plainTuning(0.1);
const model = {
  manifest: { shape: chineseShape(vocabulary, { layers: 1, hidden: 16, widths: [1, 1, 1] }), settings },
  files: { vocabulary: encodeVocabulary(vocabulary) },
};

const segmenterWith = (logitsOf) =>
  createChineseSegmenter(model, { run: async (windows) => windows.map(logitsOf) });

/** A network that is sure of the punctuation in `belief`. */
function believing(belief, hesitatesAt = -1) {
  const characters = readCharacters(belief);
  const { count, marks } = characters;
  const logits = new Float32Array(count * OUTPUTS);
  const favour = (index, at, strength = 16) => (logits[index * OUTPUTS + at] = strength);
  tagsOf(count, (index) => marks[index] >= 0).forEach((tag, index) => {
    for (const at of [
      AT.tag + tag,
      AT.mark + Math.max(0, marks[index]),
      AT.quoteStart,
      AT.quoteEnd,
      AT.title,
    ])
      favour(index, at, 8);
  });
  // A break there is only a little more likely than not.
  for (const index of hesitatesAt < 0 ? [] : [hesitatesAt, hesitatesAt + 1]) favour(index, AT.tag + E2, 7.5);
  const closed = new Set();
  for (const { kind, first, last, holdsMark } of writtenPairs(characters).enclosures) {
    if (kind === 'title') {
      for (let index = first; index <= last; index++) {
        favour(
          index,
          AT.title +
            (first === last
              ? IN_SPAN.only
              : index === first
                ? IN_SPAN.first
                : index === last
                  ? IN_SPAN.last
                  : IN_SPAN.inside),
        );
      }
      continue;
    }
    favour(first, AT.quoteStart + 1);
    if (closed.has(last)) favour(last, AT.quoteEnd + QUOTE_END.two, 24);
    else favour(last, AT.quoteEnd + (holdsMark ? QUOTE_END.holdingMark : QUOTE_END.bare));
    closed.add(last);
  }
  return segmenterWith(() => logits);
}

async function run(
  segmenter,
  text,
  { decisions = [], role = 'prose', whole, isAmidFinished, ...options } = {},
) {
  const [result] = await segmenter.segment([{ text, role, decisions, whole, isAmidFinished }], options);
  const edits = insertionsOf(result).map(({ offset, mark }) => ({
    from: offset,
    to: offset,
    replacement: mark,
  }));
  return { ...result, output: applyEdits(text, edits) };
}

const bare = (text) => text.replace(/\p{P}/gu, '');
const SPEECH = '客曰：「《山志》有云：『石老矣。』」主人笑。';

test.each([
  ['unweighted', '，', 0.6, undefined],
  ['weighted up', '；', 0.4, 2],
])('with ； %s, a close choice is %s, at its own chance', async (_, mark, chance, semicolonWeight) => {
  const logits = new Float32Array(4 * OUTPUTS);
  tagsOf(4, (index) => index % 2 === 1).forEach(
    (tag, index) => (logits[index * OUTPUTS + AT.tag + tag] = 16),
  );
  logits[OUTPUTS + AT.mark + PAUSE_MARKS.indexOf('，')] = 16 + Math.log(0.6);
  logits[OUTPUTS + AT.mark + PAUSE_MARKS.indexOf('；')] = 16 + Math.log(0.4);
  const weighted = {
    ...model,
    manifest: { ...model.manifest, settings: { ...settings, semicolonWeight } },
  };
  const { breaks } = await run(createChineseSegmenter(weighted, { run: async () => [logits] }), '山高水遠');
  expect(breaks[0]).toMatchObject({ mark, markConfidence: expect.closeTo(chance) });
});

describe('with a network that is sure', () => {
  test.each([SPEECH, '所謂「遠山」，非山也。', '讀《易》、《水經》。'])(
    '%s comes out as believed',
    async (belief) => {
      expect((await run(believing(belief), bare(belief))).output).toBe(belief);
    },
  );

  test.each([
    ['the text’s own marks stay and are not doubled', '山高;水遠石老', '山高;水遠，石老。'],
    ['a space is a break', '山 高水遠石老', '山， 高，水遠，石老。'],
    ['a mark goes after a closing bracket', '（山高）水遠石老', '（山高），水遠，石老。'],
    ['a dash or an ellipsis needs no mark', '山高——水遠石老……', '山高——水遠，石老……'],
    ['a text of circles gets circles', '山高。水遠石老。', '山高。水遠。石老。'],
  ])('%s', async (_, text, expected) => {
    expect((await run(believing('山高，水遠，石老。'), text)).output).toBe(expected);
  });

  test('a mark goes inside the text’s own quotation, which is not doubled', async () => {
    expect((await run(believing('客曰：「山高。」遂去。'), '客曰“山高”遂去')).output).toBe(
      '客曰：“山高。”遂去。',
    );
  });

  test('a title that the writer put in quotation marks gets no second pair', async () => {
    expect((await run(believing('或作《易》。'), '或作「易」。')).output).toBe('或作「易」。');
  });

  test('headings and other scripts are left alone', async () => {
    expect((await run(believing(SPEECH), bare(SPEECH), { role: 'heading' })).output).toBe(bare(SPEECH));
    expect((await run(believing('山。'), 'only Latin')).breaks).toEqual([]);
    expect((await run(believing('山。'), '')).breaks).toEqual([]);
  });

  test('a span that must stay whole takes no mark from the model, but does from a person', async () => {
    const [segmenter, whole] = [believing('山高，水遠，石老。'), [{ from: 1, to: 4 }]];
    expect((await run(segmenter, '山高水遠石老', { whole })).output).toBe('山高水遠，石老。');
    const decisions = [{ type: 'gap', offset: 2, mark: '、' }];
    expect((await run(segmenter, '山高水遠石老', { whole, decisions })).output).toBe('山高、水遠，石老。');
  });

  test('a person overrules breaks, marks, quotations and titles', async () => {
    const decisions = [
      { type: 'gap', offset: 2, mark: null },
      { type: 'gap', offset: 11, mark: '、' },
      { type: 'pair', kind: 'title', from: 2, to: 4, present: false },
      { type: 'pair', kind: 'quote', from: 2, to: 6, present: true },
    ];
    const { output, declined } = await run(believing(SPEECH), bare(SPEECH), { decisions });
    expect(output).toBe('客曰「山志有云：」「石老矣。」主人、笑。');
    expect(declined).toContainEqual(expect.objectContaining({ offset: 2, origin: 'person' }));
  });

  test('modernising and proofreading only offer their changes', async () => {
    const segmenter = believing('山高，水遠乎？石老。');
    const modern = await run(segmenter, '山高。水遠乎。石老。', { modernise: true });
    expect(modern.output).toBe('山高。水遠乎。石老。');
    expect(applyEdits(modern.output, modern.findings)).toBe('山高，水遠乎？石老。');

    const faulty = '山，高水遠乎！石老。';
    const { output, findings } = await run(segmenter, faulty, { proofread: true });
    expect(output).toBe(faulty);
    expect(findings.map(({ kind }) => kind)).toEqual(['spurious-break', 'missing-break', 'wrong-mark']);
    expect(applyEdits(faulty, findings)).toBe('山高，水遠乎？石老。');
    const decisions = [{ ...findings[0], type: 'dismissal' }];
    expect((await run(segmenter, faulty, { proofread: true, decisions })).findings).toEqual(
      findings.slice(1),
    );
  });

  test('inspecting gives a character’s tags and its sentence’s readings, the current one first', async () => {
    const excerpt = { text: '山高水遠石老矣', role: 'prose', decisions: [] };
    const { character, tagProbabilities, sentence, readings } = await believing(
      '山高，水遠。石老矣。',
    ).inspect(excerpt, 2, {});
    expect([character, sentence]).toEqual([
      { from: 1, to: 2 },
      { from: 0, to: 4 },
    ]);
    expect(tagProbabilities[4]).toBeGreaterThan(0.99);
    expect(readings[0]).toMatchObject({
      score: 0,
      breaks: [
        { offset: 2, mark: '，' },
        { offset: 4, mark: '。' },
      ],
    });
    expect(new Set(readings.map(({ breaks }) => JSON.stringify(breaks))).size).toBe(5);
    expect(readings.slice(1).every(({ score, probability }) => score < 0 && probability < 0.01)).toBe(true);
  });
});

describe('text that needs nothing', () => {
  test('a finished passage gains no mark that is a matter of taste, but a bare one does', async () => {
    const segmenter = believing('山高水遠，石老木深，鳥鳴谷應。', 5);
    expect((await run(segmenter, '山高水遠，石老木深鳥鳴谷應。')).output).toBe(
      '山高水遠，石老木深，鳥鳴谷應。',
    );
    const hesitant = believing('山高水遠，石老，木深，鳥鳴谷應。', 5);
    expect((await run(hesitant, '山高水遠石老木深鳥鳴谷應')).output).toContain('石老，');
    const finished = '山高水遠，石老木深，鳥鳴谷應。';
    expect((await run(hesitant, finished)).output).toBe(finished);
    expect((await run(hesitant, finished.slice(0, -1))).output).toBe(finished);
  });

  test('one stretch that was passed over is filled in, and no more', async () => {
    const done = '山高，水遠。'.repeat(20);
    const { output } = await run(
      believing(`石老，木深。${done}鳥鳴。谷應。雲起。`),
      `石老木深。${done}鳥鳴谷應雲起。`,
    );
    expect(output).toBe(`石老木深。${done}鳥鳴。谷應。雲起。`);
  });

  test('in an edition it takes more than one missing comma', async () => {
    const [segmenter, text] = [believing('山高，水遠，石老，木深，鳥鳴。'), '山高水遠，石老，木深，鳥鳴。'];
    expect((await run(segmenter, text, { isAmidFinished: true })).output).toBe(text);
    const halfDone = await run(segmenter, '山高，水遠石老木深鳥鳴。', { isAmidFinished: true });
    expect(halfDone.output).toBe('山高，水遠，石老，木深，鳥鳴。');
  });

  test.each([
    'Copied from the 山水志',
    'Compare 山水 with the later gloss by 朱子',
    'この山はとても高くて水も遠いです。',
    '这本书是我上个星期在学校门口的旧书店里买的。',
    '請在下載之後檢查檔案是否完整並重新啟動電腦。',
    '作者通过对山水的描写表达了对于故乡的感情',
  ])('%s is not Classical Chinese', async (text) => {
    const eager = believing('山，'.repeat(readCharacters(text).count));
    expect((await run(eager, text)).output).toBe(text);
  });

  test.each([
    '梵云 prajñāpāramitā 此云智度',
    '僧問如何是祖師西來的意師曰這箇老漢喫茶去了也',
    '山高이오水遠하니라',
  ])('%s is', async (text) => {
    const eager = believing('山，'.repeat(readCharacters(text).count));
    expect((await run(eager, text)).output).toContain('，');
  });
});

test('text pointed with 。 and 、 can be modernised, and still can after a person has begun', async () => {
  const segmenter = believing('山高，水遠乎？石老。');
  const { findings } = await run(segmenter, '山高、水遠乎。石老。', { modernise: true });
  expect(findings.map(({ replacement }) => replacement)).toEqual(['，', '？']);
  const decisions = [{ type: 'gap', offset: 3, mark: '，' }];
  const rest = await run(segmenter, '山高，水遠乎。石老。', { modernise: true, decisions });
  expect(rest.findings).toEqual(findings.slice(1));
});

test('the network is told the known gaps, except in proofreading', async () => {
  let told;
  const spy = segmenterWith((ids) => {
    told = [...ids].filter((_, at) => at % SLOTS === SLOT.gap);
    return new Float32Array(told.length * OUTPUTS);
  });
  await run(spy, '山、水石木。', { decisions: [{ type: 'gap', offset: 3, mark: null }] });
  expect(told).toEqual([GAP.writtenMark + 2, GAP.decidedNoBreak, GAP.unknown, GAP.unknown]);
  await run(spy, '山、水石木。', { proofread: true });
  expect(told).toEqual([0, 0, 0, 0]);
});

describe('whatever the network says', () => {
  const noisy = (seed) => {
    const random = seededRandom(seed);
    return segmenterWith((ids) => new Float32Array((ids.length / SLOTS) * OUTPUTS).map(() => 8 * random()));
  };
  const textsOf = (units) =>
    fc.array(fc.constantFrom(...units), { maxLength: 40, size: 'max' }).map((parts) => parts.join(''));
  const characters = ['山', '水', '𩔖', '⿰木目', '葛\u{E0100}', 'abc'];

  test('marks fall between characters, never two to a gap, and pairs nest', async () => {
    await fc.assert(
      fc.asyncProperty(
        textsOf([...characters, ...characters, '，', '。', ' ']),
        fc.nat(),
        async (text, seed) => {
          const { output } = await run(noisy(seed), text);
          expect(readCharacters(output).count).toBe(readCharacters(text).count);
          const doubled = (some) =>
            some.replace(/[「」『』《》 ]/g, '').match(/[，。、；：？！](?=[，。、；：？！])/g)?.length;
          expect(doubled(output)).toBe(doubled(text));
          let brackets = output.replace(/[^「」『』《》]/g, '');
          while (/「」|『』|《》/.test(brackets)) brackets = brackets.replace(/「」|『』|《》/, '');
          expect(brackets).toBe('');
        },
      ),
      { numRuns: 300 },
    );
  });

  test('a decision holds', async () => {
    const marks = fc.constantFrom(null, ...PAUSE_MARKS);
    await fc.assert(
      fc.asyncProperty(fc.integer({ min: 1, max: 20 }), marks, fc.nat(), async (offset, mark, seed) => {
        const { breaks } = await run(noisy(seed), '山'.repeat(20), {
          decisions: [{ type: 'gap', offset, mark }],
        });
        expect(breaks.find((gap) => gap.offset === offset)?.mark ?? null).toBe(mark);
      }),
    );
  });

  test('a higher β never gives fewer breaks', async () => {
    await fc.assert(
      fc.asyncProperty(textsOf(characters), fc.nat(), async (text, seed) => {
        const [fewer, more] = await Promise.all([-0.5, 0.5].map((beta) => run(noisy(seed), text, { beta })));
        expect(more.breaks.length).toBeGreaterThanOrEqual(fewer.breaks.length);
      }),
    );
  });
});
