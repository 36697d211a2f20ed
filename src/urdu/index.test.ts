import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { applyEdits } from '../text/finding.ts';
import { fixUnattended } from '../text/unattended.ts';
import { createUrduSegmenter } from './index.ts';
import { decodeJson, encodeJson } from './model/json-file.ts';
import { encodePaperModel } from './paper/network.ts';
import { sampleCorpus } from './paper/sample-corpus.ts';
import { splitCorpus, trainPaperModel } from './paper/training.ts';
import { A, B, CLEAN, model, QUESTION, segmenter, tagger } from './urdu.test-support.ts';

const { manifest, files } = model;

const excerptOf = (text, extra = {}) => ({ text, role: 'prose', decisions: [], ...extra });
const segment = async (text, extra = {}, settings = {}) =>
  (await segmenter.segment([excerptOf(text, extra)], settings))[0];
const offsets = (gaps) => gaps.map(({ offset }) => offset);
/** The text with | at each break. */
const drawn = (text, { breaks }) =>
  applyEdits(
    text,
    breaks.map(({ offset }) => ({ from: offset, to: offset, replacement: '|' })),
  );

describe('sentence ends', () => {
  it.each([
    ['initials', 'یہ مضمون پروفیسر ایم۔ ڈی۔ تاثیر نے لکھا تھا۔| وہ ایف۔سی کالج میں پڑھاتے تھے۔|'],
    ['a middle initial that is also a word', `${A}۔| کمپنی کے صدر ہاورڈ سی۔ برنسٹین نے یہ بات بتائی۔|`],
    ['abbreviations', 'کل مسٹر۔ براؤن نے Dr. Smith سے ملاقات کی۔| دونوں بہت خوش تھے۔|'],
    [
      'numbers and dates',
      'اجلاس ۱۲۔۳۔۲۰۲۰ کو ہوا تھا۔| شرح 7.5 سے بڑھ کر ٨.٢ فیصد ہو گئی۔| اجلاس 3-4 دن چلا۔|',
    ],
    ['list numbers', '۱۔ ہمیشہ سچ بولنا چاہیے۔| ۲۔ وقت کی پابندی کرنی چاہیے۔|'],
    ['sentences in brackets', `${A}۔| (یہ ان کا پہلا سفر تھا۔| اس سے پہلے وہ گاؤں سے باہر نہیں گئے تھے۔)|`],
    ['addresses', 'اپنی درخواست jobs@example.org پر بھیج دیں۔| تفصیل www.example.org پر موجود ہے۔|'],
    ['section numbers', 'اصول یہ ہیں۔| ۲.۱. ہر طالب علم وقت پر آئے گا۔| ۲.۲. کوئی شور نہیں کرے گا۔|'],
    ['a spaced hyphen between names', 'لاہور - کراچی ریل کل سے چلے گی۔| مسافر خوش ہیں۔|'],
    ['the verbless sentences of a notice', 'مقام بڑا ہال۔| داخلہ مفت۔| گاڑی کھڑی کرنا منع۔| سب کو دعوت ہے۔|'],
    ['a notice of one phrase', 'جلسہ کل ہوگا۔| منجانب انجمن اساتذہ۔| سب کو دعوت ہے۔|'],
    ['a chapter’s number', 'اس کی تفصیل باب ۴۔ تعلیم اور معاشرہ میں دیکھیے۔|'],
    ['commas that close a quotation', 'ماں نے کہا ’’جلدی واپس آنا،، اور دروازہ بند کر لیا۔|'],
    ['commas around a title', 'ان کا ناول ،،پرانا گھر،، بہت مشہور ہوا۔| اس نے کہا ،،میں آؤں گا۔،،|'],
    ['file names', 'پہلے notes.csv اور رپورٹ.docx کھولیں۔| ترتیبات .env میں لکھیں۔|'],
    ['an address with Urdu in it', 'تفصیل https://example.org/wiki/اردو,زبان?q=1 پر موجود ہے۔|'],
    ['placeholders', 'آپ کے %1$s میں {count,number} خط اور %.2f روپے موجود ہیں۔|'],
    ['a call', 'دوستو! آج ہم ایک اہم مسئلے پر بات کریں گے۔|'],
    ['a pause', 'اس نے جیب سے ایک۔۔۔ پرانی سی تصویر نکالی۔|'],
    ['a dateline', 'ملتان......شہر میں آج صبح سے تیز بارش ہو رہی ہے۔|'],
    ['reported speech', '”تم اتنی دیر سے کہاں تھے؟“ ماں نے غصے سے پوچھا۔|'],
    ['turns of a dialogue', '”آپ کا نام؟“| ”رشید احمد۔“| ”کہاں رہتے ہیں؟“| ”لاہور میں رہتا ہوں۔“|'],
    ['a quoted title', 'اس کی کتاب ”ہم کون ہیں؟“ پچھلے سال چھپی تھی۔| لوگوں نے اسے پسند کیا۔|'],
    [
      'a speech verb after a reported quotation',
      'افسر نے کہا، ”یہ بہت مشکل سال تھا۔“| انہوں نے مزید کچھ نہیں بتایا۔|',
    ],
    ['a closing quote', 'اس نے کہا: ”میں کل واپس آؤں گا۔“| یہ سن کر سب لوگ خوش ہو گئے۔|'],
  ])('are right around %s, with nothing to fix', async (_, expected) => {
    const text = expected.replaceAll('|', '');
    const result = await segment(text);
    expect(drawn(text, result)).toBe(expected);
    expect(result.findings).toEqual([]);
  });

  it.each(['۱۲۳', '123', '١٢٣'])(
    'do not follow the numbers %s of a list within a line',
    async ([one, two, three]) => {
      const text = `تین باتیں ضروری ہیں: ${one}۔ وقت کی پابندی ${two}۔ صفائی ${three}۔ سچائی۔ ${A}۔`;
      const written = (await segment(text)).breaks.filter(({ origin }) => origin === 'source');
      expect(written.map(({ offset }) => offset)).toEqual([text.indexOf(A) - 1, text.length]);
    },
  );

  it.each([
    ['a stop typed for a hyphen', `${A}۔| ${B}۔| کل لاہور۔قصور سڑک بند رہے گی۔| ${A}۔|`],
    ['one forgotten space', `${A}۔| ${B}۔| اب ذرا اس شہر کے اسکولوں کو دیکھ لیجئے۔|${A}۔| ${B}۔|`],
  ])('are right around %s', async (_, expected) => {
    const text = expected.replaceAll('|', '');
    expect(drawn(text, await segment(text))).toBe(expected);
  });

  it('are found in text that has no marks', async () => {
    const text = `${A} ${B} ${QUESTION}`;
    const result = await segment(text);
    expect(drawn(text, result)).toBe(`${A}| ${B}| ${QUESTION}|`);
    expect(result.breaks.map(({ origin, mark }) => origin + mark)).toEqual(['model۔', 'model۔', 'model؟']);
  });

  it('are the same however the words are typed', async () => {
    const clean = await segment(CLEAN);
    const respell = fc.constantFrom(
      (letter) => letter,
      (letter) => ({ ی: 'ي', ک: 'ك', ہ: 'ه', ' ': '\u00A0' })[letter] ?? letter,
      (letter) => ({ ب: '\uFE91', م: '\uFEE3', ے: '\uFBAF', ک: '\uFB90' })[letter] ?? letter,
      ...['\u0640', '\u064E', '\u200C', '\u200F'].map(
        (extra) => (letter) => letter.replace(/\p{L}/u, `$&${extra}`),
      ),
    );
    await fc.assert(
      fc.asyncProperty(
        fc.array(respell, { minLength: CLEAN.length, maxLength: CLEAN.length }),
        async (ways) => {
          const letters = [...CLEAN].map((letter, index) => ways[index](letter));
          const moved = (gap) => ({ ...gap, offset: letters.slice(0, gap.offset).join('').length });
          const { breaks, findings } = await segment(letters.join(''));
          expect(breaks).toEqual(clean.breaks.map(moved));
          expect(findings.filter(({ kind }) => kind !== 'letter')).toEqual([]);
        },
      ),
      { numRuns: 30 },
    );
  });

  it('are the same when the spaces that do not show are left out', async () => {
    const text = `${A} اور کہا ہے کہ یہ رقم صرف کتابوں پر خرچ ہو گی ${B}`;
    const glued = text.replace(/(اور|پر|کے) /g, '$1');
    const confidences = async (typed) => (await segment(typed)).breaks.map(({ confidence }) => confidence);
    expect(await confidences(glued)).toEqual(
      (await confidences(text)).map((each) => expect.closeTo(each, 1)),
    );
  });

  it('are found by a stored classifier whatever the order of its inputs', async () => {
    const { inputs, networks, tags } = decodeJson(files.classifier);
    const reversed = networks.map(({ hidden, output }) => ({
      hidden: hidden.map((weights) => [...weights.slice(0, -1).toReversed(), weights.at(-1)]),
      output,
    }));
    const classifier = encodeJson({ inputs: inputs.toReversed(), networks: reversed, tags });
    const other = createUrduSegmenter({ manifest, files: { ...files, classifier } }, tagger);
    const [{ breaks }] = await other.segment([excerptOf(CLEAN)], {});
    expect(breaks[0].confidence).toBeCloseTo((await segment(CLEAN)).breaks[0].confidence, 6);
  });

  it('follow the threshold', async () => {
    expect(
      (await segment(`${A}۔ ${B} ${A}۔`, {}, { threshold: 1 })).breaks.map(({ origin }) => origin),
    ).not.toContain('model');
  });
});

describe('findings', () => {
  it.each([
    ['a headline', 'وزیر اعظم نے استعفیٰ دے دیا', 'prose'],
    ['a byline', 'تحریر: سلمیٰ رحیم', 'prose'],
    ['a list item', '۳۔ درخواست وقت پر جمع کرائیں', 'prose'],
    ['Arabic', 'ذهب الولد إلى المدرسة في الصباح ثم رجع إلى البيت '.repeat(3), 'prose'],
    ['English', 'This is one sentence. This is another, and it has no end', 'prose'],
    ['Persian', 'برادرم دیروز از سفر برگشت. او برای ما کتاب آورد , و ما خوشحال شدیم', 'prose'],
    ['a heading', `${A} ${B}`, 'heading'],
    ['verse', `${A} ${B}`, 'verse'],
  ])('leave %s alone', async (_, text, role) => {
    expect((await segment(text, { role })).findings).toEqual([]);
  });

  it.each(['وہ گھر چلا گیا', 'بچے شام تک باغ میں کھیلتے رہے', A])(
    'end the lone sentence %s',
    async (text) => {
      expect(applyEdits(text, (await segment(text)).findings)).toBe(`${text}۔`);
    },
  );

  it('that are made unattended leave nothing for a second run', async () => {
    const check = async (text) => (await segment(text)).findings;
    const fix = async (text) => applyEdits(text, (await fixUnattended(text, await check(text), check)).fixes);
    const joint = fc.constantFrom(
      ' ',
      ' ',
      '۔ ',
      ' ۔',
      '. ',
      ' - ',
      '؟',
      '?? ',
      '،۔ ',
      ' , ',
      '،، ',
      '۔۔',
      ' ”',
      '“ ',
      ' " ',
      '(',
      ' )',
      ' :',
    );
    const clause = fc.constantFrom(A, B, QUESTION, 'داخلہ مفت', 'وہ آیا', 'نئے تعلیمی', '۴.۲');
    await fc.assert(
      fc.asyncProperty(fc.array(fc.tuple(clause, joint), { maxLength: 5 }), async (parts) => {
        const fixed = await fix(parts.flat().join(''));
        expect(await fix(fixed)).toBe(fixed);
      }),
      { numRuns: 60, seed: 1 },
    );
  });

  it('take linear time over a long run of vowel signs', async () => {
    const started = process.cpuUsage();
    await segment(`${A}${'\u0651\u064E\u0650'.repeat(70_000)} ${B}۔`);
    expect(process.cpuUsage(started).user).toBeLessThan(2e6);
  });

  it('are in order, never overlap, and never touch a word, in any text', async () => {
    const piece = fc.constantFrom(A, 'ہے', 'اے', 'x', '12', ' ', ' ', ...'۔؟!.?-,،;”“"()\u200F\n');
    const letters = (text) => text.replace(/[^\p{L}\d]/gu, '');
    await fc.assert(
      fc.asyncProperty(fc.array(piece, { maxLength: 25, size: 'max' }), async (pieces) => {
        const text = pieces.join('');
        const { findings, breaks, declined } = await segment(text);
        const edges = findings.flatMap(({ from, to }) => [from, to]);
        for (const list of [edges, offsets(breaks), offsets(declined)])
          expect(list).toEqual(list.toSorted((a, b) => a - b));
        expect(letters(applyEdits(text, findings))).toBe(letters(text));
        for (const { from, to, replacement } of findings) expect(replacement).not.toBe(text.slice(from, to));
        for (const { confidence } of [...findings, ...breaks, ...declined])
          expect(Math.abs(confidence - 0.5)).toBeLessThanOrEqual(0.5);
      }),
      { numRuns: 400 },
    );
  });
});

describe("a person's decisions", () => {
  it('overrule the verdict on a mark, and leave no doubt about it', async () => {
    const result = await segment(CLEAN, { decisions: [{ type: 'gap', offset: A.length + 1, mark: null }] });
    expect(result.declined).toContainEqual(
      expect.objectContaining({ offset: A.length + 1, confidence: 0, origin: 'source' }),
    );
    expect(offsets(result.breaks)).not.toContain(A.length + 1);
    expect(result.findings).toEqual([]);
  });

  it('stay with a mark whichever way the quotation marks after it are read, and settle its shape', async () => {
    const text = `”${A}؟“ ${B}۔`;
    const { breaks, findings } = await segment(text, {
      decisions: [{ type: 'gap', offset: A.length + 2, mark: '؟' }],
    });
    expect(breaks[0]).toMatchObject({ offset: A.length + 3, confidence: 1 });
    expect(findings).toEqual([]);
  });

  it('end a sentence where there is no mark, and the mark is offered', async () => {
    const { breaks, findings } = await segment(CLEAN, { decisions: [{ type: 'gap', offset: 5, mark: '؟' }] });
    expect(breaks[0]).toMatchObject({ offset: 5, mark: '؟', origin: 'person' });
    expect(findings[0]).toMatchObject({ kind: 'missing-terminator', from: 5, replacement: '؟' });
  });

  it('take away a dismissed finding, and its break', async () => {
    const text = `${A} ${B}. ${QUESTION}؟`;
    const decisions = (await segment(text)).findings.map(({ kind, from, to }) => ({
      type: 'dismissal',
      kind,
      from,
      to,
    }));
    const result = await segment(text, { decisions });
    expect(decisions).toHaveLength(2);
    expect(result.findings).toEqual([]);
    expect(drawn(text, result)).toBe(`${A} ${B}.| ${QUESTION}؟|`);
  });
});

describe("the paper's network", () => {
  const PAPER = { classifier: 'paper' };

  it.each(['default', 'paper'])(
    'and the default give tagged marks one verdict each (%s)',
    async (classifier) => {
      const text =
        'وہ<PR> یو۔ایس۔<NNP> گیا<VB> تھا<AUXT> ۔<PM>\nمسٹر<NNP> ۔<SM> خان<NNPC> نے<CM> خط<NN> لکھا<VB> ۔<TST>';
      const result = await segment(text, {}, { classifier });
      const verdicts = [...result.breaks, ...result.declined].map(({ offset }) =>
        text.slice(offset, offset + 3),
      );
      expect(verdicts.sort()).toEqual(['<PM', '<SM', '<TS']);
      expect(offsets(result.breaks)).toEqual(
        expect.arrayContaining([text.indexOf('<PM'), text.indexOf('<TS')]),
      );
      expect(result.findings).toEqual([]);
    },
  );

  it('uses the tags that a text gives', async () => {
    const confidenceWith = async (tag) =>
      (await segmenter.inspect(excerptOf(`سو<${tag}> ۔<TST> احمد<NNP>`), 7, PAPER)).confidence;
    expect(await confidenceWith('VB')).toBeGreaterThan(await confidenceWith('NN'));
  });

  it('shows the neighbours of a mark with their tags', async () => {
    expect(await segmenter.inspect(excerptOf(CLEAN), A.length + 1, PAPER)).toMatchObject({
      verdict: 'SM',
      candidate: { from: A.length, to: A.length + 1 },
      before: { word: 'ہے', tag: 'AUX' },
      after: { word: 'وزیر', tag: 'NN' },
    });
    expect(await segmenter.inspect(excerptOf(CLEAN), 3, PAPER)).toBeUndefined();
  });

  it('can be replaced without changing the default classifier', async () => {
    const paper = encodePaperModel(trainPaperModel(splitCorpus(sampleCorpus(60, true))));
    const retrained = createUrduSegmenter({ manifest, files: { ...files, paper } }, tagger);
    const text = 'مسٹر۔ احمد کل آیا۔ مسٹر۔ بلال';
    const run = async (settings) => (await retrained.segment([excerptOf(text)], settings))[0];
    const written = (await run(PAPER)).breaks.filter(({ origin }) => origin === 'source');
    expect(drawn(text, { breaks: written })).toBe('مسٹر۔| احمد کل آیا۔ مسٹر۔| بلال');
    expect(await run({})).toEqual(await segment(text));
  });
});
