import type { RefusalCode } from '../refusal.ts';

/* eslint-disable no-control-regex -- these are the first bytes of binary files */
const SIGNATURES: readonly (readonly [RegExp, RefusalCode | 'zip'])[] = [
  [/^PK[\x03\x05][\x04\x06]/, 'zip'],
  [/^\s*%PDF-/, 'pdf'],
  [/^\xD0\xCF\x11\xE0[^]*I\0n\0P\0a\0g\0e\0/, 'inpage'],
  [/^\xD0\xCF\x11\xE0/, 'doc'],
  [/^\{\\rtf/, 'rtf'],
  [
    /^(?:\x89PNG|\xFF\xD8\xFF|GIF8[79]a|II\*\0|MM\0\*|BM[^]{4}\0\0\0\0|RIFF[^]{4}WEBP|AT&TFORM|[^]{4}ftyp(?:hei|avif))/,
    'image',
  ],
  [/^(?:\x1F\x8B|Rar!\x1A|7z\xBC\xAF|\xFD7zXZ)/, 'archive'],
  [/^(?:\xEF\xBB\xBF)?\s*<(?:!doctype html|html[\s>])/i, 'html'],
];
/* eslint-enable no-control-regex */

/** The kind of a file that is not text, from its first bytes. */
export function kindOfFile(name: string, bytes: Uint8Array): RefusalCode | 'zip' | undefined {
  // InPage shares its container with Word, and may name itself only far into the file.
  if (/\.inp$/i.test(name)) return 'inpage';
  const start = String.fromCharCode(...bytes.subarray(0, 4096));
  return SIGNATURES.find(([signature]) => signature.test(start))?.[1];
}
