import { expect, it } from 'vitest';
import { readSource, sampleText, writeText } from '../../index.ts';
import { markByRule, passagesOf } from '../../testing/stand-in.ts';
import { checkXml } from '../../xml/check.ts';

const tei = (body) =>
  `<?xml version="1.0" encoding="Big5"?>\n<TEI><teiHeader><titleStmt><title>A book 之</title></titleStmt></teiHeader><text><body>${body}</body><back><cb:div type="taisho-notes"><p>校之</p></cb:div></back></text></TEI>`;
const bodyOf = (xml) => /<body>([^]*)<\/body>/.exec(xml)[1];

it.each([
  ['<head>東山</head><p>東山\n  <lb n="2"/>多<pb/>木</p>', ['heading 東山', '東山多木']],
  [
    '<p>山<note>注<note place="inline">疏</note>文</note>水<note place="foot">校</note></p>',
    ['山水', 'note 注文', 'note 疏', 'note 校'],
  ],
  [
    '<p>山<app> <lem>水</lem> <rdg>木<note>校</note></rdg></app><choice><sic>己</sic><corr>已</corr></choice></p>',
    ['山水已'],
  ],
  ['<p><g ref="#a">[金*本]</g><g ref="#b">𩔖</g><gap/>&CB00001;&amp;&#23665;</p>', ['[金*本]𩔖□□&山']],
  ['<lg><l>山高雲自起<caesura/>水遠月同流</l></lg>', ['verse 山高雲自起 水遠月同流']],
  [
    '<lg>\n<l>山高雲自起</l> <l>水遠<note>注</note>月同流</l>\n</lg><lg><l>木落</l></lg>',
    ['verse 山高雲自起\n水遠月同流', 'note 注', 'verse 木落'],
  ],
  ['<p>不<unclear/>山<unclear>水</unclear><index><term>目</term></index>木</p>', ['不□山水木']],
  ['<p>山<app><rdg>水</rdg><rdg>木</rdg></app><choice><seg>金</seg><seg>玉</seg></choice></p>', ['山水金']],
  ['<p>山<app><rdgGrp><lem>水</lem><rdg>火</rdg></rdgGrp><rdg>木</rdg></app></p>', ['山水']],
  ['<p>東山（山名<lb/>也）多木</p>', ['東山多木', 'note 山名也']],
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

it('reads the prose of the front and back', () => {
  const source =
    '<TEI><text><front><p>序之</p></front><body><p>山水</p></body><back><p>跋之</p></back></text></TEI>';
  expect(passagesOf(source)).toEqual(['序之', '山水', '跋之']);
});

it('keeps a name whole, but not the note within it', () => {
  const source = tei('<p>使<persName><surname>燭</surname>之<note>注之文</note>武</persName>見</p>');
  const [main, note] = readSource(source, 'lzh').passages;
  expect(main.whole.map(({ from, to }) => source.slice(from, to))).toEqual([
    /<persName>.*Name>/.exec(source)[0],
  ]);
  expect(note.whole).toBeUndefined();
});

it.each([
  '<teiHeader/>',
  '<teiHeader><fileDesc><sourceDesc/></fileDesc></teiHeader>',
  '<teiHeader><fileDesc><titleStmt><title xml:id="caesura"/></titleStmt></fileDesc></teiHeader>',
])('declares in %s, once, whoever resp names', (header) => {
  const once = writeText('tei', markByRule(`<TEI>${header}<text><body><p>習之山</p></body></text></TEI>`));
  const twice = writeText('tei', markByRule(once.replace('</body>', '<p>水之木</p></body>')));
  checkXml(twice);
  const [id, ...others] = new Set(Array.from(twice.matchAll(/resp="#(\w+)"/g), (match) => match[1]));
  expect(others).toEqual([]);
  expect(twice.split(`xml:id="${id}"`)).toHaveLength(2);
  expect(twice).toMatch(new RegExp(`<fileDesc><titleStmt>.*<respStmt xml:id="${id}">.*</titleStmt>`));
});

it('puts no pc where the schema forbids one', () => {
  const marked = markByRule('<p><m>習之山</m><c>之</c><choice><orig>水</orig><reg>之</reg></choice>木</p>');
  expect(writeText('tei', marked).replaceAll(' cert="0.90"', '')).toBe(
    '<p><m>習之，山</m><c>之</c><pc>，</pc><choice><orig>水</orig><reg>之</reg></choice><pc>，</pc>木<pc>。</pc></p>',
  );
});
