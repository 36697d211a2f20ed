import { describe, expect, test } from 'vitest';
import { loadWasmKernels } from '../../network/fitting/wasm-kernels.ts';
import { seededRandom } from '../../network/random.ts';
import { randomParameters } from '../../network/synthetic.ts';
import { quantiseWeights } from '../../network/weights.ts';
import { ANY_BREAK } from '../../text/references.ts';
import { NO_MARK, readCharacters } from '../input/characters.ts';
import { chineseShape, SLOT, SLOTS } from '../input/features.ts';
import { AT, OUTPUTS } from '../model/heads.ts';
import { tagsOf } from '../model/tags.ts';
import { plainTuning } from '../model/tuning.test-support.ts';
import { KeyTable } from '../input/vocabulary.ts';
import { fitLesson } from './fit.ts';
import { findHabits } from './habits.ts';
import { Rereader } from './opinions.ts';
import { fittedSegmenter, guidedSegmenter } from './taught.ts';

const ENDINGS = '也矣';
const vocabulary = [readCharacters(ENDINGS).codes, [], []].map((keys) => new KeyTable(Int32Array.from(keys)));
const shape = chineseShape(vocabulary, { layers: 1, hidden: 16, widths: [4, 4, 4] });
const tuning = plainTuning(0.5);
const [COMMA, STOP, SEMICOLON] = [0, 1, 3];

/** A network that breaks after each of `endings`, with these logits for the marks. It counts what it has `read`. */
function stageWith(endings, marks = { [STOP]: 12 }, more = {}) {
  const stage = { shape, vocabulary, tuning, read: 0, ...more };
  function logitsOf(ids) {
    const count = ids.length / SLOTS;
    const logits = new Float32Array(count * OUTPUTS);
    const isBreak = (index) => endings.includes(ENDINGS[ids[index * SLOTS + SLOT.character] - 1]);
    tagsOf(count, isBreak).forEach((tag, index) => {
      for (const at of [AT.tag + tag, AT.quoteStart, AT.quoteEnd, AT.title])
        logits[index * OUTPUTS + at] = 12;
      for (const [mark, logit] of Object.entries(marks))
        logits[index * OUTPUTS + AT.mark + Number(mark)] = logit;
    });
    stage.read += count;
    return logits;
  }
  return Object.assign(stage, { tagger: { run: async (windows) => windows.map(logitsOf) } });
}

/** Clauses of five characters, no two alike. */
function clauses(count, end, seed = 1) {
  const random = seededRandom(seed);
  const character = () => String.fromCodePoint(0x5000 + Math.floor(random() * 3000));
  return Array.from(
    { length: count },
    () =>
      Array.from({ length: 4 }, character)
        .join('')
        .replace(/[也矣]/g, '山') + end,
  ).join('');
}

describe('habits', () => {
  const [draft, large] = [stageWith('也'), stageWith('也矣')];
  const lessonOf = (more) => ({ texts: ['', ''], rulings: [], terms: '', ...more });
  // The draft has no break after 矣, so only the large network's marks needed this correction.
  const corrected = '山高水遠矣哉天寒也。\n林深水遠矣哉日暮也。';
  const phrase = [...readCharacters('遠矣哉天').codes.slice(0, 3)];
  const habit = { phrase, before: 2, said: NO_MARK, corrections: 2 };
  const rulings = corrected.split('\n').map((text) => ({ text, offset: 5, mark: null }));

  test.each([
    ['lone rulings', { rulings }],
    ['confirmed text', { texts: ['', corrected] }],
  ])('follow what was twice corrected in the later stage’s marks, in %s', async (_, more) => {
    const habitsBeside = (stage) => findHabits(draft, lessonOf(more), new Rereader(async () => stage));
    expect(await habitsBeside(large)).toContainEqual(habit);
    expect(await habitsBeside(draft)).toEqual([]);
    expect(await findHabits(draft, lessonOf(more))).toEqual([]);
  });

  test('take a ruling for a correction while the later stage is not to be had', async () => {
    const absent = new Rereader(async () => undefined);
    expect(await findHabits(draft, lessonOf({ rulings }), absent)).toContainEqual(habit);
  });

  test('never load the later stage for a supplied text', async () => {
    const rereader = new Rereader(() => Promise.reject(new Error('It was loaded.')));
    expect(await findHabits(large, lessonOf({ texts: [corrected, ''] }), rereader)).toContainEqual(habit);
  });

  test('take no short phrase from a long supplied text, but do from as much confirmed text', async () => {
    const text = `${clauses(2100, '也。')}\n${corrected}`;
    expect(await findHabits(large, lessonOf({ texts: [text, ''] }))).not.toContainEqual(
      expect.objectContaining({ phrase: phrase.slice(1) }),
    );
    expect(await findHabits(large, lessonOf({ texts: ['', text] }))).toContainEqual(
      expect.objectContaining({ phrase: phrase.slice(1) }),
    );
  });
});

test('a slow network reads a little at a time, from the end, and nothing twice', async () => {
  const large = stageWith('也');
  const rereader = new Rereader(async () => large);
  const text = clauses(400, '也');
  const [opinion] = await rereader.read([text]);
  expect(large.read).toBeLessThanOrEqual(1000);
  expect([opinion(4, ANY_BREAK), opinion(1994, ANY_BREAK)]).toEqual([undefined, expect.closeTo(1)]);

  for (let call = 0; call < 3; call++) await rereader.read([text]);
  large.read = 0;
  const [whole] = await rereader.read([text]);
  expect(large.read).toBe(0);
  expect(Array.from(text, (_, index) => whole(index, ANY_BREAK) > 0.5)).toEqual(
    Array.from(text, (character) => character === '也'),
  );
  await rereader.read([`${text}天寒矣`]);
  expect(large.read).toBeLessThanOrEqual(400);
});

describe('a lesson', () => {
  const firstBreak = async (segmenter) =>
    (await segmenter.segment([{ text: '山高也水遠矣天寒', role: 'prose', decisions: [] }], {}))[0].breaks[0];
  const taught = ['tag', 'mark'];
  const stage = stageWith('也矣', { [COMMA]: 12, [STOP]: 10 });
  const draft = stageWith('矣', { [COMMA]: 10, [STOP]: 10 });

  test('gives a later stage the change in the draft, and not the draft’s own errors', async () => {
    const guided = (fitted, heads = taught) =>
      firstBreak(guidedSegmenter({ trust: 1, taught: heads }, { stage, draft, fitted }));
    const fitted = stageWith('矣', { [COMMA]: 10, [STOP]: 13 });
    expect(await guided(draft)).toMatchObject({ offset: 3, mark: '，' });
    expect(await guided(fitted)).toMatchObject({ offset: 3, mark: '。' });
    expect(await guided(fitted, ['tag'])).toMatchObject({ offset: 3, mark: '，' });
  });

  test.each([
    [1, taught, '，'],
    [0.1, taught, '；'],
    [1, ['tag'], '；'],
  ])('with trust %s in %s makes a close choice against ； into %s', async (trust, heads, mark) => {
    const leaning = { tuning: { ...tuning, semicolonWeight: 2 } };
    const fitted = stageWith('也', { [COMMA]: 12.4, [SEMICOLON]: 12 }, leaning);
    expect((await firstBreak(fittedSegmenter({ trust, taught: heads }, fitted))).mark).toBe(mark);
  });

  describe('is trusted', () => {
    const fitTo = async (parameters, text) =>
      fitLesson(await loadWasmKernels(), quantiseWeights(shape, parameters), vocabulary, { texts: [text] });

    test('where it helps on its own unseen text, for what it is evidence of', async () => {
      const fit = await fitTo(randomParameters(shape, 1), clauses(600, '也。'));
      expect(fit).toMatchObject({ trust: 1, taught: ['tag'] });
    });

    test('less where its first part misleads about the rest', async () => {
      const blank = randomParameters(shape, 1);
      for (const values of Object.values(blank)) values.fill(0);
      // Each of these fills one step.
      const [short, long] = ['山，'.repeat(512), `${'水'.repeat(31)}也。`.repeat(16)];
      const [steady, fickle] = [await fitTo(blank, short + short), await fitTo(blank, short + long)];
      expect(fickle.trust).toBeLessThan(steady.trust / 2);
    });
  });
});
