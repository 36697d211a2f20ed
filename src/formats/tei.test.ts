import { expect, it } from 'vitest';
import { readSource, sampleText, writeText } from './index.ts';
import { markByRule, passagesOf } from './testing/stand-in.ts';
import { checkXml } from './xml/check.ts';

const tei = (body) =>
  `<?xml version="1.0" encoding="Big5"?>\n<TEI><teiHeader><title>A book 之</title></teiHeader><text><front><p>序之</p></front><body>${body}</body><back><p>校之</p></back></text></TEI>`;
const bodyOf = (xml) => /<body>([^]*)<\/body>/.exec(xml)[1];

it.each([
  ['<head>東山</head><p>東山\n  <lb n="2"/>多<pb/>木</p>', ['heading 東山', '東山多木']],
  [
    '<p>山<note>注<note place="inline">疏</note>文</note>水<note place="foot">校</note></p>',
    ['山水', 'note 注文', 'note 疏'],
  ],
  [
    '<p>山<app> <lem>水</lem> <rdg>木<note>校</note></rdg></app><choice><sic>己</sic><corr>已</corr></choice></p>',
    ['山水已'],
  ],
  ['<p><g ref="#a">[金*本]</g><g ref="#b">𩔖</g><gap/>&CB00001;&amp;&#23665;</p>', ['[金*本]𩔖□□&山']],
  ['<lg><l>山高雲自起<caesura/>水遠月同流</l></lg>', ['verse 山高雲自起水遠月同流']],
  [
    '<p><cb:mulu>目</cb:mulu><cb:tt><cb:t xml:lang="zh">唵</cb:t><cb:t xml:lang="sa">oṃ</cb:t></cb:tt></p>',
    ['唵'],
  ],
  ['<list><item>東山</item><item>其下有水水中多魚也</item></list>', ['heading 東山', '其下有水水中多魚也']],
  ['<p n="a>b">奉　詔<![CDATA[譯<]]><!-- <p>注 --></p>', ['奉詔譯<']],
  ['<p>山<hi rend="水</p><p>木</note></p>', ['山水', '木']],
])('reads only the reading text of %s', (body, passages) => {
  expect(passagesOf(tei(body))).toEqual(passages);
});

it('puts a mark outside the name or reading that it borders', () => {
  const body = '<p>子曰<persName>王羲之</persName>善<app><lem>書</lem><rdg>畫</rdg></app></p>';
  expect(bodyOf(writeText('text', markByRule(tei(body))))).toBe(
    '<p>子曰：「<persName>王羲之</persName>，善<app><lem>書</lem><rdg>畫</rdg></app>。」</p>',
  );
});

it('writes pc elements that say who added the mark, outside any CDATA', () => {
  const marked = markByRule(tei('<p><![CDATA[習之山]]></p>'));
  Object.assign(marked.segmentation.breaks[1], { origin: 'person', mark: '<' });
  const output = writeText('tei', marked);
  checkXml(output);
  expect(output).toContain(
    '習之]]><pc resp="#caesura" cert="0.90">，</pc><![CDATA[山]]><pc resp="#editor" cert="1">&lt;</pc>',
  );
  expect(() => writeText('tei', markByRule('習之'))).toThrow('only a TEI file');
});

it('declares the encoding that it is written in', () => {
  expect(writeText('text', markByRule(tei('')))).toMatch(/^<\?xml version="1.0" encoding="UTF-8"\?>/);
});

it('reads line ends in Urdu as one space, and tells the language from the body', () => {
  const source = tei('<p>وہ\n  <lb/>گھر چ\n<lb break="no"/>لا گیا۔</p>');
  expect(passagesOf(source, {}, 'ur')).toEqual(['وہ گھر چلا گیا۔']);
  expect(sampleText(source)).toBe('وہ گھر چلا گیا۔');
});

it('reads a bare <lb/> in Urdu as a space only between words', () => {
  expect(passagesOf(tei('<p>وہ<lb/>گھر <lb/>گیا<lb/>۔</p>'), {}, 'ur')).toEqual(['وہ گھر گیا۔']);
});

it('names juan, pages and lines', () => {
  const { landmarks } = readSource(tei('<milestone unit="juan" n="2"/><pb n="3a"/><lb n="3a01"/>'), 'lzh');
  expect(landmarks.map(({ kind, label }) => `${kind} ${label}`)).toEqual(['juan 2', 'page 3a', 'line 3a01']);
});
