import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';

/** SHA-256 in hexadecimal. The native one is several times faster, but pages served over HTTP lack it. */
export async function hashBytes(bytes: Uint8Array): Promise<string> {
  const native = await crypto.subtle?.digest('SHA-256', bytes as Uint8Array<ArrayBuffer>);
  return bytesToHex(native ? new Uint8Array(native) : sha256(bytes));
}

/** A short name for a value that JSON can hold. */
export function keyOf(value: unknown): string {
  return bytesToHex(sha256(utf8ToBytes(JSON.stringify(value))).subarray(0, 12));
}

/** Stands for a text, or a list of offsets, within a key. Every edit keys a whole book again, and this takes a tenth of SHA-256's time. */
export function fingerprintOf(units: string | Uint32Array): number[] {
  let [first, second] = [0x811c9dc5 | 0, 0x2545f491];
  for (let index = 0; index < units.length; index++) {
    const unit = typeof units === 'string' ? units.charCodeAt(index) : units[index];
    first = Math.imul(first ^ (first >>> 15) ^ unit, 0x9e3779b1);
    second = Math.imul(second ^ (second >>> 13) ^ unit, 0x5f356495);
  }
  return [units.length, first, second];
}
