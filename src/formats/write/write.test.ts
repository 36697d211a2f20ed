import { describe, expect, it } from 'vitest';
import { detectFormat, exportFile, writeText } from '../index.ts';
import { markByRule } from '../testing/stand-in.ts';

const gap = (offset, mark, origin = 'source') => ({
  offset,
  mark,
  origin,
  confidence: 0.123456,
  markConfidence: 1,
});
const marked = (source, language, found) => ({
  source,
  language,
  segmentation: { breaks: [], declined: [], pairs: [], findings: [], ...found },
});

describe('Chinese', () => {
  const saying = markByRule('子曰習之不亦說乎〈說喜也〉山高也');

  it.each([
    [{ marks: 'modern', quotes: 'corner' }, '子曰：「習之，不亦說乎？〈說喜也。〉山高也。」'],
    [{ marks: 'modern', quotes: 'curly' }, '子曰：“習之，不亦說乎？〈說喜也。〉山高也。”'],
    [{ marks: 'judou', quotes: 'corner' }, '子曰。習之。不亦說乎。〈說喜也。〉山高也。'],
  ])('is written in the style %j', (style, text) => {
    expect(writeText('text', { ...saying, style })).toBe(text);
  });

  it('is listed a sentence a line, with a note after the sentence that it follows', () => {
    expect(writeText('sentences', saying)).toBe('子曰：「習之，不亦說乎？\n說喜也。\n山高也。」\n');
    expect(writeText('sentences', { ...saying, style: { marks: 'judou' } })).toBe(
      '子曰。習之。不亦說乎。\n說喜也。\n山高也。\n',
    );
  });

  it('has a token for each character in CoNLL-U, however the character is written', () => {
    const rows = ['⿰木目\t_\t_', '&KR0001;\t_\t_', '𩔖\t_\t_', '。\t_\tPUNCT'];
    expect(writeText('conllu', markByRule('⿰木目&KR0001;𩔖'))).toBe(
      `# sent_id = 1\n# text = ⿰木目&KR0001;𩔖。\n${rows.map((row, index) => `${index + 1}\t${row}\t_\t_\t_\t_\t_\tSpaceAfter=No\n`).join('')}\n`,
    );
  });

  it('has JSON with every added mark in output order', () => {
    const { insertions, ...rest } = JSON.parse(writeText('json', markByRule('子曰山')));
    expect(insertions.map(({ offset, mark }) => offset + mark)).toEqual(['2：', '2「', '3。', '3」']);
    expect(rest).toEqual({
      language: 'lzh',
      text: '子曰：「山。」',
      breaks: [2, 3].map((offset) => ({
        offset,
        mark: '：。'[offset - 2],
        confidence: 0.9,
        markConfidence: 0.8,
        origin: 'model',
      })),
      declined: [],
      findings: [],
      names: [],
    });
  });

  it('ends no sentence at a circle that has become a comma', () => {
    const fixes = [{ kind: 'old-mark', from: 2, to: 3, replacement: '，', confidence: 1 }];
    const old = marked('山高。水長。', 'lzh', { breaks: [gap(3, '。'), gap(6, '。')] });
    expect(writeText('sentences', { ...old, fixes })).toBe('山高，水長。\n');
  });
});

describe('Urdu', () => {
  const findings = [
    { kind: 'spacing', from: 6, to: 8, replacement: '۔', confidence: 1 },
    { kind: 'missing-terminator', from: 15, to: 15, replacement: '۔', confidence: 0.9 },
  ];
  const article = marked('وہ آیا ۔ ہم گئے سب سوئے۔', 'ur', {
    breaks: [gap(8, '۔'), gap(15, '۔', 'model'), gap(24, '۔')],
    findings,
  });

  it('is unchanged until its fixes are asked for', () => {
    expect(writeText('text', article)).toBe(article.source);
    expect(writeText('sentences', article)).toBe('وہ آیا ۔\nہم گئے\nسب سوئے۔\n');
    expect(writeText('sentences', { ...article, fixes: findings })).toBe('وہ آیا۔\nہم گئے۔\nسب سوئے۔\n');
  });

  it('keeps the offsets of the input in JSON, fixed or not', () => {
    const result = JSON.parse(writeText('json', { ...article, fixes: findings }));
    expect(result.text).toBe('وہ آیا۔ ہم گئے۔ سب سوئے۔');
    expect(result.breaks[0]).toMatchObject({ offset: 8, confidence: 0.1235 });
    expect(result.findings[0]).toEqual({
      kind: 'spacing',
      range: { from: 6, to: 8 },
      replacement: '۔',
      confidence: 1,
    });
  });

  it('has a token for each word in CoNLL-U', () => {
    const rows = writeText('conllu', marked('شرح 12.5 رہی۔', 'ur', { breaks: [gap(13, '۔')] }))
      .split('\n')
      .slice(2, -2);
    expect(rows.map((row) => row.replace(/^\d\t([^\t]+).*\t/, '$1 '))).toEqual([
      'شرح _',
      '12.5 _',
      'رہی SpaceAfter=No',
      '۔ SpaceAfter=No',
    ]);
  });

  it('that has a tag before its mark gets no second one', () => {
    const source = 'ہم<PR> گئے<VB> <PM>۔';
    expect(writeText('text', marked(source, 'ur', { breaks: [gap(source.length, '۔')] }))).toBe(
      'ہم<PR> گئے<VB> <SM>۔',
    );
  });

  it('that is tagged comes back with each candidate as SM or PM', () => {
    const source = 'اے<NNP> ۔<SM> آیا<VB> ۔\nہم<PR> گئے<VB> ۔ <PM>';
    const [first, second, third] = [...source.matchAll(/۔/g)].map(({ index }) => gap(index + 1, '۔'));
    const tagged = marked(source, 'ur', { declined: [first], breaks: [second, third] });
    expect(detectFormat(source)).toBe('tagged');
    expect(writeText('text', tagged)).toBe('اے<NNP> ۔<PM> آیا<VB> ۔<SM>\nہم<PR> گئے<VB> ۔ <SM>');
    expect(writeText('sentences', tagged)).toBe(`${writeText('text', tagged)}\n`);
  });
});

it('gives a file back under its own name, with its byte order mark', async () => {
  const file = { name: 'a.b.txt', byteOrderMark: true };
  const { name, bytes } = await exportFile('text', markByRule('山'), file);
  expect([name, Buffer.from(bytes).toString()]).toEqual(['a.b.txt', '\uFEFF山。']);
  expect((await exportFile('conllu', markByRule('山'), file)).name).toBe('a.b.conllu');
});
