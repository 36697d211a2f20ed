import fc from 'fast-check';
import { expect, test } from 'vitest';
import { seededRandom } from '../../network/random.ts';
import { UNCALIBRATED } from '../model/beliefs.ts';
import { decodeTexts } from '../decoding/decode-texts.ts';
import { chineseShape, SLOTS } from '../input/features.ts';
import { AT, IN_SPAN, OUTPUTS } from '../model/heads.ts';
import { listParagraphEnds } from './paragraph-ends.ts';
import { segmentationOf } from './segmentation.ts';
import { tagsOf } from '../model/tags.ts';
import { plainTuning } from '../model/tuning.test-support.ts';
import { KeyTable } from '../input/vocabulary.ts';

const vocabulary = [0, 1, 2].map(() => new KeyTable(new Int32Array()));
const shape = chineseShape(vocabulary, { layers: 1, hidden: 16, widths: [1, 1, 1] });
const detection = { calibration: UNCALIBRATED, threshold: 0.1 };
const tuning = { ...plainTuning(1), names: detection, paragraphEnds: detection };

async function read(text, logitsOf, tuned = tuning) {
  const tagger = { run: async (windows) => windows.map(logitsOf) };
  return (await decodeTexts({ shape, vocabulary, tagger }, tuned, [text]))[0];
}

/** Sure that 王之石 is a person and 山陰 a place, and that a paragraph ends at the first break. */
function sure(breakAfter) {
  const logits = new Float32Array(8 * OUTPUTS);
  const { first, inside, last, outside } = IN_SPAN;
  const tags = tagsOf(8, (index) => index === breakAfter);
  [first, inside, last, outside, first, last, outside, outside].forEach((place, index) => {
    for (const at of [
      AT.name + place,
      AT.nameKind + Number(index > 3),
      AT.tag + tags[index],
      AT.paragraphEnd + 1,
    ])
      logits[index * OUTPUTS + at] = 12;
  });
  return () => logits;
}

const namesIn = (decoded) =>
  segmentationOf(decoded, {}).names.map(
    ({ from, to, kind }) => `${decoded.excerpt.text.slice(from, to)} ${kind}`,
  );

test('names are found with their kinds, in bare text and in punctuated', async () => {
  for (const text of ['王之石至山陰遂去', '「王之石至山陰」，遂去。'])
    expect(namesIn(await read(text, sure(5)))).toEqual(['王之石 person', '山陰 place']);
});

test('a name gives way to a break or a written mark inside it', async () => {
  expect(namesIn(await read('王之石至山陰遂去', sure(0)))).toEqual(['山陰 place']);
  expect(namesIn(await read('王《之石》至山陰遂去', sure(5)))).toEqual(['山陰 place']);
});

test('a paragraph ends only at an inner break', async () => {
  expect(listParagraphEnds(await read('王之石至山陰遂去', sure(5))).map(({ offset }) => offset)).toEqual([6]);
});

test('whatever the network says, names are in order, apart, and hold no break', async () => {
  const text = fc.string({ unit: fc.constantFrom(...'山水木石𠀀，。 a「」'), minLength: 1, maxLength: 40 });
  await fc.assert(
    fc.asyncProperty(text, fc.nat(), async (text, seed) => {
      const random = seededRandom(seed);
      const noise = (ids) => new Float32Array((ids.length / SLOTS) * OUTPUTS).map(() => 4 * random());
      const { names, breaks } = segmentationOf(await read(`山${text}`, noise), {});
      names.forEach(({ from, to }, index) => {
        expect(from).toBeGreaterThanOrEqual(names[index - 1]?.to ?? 0);
        expect(breaks.filter(({ offset }) => from < offset && offset < to)).toEqual([]);
      });
    }),
  );
});

test('a model that has learnt no names proposes none', async () => {
  const decoded = await read('王之石至山陰遂去', sure(5), { ...tuning, names: undefined });
  expect(segmentationOf(decoded, {})).toMatchObject({ names: [], breaks: [{ offset: 6 }, { offset: 8 }] });
});

test('a given name takes the place of the model’s, and a title has no name within it', async () => {
  const decoded = await read('王之石遊山陰而歸', sure(3));
  const namesWith = (excerpt) =>
    segmentationOf({ ...decoded, excerpt: { ...decoded.excerpt, ...excerpt } }, {}).names.map(
      ({ from, to, origin }) => [from, to, origin],
    );
  expect(namesWith({ names: [{ from: 1, to: 3, kind: 'other' }] })).toEqual([
    [1, 3, 'source'],
    [4, 6, undefined],
  ]);
  const title = { type: 'pair', kind: 'title', from: 4, to: 7, present: true };
  expect(namesWith({ decisions: [title] })).toEqual([[0, 3, undefined]]);
});

test('a paragraph is proposed only where the book has none, after a sentence and outside quotations', async () => {
  const endsIn = async (text, wantsParagraphs = true) => {
    const decoded = await read(text, sure(3));
    const { paragraphEnds = [] } = segmentationOf(
      { ...decoded, excerpt: { ...decoded.excerpt, wantsParagraphs } },
      {},
    );
    return paragraphEnds.map(({ offset }) => offset);
  };
  expect(await endsIn('王之石遊。山陰而歸')).toEqual([5]);
  expect(await endsIn('王之石遊。山陰而歸', false)).toEqual([]);
  expect(await endsIn('王之石遊，山陰而歸')).toEqual([]);
  expect(await endsIn('王之「石遊。山陰」而歸')).toEqual([]);
});
