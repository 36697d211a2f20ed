import fc from 'fast-check';
import { unzipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { exportFile, openFile } from '../index.ts';
import { markByRule, passagesOf } from '../testing/stand-in.ts';
import { paragraph, partOf, run, wordFile, wordText } from '../testing/word-file.ts';

const BOLD = '<w:b/>';
const SMALL = '<w:sz w:val="16"/>';
const NOTHING = { breaks: [], declined: [], pairs: [], findings: [] };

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

describe('writing', () => {
  const MARKED = '山水之始\n學而時習之，音十之，反。不亦說乎。\n子曰：「仁遠乎？哉。」';

  it('patches marks into the runs they belong with, and leaves all else as it was', async () => {
    const bytes = await exported(BOOK, 'docx');
    expect(wordText(bytes)).toBe(MARKED);
    expect(wordText(bytes, 'accept', 'footnotes')).toContain('說者喜也。');
    expect(partOf(bytes)).toContain('<w:b/></w:rPr><w:t xml:space="preserve">「仁遠乎？哉。」</w:t>');
    expect(partOf(bytes).replace(/[，。：？「」]| xml:space="preserve"/g, '')).toBe(partOf(BOOK));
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
    const runs = fc.array(fc.tuple(text, fc.constantFrom('', BOLD), fc.boolean()), { maxLength: 3 });
    const typed = fc.array(fc.constantFrom(...'木𩔗\n\t>'), { maxLength: 3 });
    const edits = fc.array(fc.tuple(fc.nat(40), fc.nat(6), typed), { maxLength: 3 });
    const xmlOf = ([content, format, isLink]) => {
      const xml = run(content.replaceAll('&', '&amp;').replaceAll('<', '&lt;'), format);
      return isLink ? `<w:hyperlink>${xml}</w:hyperlink>` : xml;
    };
    await fc.assert(
      fc.asyncProperty(fc.array(runs, { minLength: 1, maxLength: 4 }), edits, async (body, changes) => {
        const original = wordFile(
          body.map((each) => (each.length ? paragraph(each.map(xmlOf).join('')) : '<w:p/>')).join(''),
        );
        const characters = [...wordText(original)];
        for (const [at, deleted, inserted] of changes) characters.splice(at, deleted, ...inserted);
        const marked = markByRule(characters.join(''), { format: 'word' });
        const expected = new TextDecoder().decode((await exportFile('text', marked, { name: 'a' })).bytes);
        for (const output of ['docx', 'docx-tracked']) {
          const { bytes } = await exportFile(output, marked, { name: 'a', original });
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
