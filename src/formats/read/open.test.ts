import { strToU8, zipSync } from 'fflate';
import { expect, it } from 'vitest';
import { MAX_BYTES, MAX_CHARACTERS, openFile } from '../index.ts';
import { encode } from '../testing/encode.ts';
import { passagesOf } from '../testing/stand-in.ts';
import { paragraph, run, wordFile } from '../testing/word-file.ts';

const CHINESE = '東山多木其下有水水中多魚居人取以為食歲終則獻於官\r\n';
const URDU = 'ہم سب صبح سويرے گھر سے نکلے اور دوپہر تک گاؤں پہنچ گئے.';
const latin1 = (text) => Buffer.from(text, 'latin1');
const nested = (depth) => `${'<div>'.repeat(depth)}山${'</div>'.repeat(depth)}`;

it.each([
  ['gb18030', CHINESE],
  ['big5', CHINESE],
  ['euc-kr', '天命之謂性率性之謂道修道之謂敎'],
  ['shift_jis', '子曰學而時習之不亦説乎'],
  ['windows-1256', URDU],
])('guesses %s', async (encoding, source) => {
  expect(await openFile('a.txt', encode(source, encoding))).toMatchObject({ encoding, source });
});

it("reads Big5's Hong Kong characters as themselves", async () => {
  const bytes = Buffer.concat([encode(CHINESE, 'big5'), latin1('\x96\xF5\x90\x68')]);
  expect((await openFile('a.txt', bytes)).source).toBe(`${CHINESE}埗邨`);
});

it.each([CHINESE, `${URDU}\n`])('says where the one bad byte is', async (line) => {
  const bytes = Buffer.concat([Buffer.from(line + line.slice(0, 2)), latin1('\xFF'), Buffer.from(line)]);
  await expect(openFile('a.txt', bytes)).rejects.toThrow('utf-8, line 2, column 3');
});

it('takes the encoding and format that it is given', async () => {
  const opened = await openFile('a.txt', Buffer.from('<TEI>山', 'utf16le'), {
    encoding: 'utf-16le',
    format: 'plain',
  });
  expect(opened).toMatchObject({ source: '<TEI>山', reading: { format: 'plain' } });
  await expect(openFile('a.txt', encode(CHINESE, 'big5'), { encoding: 'utf-8' })).rejects.toThrow(
    'not in this encoding',
  );
});

it('opens an empty file, and one at the limits', async () => {
  expect((await openFile('a.txt', new Uint8Array())).source).toBe('');
  expect((await openFile('a.txt', Buffer.from('𩔖'.repeat(MAX_CHARACTERS)))).source).toHaveLength(
    2 * MAX_CHARACTERS,
  );
  expect((await openFile('a.xml', Buffer.from(`<TEI>${nested(199)}</TEI>`))).format).toBe('tei');
});

function claimingSize(zip, size) {
  const bytes = Buffer.from(zip);
  for (let at = 0; (at = bytes.indexOf('PK\x01\x02', at + 1, 'latin1')) > 0;)
    bytes.writeUInt32LE(size, at + 24);
  return bytes;
}

it.each([
  ['too-large', () => new Uint8Array(MAX_BYTES + 1)],
  ['too-long', () => Buffer.from('山'.repeat(MAX_CHARACTERS + 1))],
  [
    'unpacks-too-large',
    () => claimingSize(zipSync({ a: new Uint8Array(200_000) }, { level: 0 }), MAX_BYTES + 1),
  ],
  ['too-deep', () => Buffer.from(`<TEI>${nested(200)}</TEI>`)],
  ['too-deep', () => wordFile(nested(200))],
  ['too-many-paragraphs', () => wordFile('<w:p/>'.repeat(200_001))],
  ['too-many-paragraphs', () => wordFile(paragraph(run('山').repeat(500_001)))],
  ['damaged-xml', () => Buffer.from('<?xml version="1.0"?><TEI><p>山</TEI>')],
  ['damaged-word', () => wordFile(paragraph(run('山'))).subarray(0, 400)],
  ['damaged-word', () => wordFile('<w:p>')],
  ['damaged-word', () => claimingSize(wordFile(paragraph(run('山'.repeat(10_000)))), 400)],
  ['archive', () => zipSync({ 'a.txt': strToU8('山') })],
  ['wrong-encoding', () => Buffer.from(CHINESE).subarray(0, 40)],
  ['unknown-encoding', () => latin1('\x81\x8D\xFF\x90\xFE\xA0\xFF\x9D'.repeat(9))],
  ['too-deep', () => Buffer.from(`<?xml version="1.0"?><a>${nested(100_000)}</a>`)],
  ['binary', () => latin1('\x7FELF\x02\x01\x01\0\0\0\0\0\0\0\0\0\x03\0>\0')],
  ['pdf', () => latin1('%PDF-1.7\n')],
  ['doc', () => latin1('\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1')],
  [
    'inpage',
    () => Buffer.concat([latin1('\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1'), Buffer.from('InPage100', 'utf16le')]),
  ],
  ['image', () => latin1('\x89PNG\r\n\x1A\n')],
  ['rtf', () => latin1('{\\rtf1')],
  ['html', () => Buffer.from('<!DOCTYPE html><p>山')],
])('refuses a file as %s', async (code, bytes) => {
  await expect(openFile('file', bytes())).rejects.toMatchObject({ code });
});

it('neither fetches nor expands the entities that a DTD defines', async () => {
  const dtd = '<!DOCTYPE TEI [<!ENTITY a "山山山"><!ENTITY b "&a;&a;&a;"><!ENTITY c SYSTEM "other.txt">]>';
  const { source } = await openFile('a.xml', Buffer.from(`${dtd}<TEI><body><p>水&b;&c;</p></body></TEI>`));
  expect(passagesOf(source)).toEqual(['水□□']);
});
