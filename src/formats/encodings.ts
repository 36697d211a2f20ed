import { Refusal } from './refusal.ts';

/** The encodings that are guessed, by their `TextDecoder` names. Any other that it knows may be asked for. */
export const ENCODINGS = ['utf-8', 'utf-16le', 'utf-16be', 'gb18030', 'big5', 'windows-1256'] as const;

/** The same, by the detector's names. */
const CANDIDATES = [
  'utf-8',
  'utf-8-sig',
  'utf-16',
  'utf-16-le',
  'utf-16-be',
  'gb18030',
  'big5',
  'windows-1256',
];
/** Any bytes at all decode as Windows-1256. Urdu scores 0.04 or more, and damaged UTF-8 about 0.01. */
const LEAST_CONFIDENCE = 0.02;

export async function guessEncoding(bytes: Uint8Array): Promise<string> {
  const { chardet } = await import('jschardet');
  const { encoding, confidence } = chardet.detect(bytes, {
    includeEncodings: CANDIDATES,
    noMatchEncoding: 'utf-8',
  });
  if (encoding === null) throw new Refusal('binary');
  if (confidence < LEAST_CONFIDENCE) throw new Refusal('unknown-encoding');
  const name = encoding.toLowerCase().replace('-sig', '').replace('16-', '16');
  return name === 'utf-16' ? (bytes[0] === 0xfe ? 'utf-16be' : 'utf-16le') : name;
}

/** Keeps a byte order mark. Bytes that are not valid are refused, since replacing them would change the text. */
export function decode(bytes: Uint8Array, encoding: string): string {
  try {
    return new TextDecoder(encoding, { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    throw new Refusal('wrong-encoding', encoding);
  }
}
