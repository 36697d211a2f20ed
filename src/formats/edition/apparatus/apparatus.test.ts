import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { bookEdition, exportBook, exportFile, partOf, writeText } from '../../index.ts';
import { emendedTexts } from '../../testing/emended.ts';
import { pageNumbersIn, SAMPLE_DETAILS, sampleJuan } from '../../testing/sample-book.ts';
import { markByRule } from '../../testing/stand-in.ts';
import { partOf as wordPart } from '../../testing/word-file.ts';
import { checkXml } from '../../xml/check.ts';
import { layOut, PAPER } from '../book/lay-out.ts';
import { printedBook } from '../book/printed.ts';
import { RULE_DEPTH } from '../book/paginate.ts';

const note = (from, to, text = '校') => ({ type: 'note', from, to, text, id: `${from}${text}` });
const emendation = (from, to, was) => ({ type: 'emendation', from, to, was });
const variant = (from, to, siglum, reads, verdict) => ({ type: 'variant', from, to, siglum, reads, verdict });
const plain = (source, ...decisions) => markByRule(source, { format: 'plain' }, decisions);

async function edition(output, marked, typesetting = {}) {
  const { bytes } = await exportFile(output, { ...marked, isClean: true, typesetting }, { name: 'a.txt' });
  return output === 'docx' ? bytes : new TextDecoder().decode(bytes);
}
const firstLine = async (marked, typesetting) => (await edition('text', marked, typesetting)).split('\n')[0];
const SHOWN = { emendations: 'shown' };

describe("a note's number", () => {
  it.each([
    ['follows its words', plain('山水木也', note(0, 2)), '山水〔一〕木也。'],
    ['follows their marks', plain('王曰可也', note(2, 4)), '王曰：「可也。」〔一〕'],
    ['stands before an opening mark', plain('王曰可也', note(2, 2)), '王曰：〔一〕「可也。」'],
    ["follows the source's own marks", plain('山水，木也', note(1, 2)), '山水，〔一〕木也。'],
    ['never begins a line', plain('山之木也', note(0, 0)), '山之，〔一〕木也。'],
    ['shares a place', plain('山之木', note(0, 2), note(0, 2, '又')), '山之，〔一〕〔二〕木。'],
    ['stands in commentary', plain('山水〈音訓也〉木', note(3, 4)), '山水（音〔一〕訓也。）木。'],
    ['does not part a title', plain('讀《山水記》而歸', note(2, 3)), '讀《山水記》〔一〕而歸。'],
    ['is not given to a blank note', plain('山水', note(0, 1, ' ')), '山水。'],
  ])('%s', async (_, marked, line) => expect(await firstLine(marked)).toBe(line));
});

describe('an emendation', () => {
  it('is silent unless it is to be shown', async () => {
    const marked = plain('山封之木水', emendation(1, 2, '以'), emendation(3, 4, ''), emendation(5, 5, '矣'));
    expect(await firstLine(marked)).toBe('山封之，木水。');
    expect(await firstLine(marked, SHOWN)).toBe('山（以）〔封〕之，〔木〕水（矣）。');
    expect(await edition('html', marked, SHOWN)).toContain('山<del>（以）</del>〔封〕');
  });

  it('leaves both texts whole, in any format', () =>
    fc.assert(
      fc.asyncProperty(emendedTexts, async ({ base, marked }) => {
        const clean = (each) => writeText('text', { ...each, isClean: true, decisions: [] });
        const [text, notes] = (await edition('text', marked)).split('\n校勘記\n');
        expect(text.replace(/〔[〇一二三四五六七八九]+〕/g, '')).toBe(clean(marked));
        expect(notes?.match(/〔/g).length ?? 0).toBe(marked.decisions.length / 2);

        const words = (tei) =>
          tei
            .slice(tei.indexOf('<text '))
            .replace(/<note type="editorial".*?<\/note>|<[^>]*>|\P{sc=Han}/gu, '');
        const tei = await edition('tei', marked);
        checkXml(tei);
        expect(words(tei.replace(/<rdg.*?<\/rdg>/g, ''))).toBe(
          words(await edition('tei', { ...marked, decisions: [] })),
        );
        expect(words(tei.replace(/<lem.*?<\/lem>/g, ''))).toBe(
          words(await edition('tei', markByRule(base, marked.reading))),
        );
      }),
      { seed: 29, numRuns: 30 },
    ));
});

describe('TEI', () => {
  const body = async (marked) => (await edition('tei', marked)).replace(/<pc.*?<\/pc>| xml:id="app\d+"/g, '');

  it('gives each reading its witnesses', async () => {
    const tei = await body(
      plain(
        '山封木水東西',
        emendation(1, 2, '以'),
        variant(1, 2, '甲本', '封', 'adopted'),
        variant(1, 2, '乙<本', '以', 'noted'),
        variant(3, 3, '甲本', '之', 'noted'),
        emendation(4, 5, '南'),
        variant(5, 6, '丙本', '北', 'ignored'),
      ),
    );
    expect(tei).toContain(
      '<listWit><witness xml:id="base">底本</witness><witness xml:id="wit1">甲本</witness><witness xml:id="wit2">乙&lt;本</witness></listWit>',
    );
    expect(tei).toContain(
      [
        '山<app><lem wit="#wit1" resp="#editor">封</lem><rdg wit="#base #wit2">以</rdg></app>',
        '木<app><lem wit="#base"></lem><rdg wit="#wit1">之</rdg></app>',
        '水<app><lem resp="#editor">東</lem><rdg wit="#base">南</rdg></app>西',
      ].join(''),
    );
  });

  it('parts readings that cross one another, or the end of a paragraph', async () => {
    const crossing = [variant(0, 2, '甲', '一', 'noted'), variant(1, 3, '乙', '二', 'noted')];
    const tei = await body(plain('山水木也\n\n東西南也', ...crossing, emendation(3, 7, '某')));
    checkXml(tei);
    expect(tei.match(/<rdg[^>]*>[^<]+/g)).toEqual([
      '<rdg wit="#wit2">二',
      '<rdg wit="#wit1">一',
      '<rdg wit="#base">某',
    ]);
    expect(tei.match(/ prev="#app/g)).toHaveLength(2);
  });
});

describe('the notes of a book', () => {
  const ODD = '<b>&"\u0001';
  const parts = [1, 2, 3].map((number) => {
    const marked = sampleJuan(number);
    const places = Array.from(marked.source.matchAll(/東篇|至/g), ({ index }) => index + 1);
    const decisions = places.map((to, index) =>
      note(to - 1, to, index === 5 ? '文長'.repeat(600) : `校${ODD}\n又按`),
    );
    return partOf({ ...marked, decisions }, `卷${number}`);
  });
  const COUNT = 19;
  const bytes = async (output, choices) => (await exportBook(output, SAMPLE_DETAILS, parts, choices)).bytes;
  const written = async (output) => new TextDecoder().decode(await bytes(output));

  it('follow each juan, numbered afresh, and stay out of the contents', async () => {
    const text = await written('text');
    expect(text.match(/\n校勘記\n〔一〕校<b>/g)).toHaveLength(3);
    expect(text.match(/〔一九〕/g)).toHaveLength(6);
    expect(text).toContain('\u3000東篇一\n');
    expect(text).toContain('\n東〔一〕篇一\n');
  });

  it('are linked both ways in a web page, and stay text', async () => {
    const html = await written('html');
    const ids = Array.from(html.matchAll(/ id="(note[^"]*)"/g), ([, id]) => id);
    expect(new Set(ids).size).toBe(2 * 3 * COUNT);
    expect(Array.from(html.matchAll(/href="#(note[^"]*)"/g), ([, id]) => id).sort()).toEqual(ids.sort());
    expect(html).not.toContain('<b>');
    checkXml(await written('tei'));
  });

  it.each([
    ['end', 'endnote'],
    ['foot', 'footnote'],
  ])("at the %s are Word's own", async (editorNotes, kind) => {
    const file = await bytes('docx', { editorNotes });
    const [body, notes] = [wordPart(file), wordPart(file, `${kind}s`)];
    [body, notes].forEach((xml) => checkXml(xml));
    const ids = (xml, element) =>
      Array.from(xml.matchAll(new RegExp(`<w:${element} w:id="(\\d+)"`, 'g')), ([, id]) => id);
    expect(ids(notes, kind)).toHaveLength(3 * COUNT);
    expect(ids(body, `${kind}Reference`)).toEqual(ids(notes, kind));
    expect(body.match(/<w:numRestart w:val="eachSect"/g)).toHaveLength(body.match(/<w:sectPr/g).length);
  });

  it.each([
    ['end', 'across'],
    ['foot', 'across'],
    ['foot', 'columns'],
  ])('are printed whole at the %s, %s, and overfill no page', async (editorNotes, direction) => {
    const book = await bookEdition(SAMPLE_DETAILS, parts, {
      editorNotes,
      direction,
      trim: '32k',
      index: 'strokes',
    });
    const { design, sections } = layOut(book, PAPER);
    const pages = sections.filter(({ kind }) => kind === 'part').flatMap((each) => each.pages.flat());
    const printed = pages.flat().filter(({ paragraph }) => paragraph.style.endsWith('noteText'));
    const words = printed.flatMap(({ stretches }) => stretches.map(({ text }) => text)).join('');
    expect(words.match(/文長/g)).toHaveLength(3 * 600);
    expect(words.match(/又按/g)).toHaveLength(3 * (COUNT - 1));
    for (const lines of pages) {
      const foot = lines.filter(({ paragraph }) => paragraph.style === 'FootnoteText');
      const depth = lines.reduce(
        (sum, { space, paragraph }) => sum + space + (design.styles[paragraph.style].depth ?? 1),
        0,
      );
      expect(depth + (foot.length > 0 ? RULE_DEPTH : 0)).toBeLessThanOrEqual(design.lines);
      const cited = lines.flatMap(({ stretches }) => stretches.flatMap(({ cites }) => cites?.id ?? []));
      const begun = foot.filter(({ isFirst }) => isFirst).map(({ paragraph }) => paragraph.id);
      expect(begun).toEqual(editorNotes === 'foot' ? cited : []);
    }
    if (direction === 'columns') return;
    const leaves = printedBook(book).html.split('<section').slice(1);
    const { given, found } = pageNumbersIn(
      leaves.map((leaf) =>
        leaf
          .replace(/^[^>]*>(.*)(<header>.*<\/header>).*/s, '$2$1 0')
          .replace(/<aside>.*<\/aside>|<a class="note-number".*?<\/a>|<[^>]*>/g, ''),
      ),
    );
    expect(given['劉備'].length).toBeGreaterThan(1);
    expect(given).toEqual(found);
  });
});
