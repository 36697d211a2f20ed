import { GFM, parser } from '@lezer/markdown';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { detectFormat, readSource, writeText } from '../../index.ts';
import { markByRule, passagesOf } from '../../testing/stand-in.ts';
import { checkXml } from '../../xml/check.ts';
import { forEachToken } from '../../xml/tokens.ts';

const marked = (source, format) => writeText('text', markByRule(source, { format }));

describe('Markdown', () => {
  it.each([
    ['---\ntitle: "東山"\ntags:\n  - 水\n---\n山多木', ['山多木']],
    ['+++\ntitle = "東山"\n+++\n山多木', ['山多木']],
    ['<!-- 草稿 -->\n\n# 魚我所欲也 #\n\n東山也\n===', ['heading 魚我所欲也', 'heading 東山也']],
    ['> 山**多**木\n> 其下[有](a.md "題")水也\n\n---\n\n![圖](圖.png)', ['山多木其下有水也']],
    ['山多木也  \n其下有水水中多魚也', ['山多木也', '其下有水水中多魚也']],
    ['```\n山之\n```\n\n    水之\n\n$$\n木之\n$$\n\n金也', ['金也']],
    ['<div class="之">\n山多木也\n</div>\n\n<script>之</script>', ['山多木也']],
    [
      '- 東山\n- [x] 其下有水也\n\n| 山 | 水也 |\n|-|-| ',
      ['heading 東山', '其下有水也', 'heading 山', '水也'],
    ],
    ['山[多][甲]木[水]也[^1]\n\n[甲]: a\n[水]: b\n\n[^1]: 注也', ['山多木水也', '注也']],
    ['&emsp;&emsp;山<ruby>多<rt>duō</rt></ruby>木〈山名也〉\\*', ['山多木*', 'note 山名也']],
    ['東山 **多木** 其下 `有` 水也', ['東山多木其下有水也']],
    ['> [!NOTE]\n> 山[[甲|多]]木也', ['山多木也']],
  ])('reads only the prose of %j', (source, passages) => {
    for (const lineEnd of ['\n', '\r\n', '\r'])
      expect(passagesOf(source.replaceAll('\n', lineEnd), { format: 'markdown' })).toEqual(passages);
  });

  it('runs the lines of an Urdu paragraph on', () => {
    const source = '> ہم سب صبح سویرے گھر سے نکلے۔ اور دوپہر تک `a,b`\n> گاؤں [پہنچے](باغ,گھر)۔';
    expect(passagesOf(source, { format: 'markdown' }, 'ur')).toEqual([
      'ہم سب صبح سویرے گھر سے نکلے۔ اور دوپہر تک a,b گاؤں پہنچے۔',
    ]);
  });

  it('puts a mark outside emphasis and links, which it would break', () => {
    expect(marked('子曰**學之**山[水之](a)木', 'markdown')).toBe('子曰：「**學之**，山[水之](a)，木。」');
  });
});

describe('wikitext', () => {
  it.each([
    ['{{header|title=山|notes={{a|[[水]]}}}}\n山多木\n[[Category:山]]\n[[en:Hill]]', ['山多木']],
    [
      "== 東山之也 ==\n山[[甲|多]][[木]]'''其下'''<ref name=a>注</ref><ref name=a/>也",
      ['heading 東山之也', '山多木其下也'],
    ],
    ['山{{*|山[[名]]也}}多{{SKchar|12}}-{木}-[https://example.org 也]', ['山多□木也', 'note 山名也']],
    ['* 東山\n: 其下有水也\n__TOC__\n[[File:a.png|thumb|[[山]]]]', ['heading 東山', '其下有水也']],
    [
      '{| class="a"\n|-\n! 山 !! 水\n|-\n| style="b" | 木也 || 金\n|}',
      ['heading 山', 'heading 水', '木也', 'heading 金'],
    ],
    [
      '<onlyinclude><poem>\n山高雲自起\n水遠月同流\n</poem></onlyinclude>',
      passagesOf('山高雲自起\n水遠月同流'),
    ],
  ])('reads only the prose of %j', (source, passages) => {
    expect(passagesOf(source, { format: 'wikitext' })).toEqual(passages);
  });

  it("puts no mark in a link's target", () => {
    expect(marked('讀[[王羲之傳]]見[[甲之|乙之]]', 'wikitext')).toBe('讀[[王羲之傳]]見[[甲之|乙之]]。');
  });
});

it('reads the text of any XML, an element among text as part of its sentence', () => {
  const source =
    '<document a="۔"><meta><year>1950</year></meta><heading>باغ۔ گھر</heading>\n<p><annotation>وہ</annotation> گھر\n گیا&#1748;</p><s>پھر آیا۔</s></document>';
  expect(passagesOf(source, {}, 'ur')).toEqual([
    'heading 1950',
    'heading باغ۔ گھر',
    'وہ گھر گیا۔',
    'پھر آیا۔',
  ]);
});

it.each([
  ['markdown', 'a.md', '<div>\n山\n</div>'],
  ['markdown', '', '<!-- 草稿 -->\n\n山多木'],
  ['markdown', '', '<div>\n\n# 山\n\n</div>'],
  ['markdown', 'a.txt', '山[多](a.md)木'],
  ['wikitext', 'a.txt', '<onlyinclude>{{a|b}}山</onlyinclude>'],
  ['xml', '', '<!-- a -->\n<document><p>山</p></document>'],
  ['tei', '', '<div><p>山</p></div>'],
  ['plain', '', "اس نے ``ہاں'' کہا اور ``نہیں''"],
  ['plain', '', '<史記>\n山多木'],
  ['plain', '', '---\n山多木\n---\n其下有水'],
  ['plain', '', '山[多](山名)木[[金*本]/木]'],
  ['plain', '', '    山**多**木\n\n    其下有水'],
])('takes for %s the file "%s" that holds %j', (format, name, source) => {
  expect(detectFormat(source, name)).toBe(format);
});

describe('the output has the structure of the input', () => {
  const words = fc
    .array(fc.constantFrom(...'山水之也曰'), { minLength: 1, maxLength: 4 })
    .map((each) => each.join(''));
  /** Text that is nested at random in these pairs of markup. */
  const nestedIn = (pairs) =>
    fc.letrec((tie) => ({
      text: fc
        .array(fc.oneof({ depthSize: 'small', maxDepth: 3 }, words, tie('element')), {
          minLength: 1,
          maxLength: 4,
        })
        .map((each) => each.join('')),
      element: fc
        .tuple(fc.constantFrom(...pairs), tie('text'))
        .map(([pair, text]) => pair.replace('…', text)),
    })).text;
  const holds = (format, sources, structureOf) =>
    fc.assert(
      fc.property(sources, (source) => {
        expect(structureOf(marked(source, format))).toEqual(structureOf(source));
      }),
      { numRuns: 200 },
    );

  it('in Markdown', () => {
    const inline = [
      '山**§**水',
      '山*§*水',
      '山~~§~~水',
      '[§](之)',
      '![§](之)',
      '`§`山',
      '<b t="之">§</b>',
      '§&amp;',
    ];
    const piece = fc
      .tuple(fc.constantFrom('§', ...inline), words)
      .map(([form, text]) => form.replace('§', text));
    const block = fc
      .tuple(
        fc.constantFrom('§', '# §', '> §', '- §', '1. §', '§  \n山', '| § |\n|-|', '```\n§\n```'),
        fc.array(piece, { minLength: 1 }),
      )
      .map(([form, pieces]) => form.replace('§', pieces.join('')));
    const markdown = parser.configure(GFM);
    holds(
      'markdown',
      fc.array(block).map((blocks) => blocks.join('\n\n')),
      (source) => markdown.parse(source).toString(),
    );
  });

  it.each(['xml', 'tei'])('in %s', (format) => {
    const elements = ['p', 'l', 'hi', 'note', 'persName', 'item'].map(
      (name) => `<${name} n="之">…</${name}>`,
    );
    const sources = nestedIn([
      ...elements,
      '…<lb/>',
      '…&#20043;',
      '…<!--之-->',
      '<app><lem>…</lem><rdg>之</rdg></app>',
    ]);
    holds(
      format,
      sources.map((text) => `<div>${text}</div>`),
      (source) => {
        checkXml(source);
        const markup = [];
        forEachToken(source, ({ type, from, to }) => type !== 'text' && markup.push(source.slice(from, to)));
        return [markup, source.match(/&[^;]*;/g)];
      },
    );
  });

  it('in wikitext', () => {
    const sources = nestedIn([
      '{{*|…}}',
      '{{a|山之}}…',
      '[[山之]]…',
      '[[山之|水之]]…',
      '<ref>山之</ref>…',
      '-{…}-',
    ]);
    holds('wikitext', sources, (source) =>
      source.match(/\{\{a\|[^}]*|\{\{\*\||\}\}|\[\[[^|\]]*|\]\]|<ref>.*?<\/ref>|-\{|\}-/g),
    );
  });
});

it.each([
  ['markdown', '> '],
  ['markdown', '- '],
  ['markdown', '[山'],
  ['markdown', '*山 '],
  ['markdown', '**山**水\r\n'],
  ['markdown', '[山](a)\n'],
  ['markdown', '[山](a)'],
  ['markdown', '水**山**水*木*'],
  ['markdown', '水**山~~木*'],
  ['markdown', '[![山](a)](b)水]'],
  ['wikitext', '{{a|山'],
  ['wikitext', '山<ref>{{*s}}<nowiki>'],
  ['kanripo', ':zhu:\n山\t[[山]['],
  ['tei', '<title>山</title><note>引</note>'],
  ['markdown', '<b>山'],
  ['markdown', '`山'],
  ['wikitext', '{{*|山'],
  ['wikitext', '[[山|水]]'],
  ['wikitext', '<!--山'],
  ['wikitext', '[//a'],
  ['wikitext', '\n '],
  ['xml', '<a>山'],
  ['tei', '<l>山</l>'],
])('reads %s that is %j without end in a moment', (format, unit) => {
  const before = process.cpuUsage();
  readSource(unit.repeat(30_000), 'lzh', { format });
  expect(process.cpuUsage(before).user).toBeLessThan(2e6);
});

it('reads the links and emphasis of an overlong Markdown line as it reads those of a short one', () => {
  const unit =
    '山[多](a.md "之")木![圖](b.png)**其[下](c(1))又**有[![圖](d)水](e)也*居**人**取*以***為***食~~歲~~終**則*獻*於**官';
  const [once] = passagesOf(unit, { format: 'markdown' });
  expect(passagesOf(unit.repeat(500), { format: 'markdown' })).toEqual([once.repeat(500)]);
});
