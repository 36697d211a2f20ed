import { describe, expect, it } from 'vitest';
import { encodeJson } from '../model/json-file.ts';
import { countTags, descriptor, unigramTag } from './lexicon.ts';
import { decodePaperModel, encodePaperModel, labelledMarks, paperOutput } from './network.ts';
import { sampleCorpus } from './sample-corpus.ts';
import { GENERAL_TAGS, generalTag } from './tag-set.ts';
import { isTagged, readTokens } from './tagged-text.ts';
import { splitCorpus, trainPaperModel } from './training.ts';

describe('tagged text', () => {
  it('has its tags reduced to 28', () => {
    expect(new Set(GENERAL_TAGS).size).toBe(28);
    const tags = ['VBLI', 'PRRFP$', 'AUXT', 'SC', 'MOPO', 'JJRP', 'ADJ', 'NNC\u0650', 'XYZ'];
    expect(tags.map(generalTag)).toEqual(['VB', 'NN', 'AUX', 'C', 'MOP', 'JJRP', 'JJ', 'NN', 'UNK']);
  });

  it('is read in spite of stray spaces, reversed tags and untagged words', () => {
    const tokens = readTokens('\uFEFFوہ<PR> کل گیا <VB>\u200C۔<SM>\r\nتم<PR> چلو<VB> <SM>۔');
    expect(tokens.map(({ key, tag }) => `${key}/${tag}`).join(' ')).toBe(
      'وہ/NN کل/undefined گیا/VB ۔/SM تم/NN چلو/VB ۔/SM',
    );
  });

  it('is told from prose that mentions a tag', () => {
    expect(isTagged('وہ<PR> گیا<VB>')).toBe(true);
    expect(isTagged('اسم کے لیے <NN> کا نشان لکھا جاتا ہے')).toBe(false);
  });

  it("never shows the network another mark's answer", () => {
    const [first, second] = labelledMarks(readTokens('گیا<VB> ۔<PM> ۔<SM> وہ<PR>'), true);
    expect([first.before.tag, first.after.tag, second.before.tag]).toEqual(['VB', undefined, undefined]);
  });
});

describe('descriptor arrays', () => {
  const lexicon = countTags(readTokens(`${'خلاف<NN> '.repeat(9)} خلاف<JJ> خلاف<JJ> کل<RB> کل<Q>`));
  const notMinusOne = (word) =>
    Object.fromEntries(
      descriptor(lexicon, word).flatMap((value, index) => (value < 0 ? [] : [[GENERAL_TAGS[index], value]])),
    );

  it('are bipolar about a half', () => {
    expect(notMinusOne({ key: 'خلاف' })).toEqual({ NN: 1 });
    expect(notMinusOne({ key: 'کل' })).toEqual({ RB: 0, Q: 0 });
    expect(notMinusOne(undefined)).toEqual({});
  });

  it("take a given tag first, and the unigram tagger's guess last", () => {
    expect(notMinusOne({ key: 'خلاف', tag: 'JJ' })).toEqual({ JJ: 1 });
    expect(notMinusOne({ key: '00' })).toEqual({ CD: 1 });
    expect(['خلاف', 'نیا', '،', 'constructor'].map((key) => unigramTag(lexicon, key))).toEqual([
      'NN',
      'NN',
      'PM',
      'NN',
    ]);
  });
});

describe('training', () => {
  it.each([false, true])(
    'fits a 56-56-1 network to whatever its corpus teaches (contrary: %s)',
    (contrary) => {
      const model = decodePaperModel(
        encodePaperModel(trainPaperModel(splitCorpus(sampleCorpus(60, contrary)))),
      );
      const { hidden, output } = model.weights;
      expect([hidden[0].length - 1, hidden.length, output.length - 1]).toEqual([56, 56, 56]);
      expect(model.heldOut).toMatchObject({ marks: 35, f1: 100 });
      expect(model.heldOut.baselineF1).toBeLessThan(70);
      expect(paperOutput(model, { before: { key: 'سویا' }, after: { key: 'بلال' } }) > model.threshold).toBe(
        !contrary,
      );
    },
  );

  it('counts no word of the test part', () => {
    const { lexicon } = trainPaperModel(splitCorpus(`${sampleCorpus(60)} نیا<JJ>`));
    expect([lexicon.has('کل'), lexicon.has('نیا')]).toEqual([true, false]);
  });

  it.each([
    ['untagged', 'وہ کل آیا۔ '.repeat(100)],
    ['too-few', sampleCorpus(10)],
    ['one-sided', 'وہ<PR> آیا<VB> ۔<SM> '.repeat(100)],
  ])('refuses a corpus that is %s', (fault, text) => {
    expect(() => splitCorpus(text)).toThrow(expect.objectContaining({ fault }));
  });

  it('still reads a network in the form that people have stored', () => {
    const verbUnit = Array.from({ length: 57 }, (_, index) => Number(index === 2));
    const stored = {
      lexicon: [['گیا', { VB: 3 }]],
      weights: { hidden: [verbUnit], output: [2, 0] },
      threshold: 0.1,
      heldOut: {},
    };
    const model = decodePaperModel(encodeJson(stored));
    expect(paperOutput(model, { before: { key: 'گیا' } })).toBeCloseTo(Math.tanh(2 * Math.tanh(1)));
  });
});
