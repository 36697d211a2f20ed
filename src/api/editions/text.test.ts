import { describe, expect, it } from 'vitest';
import { writeText } from '../../formats/write/write.ts';
import { markSource } from '../mark.ts';
import { apartFromProse, engine, FULL, kanripo, tei, written } from './editions.test-support.ts';

it.each([
  '東山多木，其下有（火）〔水〕，水中多（鳥獸）〔魚鱉〕，居人取〔以為〕食。\n',
  '東山多木‧其下有水焉水多魚‧居人取以為食‧\n',
  '東山多木\u{16FE2}其下有水\u{16FE2}居人取以為食\u{16FE2}\n',
])('prints the finished text %s as it is, all in one size', async (source) => {
  expect(await written(source)).toBe(source);
  expect(await written(source, 'html')).not.toContain('<small');
});

it.each(['〈氵＋此〉', '<氵+此>', '《氵＋此》', '〖上合下廾〗'])(
  'reads %s as one character',
  async (character) => {
    expect(await written(`其水出${character}山而東流注于海`)).toContain(character);
  },
);

it('turns curly quotes in columns, and draws a wavy line for 〈 〉', async () => {
  const source = '子曰：“吾讀〈關雎〉、《詩》，曰‘善’。”';
  const page = await written(source, 'html', { direction: 'columns', titles: 'wavy', names: false });
  expect(page).toContain(
    '子曰：「吾讀<cite class="title">關雎</cite>、<cite class="title">詩</cite>，曰『善』。」',
  );
  expect(await written(source, 'html')).toContain('“');
});

it.each([
  ['markdown', `![](data:image/png;base64,${'QUJD'.repeat(30_000)})\n\n${FULL}`],
  ['markdown', `\`\`\`\n${'some code\n'.repeat(10_000)}\`\`\`\n\n${FULL}`],
  ['xml', `<!-- ${'یہ متن نہیں ہے '.repeat(10_000)} --><doc><p>${FULL}</p></doc>`],
])('tells the language of %s from its prose', async (from, source) => {
  expect((await markSource(engine, source, { from })).language).toBe('lzh');
});

it('makes a note of commentary between {{*s}} and {{*e}}', async () => {
  expect(await written('東山多木{{*s}}木謂松柏也{{*e}}其下有水', 'text', { from: 'wikitext' })).toMatch(
    /（木.*也。）其下/,
  );
});

it('ends with a colon the words that introduce a quotation set apart', async () => {
  const source = '其年冬十月乃下書曰\n{{quote|朕以不德少遭愍凶}}\n* 自京赴奉先縣詠懷五百字詩';
  expect(await written(source, 'text', { from: 'wikitext' })).toMatch(
    /曰：\n朕.*\n自京赴奉先縣詠懷五百字詩\n$/,
  );
});

describe('nothing but the book', () => {
  it.each([
    [kanripo('東山多木[[KR9z0001:001-1a]]其下有水'), '東山多木其下有水'],
    ['東山多木{{unheard of|甲=其下}}有水', '東山多木其下有水'],
    ['東山多木-{zh-hans:后;zh-hant:後}-有水', '東山多木後有水'],
    ['| 山 | 木 |\n|---|---|\n| 東山 | 松 |\n', '山木東山松'],
    [`![圖](data:image/png;base64,${'A'.repeat(9000)})\n\n東山多木`, '東山多木'],
    [
      tei(
        '<p>東山多<g ref="#a">?</g></p>',
        '<charDecl><char xml:id="a"><mapping>木</mapping></char></charDecl>',
      ),
      '東山多木',
    ],
  ])('gives only the words of source %#', async (source, words) => {
    expect((await written(source)).replace(/[，。、《》\n]/g, '')).toBe(words);
  });

  it.each(['〈⿰魚昔〉', '＜犭軍＞', '（氵此）'])('takes %s for one character', async (character) => {
    expect(await written(`其山多木其水多${character}其民取以為食`)).toContain(`多${character}`);
  });

  it('opens no section at a stage direction or a list label, and adds no stop to a lost page', async () => {
    const body = `<stage>末上</stage><p>${FULL}</p><gap quantity="1" unit="page"/><list><label>一</label><item>${FULL}</item></list>`;
    expect(await apartFromProse(tei(body))).toEqual(['entry 末上', 'entry 〔闕一頁〕', 'entry 一']);
  });

  it('keeps a tagged title that lies within a link', async () => {
    expect(await written(tei('<p>其後門人輯為<ref><title>如是而已</title></ref>。</p>'))).toContain(
      '《如是而已》',
    );
  });

  it('drops the brackets of a tagged title that a person has taken away', async () => {
    const source = tei('<p>先生所著有<title>山中答問</title>二卷。</p>');
    const marked = await markSource(engine, source, { clean: true });
    const bare = { ...marked, segmentation: { ...marked.segmentation, pairs: [] } };
    const span = { from: source.lastIndexOf('<title>'), to: source.indexOf('二卷') };
    const decisions = [{ type: 'pair', kind: 'title', ...span, present: false }];
    expect(writeText('text', bare)).toContain('有《山中答問》二');
    expect(writeText('text', { ...bare, decisions })).toContain('有山中答問二');
  });
});
