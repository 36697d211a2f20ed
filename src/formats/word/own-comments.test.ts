import fc from 'fast-check';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { SaxesParser } from 'saxes';
import { expect, it } from 'vitest';
import { applyEdits } from '../../text/finding.ts';
import { exportFile, openFile } from '../index.ts';
import { paragraph, partOf, run, wordFile, wordText } from '../testing/word-file.ts';

const LINES = ['وہ کل آیا۔ ہم نے آم , کیلے لیے۔', '', 'پھر گھر گئے۔'];
const TEXT = LINES.join('\n');
const BODY = LINES.map((line) => paragraph(run(line.slice(0, 7)) + run(line.slice(7), '<w:b/>'))).join('');

const noteOn = (words, text, source = TEXT) => {
  const from = source.indexOf(words);
  return { type: 'note', id: text, from, to: from + words.length, text };
};

async function written(original, rest, output = 'docx-tracked') {
  const { file } = original ? await openFile('a.docx', original) : { file: { name: 'a.txt' } };
  const segmentation = { breaks: [], declined: [], pairs: [], findings: [] };
  const { bytes } = await exportFile(output, { source: TEXT, language: 'ur', segmentation, ...rest }, file);
  for (const part of Object.values(unzipSync(bytes)))
    new SaxesParser({ xmlns: true }).write(strFromU8(part)).close();
  return bytes;
}

/** The words of each comment, in the order of the comments, without those that are struck out. */
const commented = (file) =>
  Array.from(partOf(file, 'comments').matchAll(/w:id="(\d+)" w:author="Editor"/g), ([, id]) =>
    new RegExp(`RangeStart w:id="${id}"/>(.*?)<w:commentRangeEnd w:id="${id}"/><w:r><w:commentReference`)
      .exec(partOf(file))?.[1]
      .replace(/<w:delText.*?<\/w:delText>|<[^>]*>/g, ''),
  );

it.each([
  ['a Word file', wordFile(BODY)],
  ['pasted text', undefined],
])('the editor’s comments on %s stand on their words, and stay text', async (_, original) => {
  const said = '</w:t> & "$&" {fix}\nکب؟';
  const point = { ...noteOn(' گھر', 'یہاں'), to: TEXT.indexOf(' گھر') };
  const file = await written(original, {
    decisions: [noteOn('کل آیا', said), noteOn('کل آیا', 'دو'), point],
  });
  expect(commented(file)).toEqual(['کل آیا', 'کل آیا', 'پھر گھر']);
  expect(wordText(file, 'accept', 'comments')).toBe(`${said}\nدو\nیہاں`);
  expect([wordText(file, 'reject'), wordText(file)]).toEqual([TEXT, TEXT]);
});

it('keeps the comments that the file has', async () => {
  const parts = unzipSync(
    wordFile(BODY, { comments: `<w:comment w:id="7">${paragraph(run('Mine'))}</w:comment>` }),
  );
  parts['word/_rels/document.xml.rels'] = strToU8(
    '<Relationships><Relationship Id="r" Type="a/comments" Target="comments.xml"/></Relationships>',
  );
  const file = await written(zipSync(parts), { decisions: [noteOn('کل', 'کب؟')] });
  expect(wordText(file, 'accept', 'comments')).toBe('Mine\nکب؟');
});

it.each([
  ['a clean copy', 'ur', 'docx'],
  ['a Chinese file', 'lzh', 'docx-tracked'],
])('%s has none', async (_, language, output) => {
  const file = await written(undefined, { language, decisions: [noteOn('کل', 'کب؟')] }, output);
  expect(Object.keys(unzipSync(file))).not.toContain('word/comments.xml');
});

it('anchors every comment, wherever it stands among edits, fixes and blank lines', async () => {
  const span = fc.tuple(fc.nat(60), fc.nat(60));
  const within = (ends, text) => {
    const [from, to] = ends.map((end) => end % (text.length + 1)).sort((a, b) => a - b);
    return { from, to };
  };
  const typed = fc.constantFrom('', 'نیا', '\n', '\n\nنیا\n');
  await fc.assert(
    fc.asyncProperty(
      fc.boolean(),
      span,
      typed,
      fc.array(span, { minLength: 1 }),
      async (isWord, at, replacement, spans) => {
        const source = applyEdits(TEXT, [{ ...within(at, TEXT), replacement }]);
        const decisions = spans.map((ends, id) => ({
          type: 'note',
          id,
          ...within(ends, source),
          text: 'کب؟',
        }));
        const comma = source.indexOf(' , ');
        const fixes = comma < 0 ? [] : [{ from: comma, to: comma + 2, replacement: '،' }];
        const file = await written(isWord ? wordFile(BODY) : undefined, {
          source,
          received: TEXT,
          decisions,
          fixes,
        });
        expect(commented(file).map((words) => typeof words)).toEqual(spans.map(() => 'string'));
        expect([wordText(file, 'reject'), wordText(file)]).toEqual([TEXT, applyEdits(source, fixes)]);
      },
    ),
    { numRuns: 100 },
  );
});
