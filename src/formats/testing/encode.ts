/** A text's bytes in a legacy encoding of one or two bytes a character, found by running the decoder backwards. */
export function encode(text: string, encoding: string): Uint8Array {
  const decoder = new TextDecoder(encoding);
  const table = new Map<string, number[]>();
  for (let code = 0xfefe; code >= 0; code--) {
    const bytes = code > 0xff ? [code >> 8, code & 0xff] : [code];
    table.set(decoder.decode(Uint8Array.from(bytes)), bytes);
  }
  return Uint8Array.from([...text].flatMap((character) => table.get(character) ?? []));
}
