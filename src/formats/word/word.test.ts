import fc from 'fast-check';
import { unzipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { exportFile, openFile, readSource, writeText } from '../index.ts';
import { markByRule, passagesOf } from '../testing/stand-in.ts';
import { paragraph, partOf, run, wordFile, wordText } from '../testing/word-file.ts';

const BOLD = '<w:b/>';
const SMALL = '<w:sz w:val="16"/>';
const NOTHING = { breaks: [], declined: [], pairs: [], findings: [] };

const REFORMATTED = '<w:i/><w:rPrChange w:id="0" w:author="A"><w:rPr/></w:rPrChange>';
const HEADING = '<w:pStyle w:val="Heading1"/>';

const link = (runs) => `<w:hyperlink w:anchor="a">${runs}</w:hyperlink>`;
const control = (runs, properties = '') =>
  `<w:sdt><w:sdtPr>${properties}</w:sdtPr><w:sdtContent>${runs}</w:sdtContent></w:sdt>`;
const ruby = (runs) =>
  `<w:r><w:ruby><w:rt>${run('yīn')}</w:rt><w:rubyBase>${runs}</w:rubyBase></w:ruby></w:r>`;
const fieldCharacter = (type) => `<w:r><w:fldChar w:fldCharType="${type}"/></w:r>`;
const field = (runs, instruction = 'REF a') =>
  `${fieldCharacter('begin')}<w:r><w:instrText>${instruction}</w:instrText></w:r>${runs && fieldCharacter('separate') + runs}${fieldCharacter('end')}`;
const picture = (emus) =>
  `<w:r><w:drawing><wp:inline><wp:extent cx="${emus}" cy="${emus}"/></wp:inline></w:drawing></w:r>`;

function repeatedIds(file) {
  const ids = Array.from(partOf(file).matchAll(/w:id="(\d+)"/g), ([, id]) => id);
  return ids.filter((id, index) => ids.indexOf(id) < index);
}

const BOOK = wordFile(
  [
    paragraph(run('山水之始'), '<w:pStyle w:val="1"/>'),
    paragraph(
      `${run('學而時')}${run('習之', BOLD)}${run('音十之反', SMALL)}${run('不亦說乎')}<w:r><w:footnoteReference w:id="2"/></w:r>`,
      '<w:jc w:val="center"/>',
    ),
    `<w:tbl><w:tr><w:tc>${paragraph(`<w:hyperlink w:anchor="a">${run('子曰')}</w:hyperlink>${run('仁遠乎哉', BOLD)}`)}</w:tc></w:tr></w:tbl>`,
  ].join(''),
  {
    styles: '<w:style w:type="paragraph" w:styleId="1"><w:name w:val="heading 1"/></w:style>',
    footnotes: `<w:footnote w:type="separator" w:id="0"><w:p/></w:footnote><w:footnote w:id="2">${paragraph(run('說者喜也'))}</w:footnote>`,
  },
);

async function exported(original, output, edit = (source) => source, mark = markByRule) {
  const { source, reading, file } = await openFile('book.docx', original);
  return (await exportFile(output, mark(edit(source), reading), file)).bytes;
}

const unmarked = (source) => ({ source, language: 'lzh', segmentation: NOTHING });

describe('reading', () => {
  it('shows headings, small type, tables and footnotes as text', async () => {
    const { source, reading } = await openFile('book.docx', BOOK);
    // Saved documents are compared with this text on export, so it must not change.
    expect(source).toBe('# 山水之始\n學而時習之｟音十之反｠不亦說乎[^2]\n| 子曰仁遠乎哉\n[^2]: 說者喜也');
    expect(passagesOf(source, reading)).toEqual([
      'heading 山水之始',
      '學而時習之不亦說乎',
      'note 音十之反',
      '子曰仁遠乎哉',
      '說者喜也',
    ]);
  });

  it('adds no mark to a list item or cell of a few words', async () => {
    const body =
      paragraph(run('東山'), '<w:numPr><w:numId w:val="1"/></w:numPr>') +
      `<w:tc>${paragraph(run('西山'))}</w:tc>`;
    const { source, reading } = await openFile('a.docx', wordFile(body));
    expect([source, passagesOf(source, reading)]).toEqual([
      '• 東山\n| 西山',
      ['heading 東山', 'heading 西山'],
    ]);
  });

  it('leaves out deleted text, field codes and ruby readings', async () => {
    const body = `<w:del><w:r><w:delText>刪</w:delText></w:r></w:del><w:r><w:instrText>PAGE</w:instrText></w:r><w:r><w:ruby><w:rt>${run('xué')}</w:rt><w:rubyBase>${run('學')}</w:rubyBase></w:ruby></w:r>${run('而 &amp; 時')}`;
    expect((await openFile('a.docx', wordFile(paragraph(body)))).source).toBe('學而 & 時');
  });

  it('does not take the text after a large headword for a note', async () => {
    const body = paragraph(
      run('山', '<w:sz w:val="40"/>') + run('宣也宣氣散生萬物有石而高象形凡山之屬皆从山'),
    );
    expect((await openFile('a.docx', wordFile(body))).source).not.toContain('｟');
  });
});

describe('what is not plain text', () => {
  const RARE = wordFile(
    paragraph(
      run('山') +
        '<w:r><w:sym w:font="A" w:char="F041"/></w:r>' +
        picture(150_000) +
        picture(2_000_000) +
        field('', 'EQ \\o(木,目)') +
        run('之', '<w:vanish/>'),
      '<w:rPr><w:del w:id="1" w:author="A"/></w:rPr>',
    ) + paragraph(run('水', '<w:vanish w:val="0"/>')),
  );

  it('is one character if it stands for one, and unread if it is hidden or deleted', async () => {
    expect((await openFile('a.docx', RARE)).source).toBe('山□□□水');
    expect(partOf(await exported(RARE, 'docx')).replace(/。| xml:space="preserve"/g, '')).toBe(partOf(RARE));
  });

  it('gives way to the character that a person types for it', async () => {
    const xml = partOf(await exported(RARE, 'docx', () => '山木金玉水', unmarked));
    expect(xml.replace(/<[^>]*>\s*/g, '')).toBe('山木金玉之水');
    expect(xml).not.toMatch(/w:sym|150000|fldChar/);
    expect(xml).toContain('2000000');
  });

  it('stays as it was in a document saved with the first view', async () => {
    const { bytes } = await exportFile('docx-tracked', unmarked('山之\n水'), { name: 'a', original: RARE });
    expect(partOf(bytes)).toBe(partOf(RARE));
  });

  it.each([
    ['link', link],
    ['field', field],
    ['simple field', (runs) => `<w:fldSimple w:instr="REF a">${runs}</w:fldSimple>`],
    ['placeholder', (runs) => control(runs, '<w:showingPlcHdr/>')],
    ['ruby', ruby],
  ])('has the marks at the edges of a %s outside it', async (_, wrap) => {
    const unit = wrap(run('山') + run('水之', '<w:rStyle w:val="Hyperlink"/>'));
    for (const output of ['docx', 'docx-tracked']) {
      const bytes = await exported(wordFile(paragraph(run('子曰') + unit + unit)), output);
      expect(wordText(bytes).replaceAll('yīn', '')).toBe('子曰：「山水之，山水之。」');
      expect(partOf(bytes).split(unit)).toHaveLength(3);
    }
  });

  it('has no mark inside a ruby, which the model is told is whole', async () => {
    const unit = ruby(run('羲之') + run('山'));
    const original = wordFile(paragraph(unit + run('水')));
    const { source, reading, file } = await openFile('a.docx', original);
    expect(readSource(source, 'lzh', reading).passages[0].whole).toEqual([
      { from: 0, to: source.length - 1 },
    ]);
    expect(writeText('text', { ...unmarked(source), reading })).toBe('羲之山水');
    expect(partOf((await exportFile('docx-tracked', markByRule(source, reading), file)).bytes)).toContain(
      unit,
    );
    expect(partOf(await exported(original, 'docx', () => '水', unmarked))).not.toContain('ruby');
  });
});

describe("a person's edits", () => {
  const LINES = wordFile(
    paragraph(run('山水'), HEADING) +
      paragraph(run('山木') + run('山名', SMALL) + run('金'), '<w:jc w:val="center"/>') +
      paragraph(run('山木玉'), '<w:jc w:val="right"/>') +
      paragraph(run('草'), '<w:numPr/>'),
  );
  const paragraphsOf = (file) => partOf(file).match(/<w:p>.*?<\/w:p>/g);
  const without = (line) => (source) => source.split('\n').toSpliced(line, 1).join('\n');

  it.each([0, 1, 2])('leave the other paragraphs as they were when line %i is deleted', async (line) => {
    const others = paragraphsOf(LINES).toSpliced(line, 1);
    const kept = paragraphsOf(await exported(LINES, 'docx', without(line), unmarked));
    expect(kept.map((xml) => xml.replace(/<w:r>(?:<w:rPr><[^>]*><\/w:rPr>)?<\/w:r>/g, ''))).toEqual(others);
    const tracked = await exported(LINES, 'docx-tracked', without(line), unmarked);
    expect(paragraphsOf(tracked).toSpliced(line, 1)).toEqual(others);
  });

  it('bring no notation into the file, however lines are cut, moved or joined', async () => {
    await fc.assert(
      fc.asyncProperty(fc.nat(22), fc.nat(22), fc.nat(22), async (from, length, at) => {
        const move = (source) => {
          const cut = source.slice(from, from + length);
          const rest = source.slice(0, from) + source.slice(from + length);
          const moved = rest.slice(0, at) + cut + rest.slice(at);
          fc.pre(!/[#•](?! )/.test(moved));
          return moved;
        };
        expect(wordText(await exported(LINES, 'docx', move, unmarked))).not.toMatch(/[#•｟｠]/);
      }),
    );
  });

  it('set a new note in small type', async () => {
    const edit = (source) => source.replace('玉', '玉｟音訓｠');
    const { source } = await openFile('a.docx', LINES);
    expect((await openFile('a.docx', await exported(LINES, 'docx', edit, unmarked))).source).toBe(
      edit(source),
    );
  });

  it("are tracked under another author than the model's marks", async () => {
    const mark = (source) => {
      const marked = markByRule(source);
      marked.segmentation.breaks[0].origin = 'person';
      return marked;
    };
    const xml = partOf(
      await exported(wordFile(paragraph(run('習之山水'))), 'docx-tracked', () => '習之山木', mark),
    );
    const changes = xml.matchAll(/w:author="(\w+)".*?preserve">(.)/g);
    expect(Array.from(changes, ([, author, text]) => author + text)).toEqual([
      'Editor，',
      'Editor水',
      'Editor木',
      'Caesura。',
    ]);
  });
});

describe('writing', () => {
  const MARKED = '山水之始\n學而時習之，音十之，反。不亦說乎。\n子曰：「仁遠乎？哉。」';

  it('patches marks into the runs they belong with, and leaves all else as it was', async () => {
    const bytes = await exported(BOOK, 'docx');
    expect(wordText(bytes)).toBe(MARKED);
    expect(wordText(bytes, 'accept', 'footnotes')).toContain('說者喜也。');
    expect(partOf(bytes)).toContain('<w:b/></w:rPr><w:t xml:space="preserve">「仁遠乎？哉。」</w:t>');
    const bare = partOf(bytes).replace(/[，。：？「」]| xml:space="preserve"/g, '');
    expect(bare.replace('<w:r><w:t></w:t></w:r>', '')).toBe(partOf(BOOK));
    expect(Object.keys(unzipSync(bytes))).toEqual(Object.keys(unzipSync(BOOK)));
  });

  it('tracks each mark, so that rejecting them gives the original', async () => {
    const bytes = await exported(BOOK, 'docx-tracked');
    expect(wordText(bytes)).toBe(MARKED);
    expect(wordText(bytes, 'reject')).toBe(wordText(BOOK));
    expect(partOf(bytes)).toMatch(
      /<w:ins [^>]*w:author="Caesura"[^>]*><w:r><w:rPr><w:sz w:val="16"\/><\/w:rPr><w:t [^>]*>，/,
    );
    const ids = [...(partOf(bytes) + partOf(bytes, 'footnotes')).matchAll(/<w:ins w:id="(\d+)"/g)].map(
      ([, id]) => id,
    );
    expect(new Set(ids).size).toBe(ids.length);
  });

  it("does not nest a mark in someone else's tracked insertion", async () => {
    const original = wordFile(paragraph(`<w:ins w:id="7" w:author="A">${run('習之不亦')}</w:ins>`));
    const xml = partOf(await exported(original, 'docx-tracked'));
    expect(xml.match(/<\/?w:ins/g).join('')).not.toContain('<w:ins<w:ins');
  });

  it('keeps a section break at the end of a paragraph that is split', async () => {
    const original = wordFile(
      paragraph(run('山水木金'), '<w:jc w:val="center"/><w:sectPr><w:cols/></w:sectPr>'),
    );
    const [first, second] = partOf(await exported(original, 'docx', () => '山水\n木金', unmarked)).split(
      '</w:p>',
    );
    expect([first.includes('w:jc'), first.includes('sectPr'), second.includes('sectPr')]).toEqual([
      true,
      false,
      true,
    ]);
  });

  it("carries any of a person's edits into the file, tracked or not", async () => {
    const text = fc
      .array(fc.constantFrom(...'山水之也𩔖&< '), { maxLength: 6 })
      .map((characters) => characters.join(''));
    const runs = fc.array(
      fc.tuple(text, fc.constantFrom('', BOLD, REFORMATTED), fc.constantFrom(String, link, field, control)),
      { maxLength: 3 },
    );
    const typed = fc.array(fc.constantFrom(...'木𩔗\n\t>'), { maxLength: 3 });
    const edits = fc.array(fc.tuple(fc.nat(40), fc.nat(6), typed), { maxLength: 3 });
    const xmlOf = ([content, format, wrap]) => {
      return wrap(run(content.replaceAll('&', '&amp;').replaceAll('<', '&lt;'), format));
    };
    await fc.assert(
      fc.asyncProperty(fc.array(runs, { minLength: 1, maxLength: 4 }), edits, async (body, changes) => {
        const xml = body.map((each) => (each.length ? paragraph(each.map(xmlOf).join('')) : '<w:p/>'));
        const original = wordFile(xml.join('').replace(/w:id="0"/g, (_, at) => `w:id="${at}"`));
        const characters = [...wordText(original)];
        for (const [at, deleted, inserted] of changes) characters.splice(at, deleted, ...inserted);
        const marked = markByRule(characters.join(''), { format: 'word' });
        const expected = new TextDecoder().decode((await exportFile('text', marked, { name: 'a' })).bytes);
        for (const output of ['docx', 'docx-tracked']) {
          const { bytes } = await exportFile(output, marked, { name: 'a', original, wordView: 2 });
          expect(repeatedIds(bytes)).toEqual([]);
          expect(wordText(bytes)).toBe(expected);
          if (output === 'docx-tracked') expect(wordText(bytes, 'reject')).toBe(wordText(original));
        }
      }),
      { numRuns: 300 },
    );
  });

  it('makes a new document from text, in which markup stays text', async () => {
    const { bytes, name } = await exportFile('docx-tracked', markByRule('習之<w:p>山\r\n木&水'), {
      name: 'a.txt',
    });
    expect([name, wordText(bytes), wordText(bytes, 'reject')]).toEqual([
      'a.docx',
      '習之，<w:p>山。\n木&水。',
      '習之<w:p>山\n木&水',
    ]);
  });

  it('gives new Urdu both paragraph and run direction, and tracks its fixes', async () => {
    const fixes = [{ kind: 'latin-mark', from: 6, to: 7, replacement: '۔', confidence: 1 }];
    const marked = { source: 'وہ آیا.', language: 'ur', segmentation: NOTHING, fixes };
    const { bytes } = await exportFile('docx-tracked', marked, { name: 'a.txt' });
    expect([wordText(bytes), wordText(bytes, 'reject')]).toEqual(['وہ آیا۔', 'وہ آیا.']);
    expect(partOf(bytes)).toContain('<w:bidi/>');
    expect(partOf(bytes).match(/<w:rtl\/>/g)).toHaveLength(partOf(bytes).match(/<w:r>/g).length);
  });
});
