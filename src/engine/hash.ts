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
