import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { SaxesParser } from 'saxes';
import { expect, it } from 'vitest';
import { exportFile, openFile } from '../index.ts';
import { paragraph, partOf, run, wordFile, wordText } from '../testing/word-file.ts';

const TEXT = 'وہ کل آیا ہم نے آم, کیلے لیے۔';
const [END, COMMA] = [TEXT.indexOf(' ہم'), TEXT.indexOf(',')];
const MISSING = { kind: 'missing-terminator', from: END, to: END, replacement: '۔', confidence: 0.8 };
const LATIN = { kind: 'latin-mark', from: COMMA, to: COMMA + 1, replacement: '،', confidence: 1 };
const BODY = paragraph(run(TEXT.slice(0, 7)) + run(TEXT.slice(7), '<w:b/>'));

async function written(original, rest = {}, output = 'docx-tracked') {
  const { file } = original ? await openFile('a.docx', original) : { file: { name: 'a.txt' } };
  const segmentation = { breaks: [], declined: [], pairs: [], findings: [MISSING, LATIN] };
  const marked = { source: TEXT, language: 'ur', segmentation, fixes: [LATIN], ...rest };
  const { bytes } = await exportFile(output, marked, file);
  for (const part of Object.values(unzipSync(bytes)))
    new SaxesParser({ xmlns: true }).write(strFromU8(part)).close();
  return bytes;
}

const commented = (file) =>
  Array.from(
    partOf(file).matchAll(/<w:commentRangeStart w:id="(\d+)"\/>(.*?)<w:commentRangeEnd w:id="\1"\/>/g),
    (match) => match[2].replace(/<[^>]*>/g, ''),
  );

it.each([
  ['a Word file', wordFile(BODY)],
  ['plain text', undefined],
])('%s comes back with its fixes tracked, and the rest as comments with reasons', async (_, original) => {
  const file = await written(original);
  expect([wordText(file, 'reject'), wordText(file)]).toEqual([TEXT, TEXT.replace(',', '،')]);
  expect(commented(file)).toEqual(['آیا ہم']);
  expect(wordText(file, 'accept', 'comments')).toBe(
    'A sentence ends here with no mark (80%) — Suggested:\nآیا۔ ہم',
  );
  const parts = unzipSync(file);
  expect(strFromU8(parts['word/_rels/document.xml.rels'])).toContain('Target="comments.xml"');
  expect(strFromU8(parts['[Content_Types].xml'])).toContain('/word/comments.xml');
  expect((await openFile('a.docx', file)).source).toBe(wordText(file));
});

it('adds to the comments that a file has', async () => {
  const own = `<w:comment w:id="7">${paragraph(run('Mine'))}</w:comment>`;
  const relationships =
    '<Relationships><Relationship Id="r" Type="a/comments" Target="comments.xml"/></Relationships>';
  const parts = unzipSync(wordFile(BODY, { comments: own }));
  const file = await written(zipSync({ ...parts, 'word/_rels/document.xml.rels': strToU8(relationships) }));
  expect(partOf(file, 'comments').match(/w:id="\d+"/g)).toEqual(['w:id="7"', 'w:id="8"']);
  expect(strFromU8(unzipSync(file)['word/_rels/document.xml.rels'])).toBe(relationships);
});

it('tracks edits against the text as it was received, and keeps a comment whose words were edited', async () => {
  const received = TEXT.replace('آیا', 'گیا تھا');
  const file = await written(undefined, { received });
  expect([wordText(file, 'reject'), wordText(file)]).toEqual([received, TEXT.replace(',', '،')]);
  expect(commented(file)).toHaveLength(1);
});

it('puts neither comments nor the earlier text into a clean copy', async () => {
  const file = await written(undefined, { received: 'پرانا متن' }, 'docx');
  expect(Object.keys(unzipSync(file))).not.toContain('word/comments.xml');
  expect(wordText(file, 'reject')).toBe(TEXT.replace(',', '،'));
});
