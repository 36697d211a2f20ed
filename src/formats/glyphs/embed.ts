import { type FontReader, RARE_FONT, rareCharactersIn } from './rare-font.ts';

const base64 = (bytes: Uint8Array): string =>
  btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));

/** A page with those slices of the font inside it that its rare characters need. */
export async function withRareFont(html: string, readFont: FontReader): Promise<string> {
  const rare = new Set(rareCharactersIn(html));
  if (rare.size === 0) return html;
  const { SLICES, unicodeRangeOf } = await import('./slices.ts');
  const faces = SLICES.map(async ({ name, characters }) => {
    const used = characters.filter((character) => rare.has(character));
    // Offline, a slice may be out of reach. The text is whole without it, and the reader's own fonts may serve.
    const bytes = used.length > 0 && (await readFont(name).catch(() => undefined));
    if (!bytes) return '';
    const source = `url(data:font/woff2;base64,${base64(bytes)})`;
    return `@font-face { font-family: '${RARE_FONT}'; unicode-range: ${unicodeRangeOf(used)}; src: ${source}; }\n`;
  });
  const style = (await Promise.all(faces)).join('');
  return html.replace('</style>', () => `${style}</style>`);
}
