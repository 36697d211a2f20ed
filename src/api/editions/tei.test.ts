import { describe, expect, it } from 'vitest';
import { writeText } from '../../formats/write/write.ts';
import { checkXml } from '../../formats/xml/check.ts';
import { segmentedFrom } from '../../engine/analysis.ts';
import { engine, FULL, tei, written } from './editions.test-support.ts';

describe('TEI', () => {
  it.each(['（二合）', '<note place="inline">二合</note>', '<cb:sg>二合</cb:sg>'])(
    'puts a mark after the gloss %s',
    async (gloss) => {
      expect(await written(tei(`<p>即說咒曰唵嚩日囉${gloss}</p>`))).toMatch(/囉（二合）[。」]+\n$/);
    },
  );

  it("keeps a person's mark that stands before a gloss", async () => {
    const source = tei('<p>唵嚩日囉<note>二合</note>馱都</p>');
    const decisions = [{ type: 'gap', offset: source.indexOf('<note>'), mark: '！' }];
    expect(writeText('text', segmentedFrom(await engine.analyse({ source, decisions })))).toContain(
      '囉！<note>',
    );
  });

  it('gives a tagged title one pair of brackets', async () => {
    const body =
      '<p>先生著<title>學而<lb/>不思</title>，又注《<title>老子</title>》、<title>《易》</title>。</p><p>孔子作<title>春秋</title>而亂臣賊子懼</p>';
    expect((await written(tei(body))).match(/《+[^》]*》+/g)).toEqual([
      '《學而不思》',
      '《老子》',
      '《易》',
      '《春秋》',
    ]);
  });

  it('keeps a footnote as its editor wrote it', async () => {
    expect(await written(tei('<p>東山多木<note place="foot">見本傳其說不同</note>其下有水</p>'))).toContain(
      '（見本傳其說不同）',
    );
  });

  it.each([
    ['<mapping type="PUA">U+F0001</mapping><mapping type="normal_unicode">U+737C</mapping>', '獼'],
    ['<mapping type="standard">猕</mapping><mapping type="unicode">U+737C</mapping>', '獼'],
    ['<charProp><localName>composition</localName><value>[犭*彌]</value></charProp>', '[犭*彌]'],
    ['<mapping type="PUA">U+F0001</mapping>', '□'],
  ])('prints a private-use character declared by %s', async (declaration, shown) => {
    const header = `<charDecl><char xml:id="a">${declaration}</char></charDecl>`;
    expect(await written(tei('<p>山中多<g ref="#a">\u{F0001}</g>猴</p>', header))).toContain(`${shown}猴`);
  });

  it('keeps the header, with its namespaces and ids', async () => {
    const source = tei(
      `<p>${FULL}</p>`,
      '<availability xml:id="caesura" cb:n="1"><p>Keep &terms; this.</p></availability>',
    );
    const edition = await written(source, 'tei');
    checkXml(edition);
    expect(edition).toMatch(
      /<teiHeader xmlns:cb="urn:cb">.*xml:id="caesura2".*Keep &amp;terms; this[^]*resp="#caesura2"/,
    );
    expect(await written(source, 'html')).toContain('name="dcterms.rights" content="Keep');
  });
});
