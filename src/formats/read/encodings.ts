import { Refusal } from '../refusal.ts';

/** The encodings that are guessed, by their `TextDecoder` names. Any other that it knows may be asked for. */
export const ENCODINGS = [
  'utf-8',
  'utf-16le',
  'utf-16be',
  'gb18030',
  'big5',
  'euc-kr',
  'shift_jis',
  'windows-1256',
] as const;

/** What the detector chooses among, by its own names. */
const CANDIDATES = ['utf-8', 'utf-16', 'utf-16-le', 'utf-16-be', 'gb18030', 'big5', 'windows-1256'];
/** Any bytes at all decode as Windows-1256. Urdu scores 0.04 or more, and noise about 0.01. */
const LEAST_CONFIDENCE = 0.02;

/** The detector knows modern Korean and Japanese, but not Classical Chinese in their encodings. Its words tell. */
const HAN_ENCODINGS = ['gb18030', 'big5', 'euc-kr', 'shift_jis'];
const COMMONEST_WORDS = new RegExp(
  '[之不也而以其人者有曰子為为爲於于所無无則则天大中下上是一王君可知矣乎山日月年二三四五十百公自此何如故' +
    '言行道事得至能相見见與与若時时生心民地水又在及使將将國国文明今未皆非我臣後后從从然家同南東东西北]',
  'g',
);
const SAMPLE_BYTES = 65_536;

/** Node's own decoder reads Big5's Hong Kong characters as private-use ones, so a library stands in everywhere. */
async function decoderClass(encoding: string): Promise<typeof TextDecoder> {
  return encoding === 'utf-8' ? TextDecoder : (await import('@exodus/bytes/encoding.js')).TextDecoder;
}

const countOf = (pattern: RegExp, text: string): number => text.match(pattern)?.length ?? 0;

/** Whether nearly all that is not ASCII is good UTF-8. Text in another encoding seldom is by accident. */
function isMostlyUtf8(bytes: Uint8Array): boolean {
  const text = new TextDecoder().decode(bytes);
  // eslint-disable-next-line no-control-regex -- UTF-16 has these bytes: 0 in ASCII, and 6 in Urdu
  if (/[\0\x06]/.test(text)) return false;
  if (!text.includes('\uFFFD')) return true;
  const sample = text.replace(/[\t-~]+/g, '').slice(0, SAMPLE_BYTES);
  return countOf(/\uFFFD/g, sample) <= 0.2 * sample.length;
}

/** The encoding in which the bytes are plainly Chinese words, or else the detector's, if the words allow it. */
async function encodingByWords(bytes: Uint8Array, detected: string | undefined): Promise<string | undefined> {
  const Decoder = await decoderClass('big5');
  const readings = HAN_ENCODINGS.map((encoding) => {
    const text = new Decoder(encoding).decode(bytes.subarray(0, SAMPLE_BYTES));
    return { encoding, words: countOf(COMMONEST_WORDS, text), characters: countOf(/[^\t-~]/g, text) };
  }).sort((a, b) => b.words - a.words);
  const [best, next] = readings;
  if (best.words > Math.max(1, 2 * next.words, 0.08 * best.characters)) return best.encoding;
  return readings.some(({ encoding, words }) => encoding === detected && words < best.words)
    ? undefined
    : detected;
}

export async function guessEncoding(bytes: Uint8Array): Promise<string> {
  if (isMostlyUtf8(bytes)) return 'utf-8';
  const { chardet } = await import('jschardet');
  const { encoding, confidence } = chardet.detect(bytes, {
    includeEncodings: CANDIDATES,
    noMatchEncoding: 'utf-8',
  });
  if (encoding === null) throw new Refusal('binary');
  const name = encoding.toLowerCase().replace('16-', '16');
  if (name === 'utf-16') return bytes[0] === 0xfe ? 'utf-16be' : 'utf-16le';
  const detected = confidence < LEAST_CONFIDENCE ? undefined : name;
  const found = name.startsWith('utf-16') ? detected : await encodingByWords(bytes, detected);
  if (!found) throw new Refusal('unknown-encoding');
  return found;
}

/** The line and column of the first character that cannot be decoded. */
function placeOfFault(bytes: Uint8Array, Decoder: typeof TextDecoder, encoding: string): string {
  const text = new Decoder(encoding).decode(bytes);
  const lines = text.slice(0, text.indexOf('\uFFFD')).split(/\r\n?|\n/);
  return `line ${lines.length}, column ${Array.from(lines[lines.length - 1]).length + 1}`;
}

/** Keeps a byte order mark. Bytes that are not valid are refused, since replacing them would change the text. */
export async function decode(bytes: Uint8Array, encoding: string): Promise<string> {
  const Decoder = await decoderClass(encoding);
  try {
    return new Decoder(encoding, { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch (error) {
    const place = error instanceof RangeError ? '' : `, ${placeOfFault(bytes, Decoder, encoding)}`;
    throw new Refusal('wrong-encoding', encoding + place);
  }
}
