// The font for rare characters in the page. The browser fetches a slice only when it has no other glyph for a character.
import { FONT_FOLDER, RARE_FONT, rareCharactersIn } from '../../formats/glyphs/rare-font.ts';
import type { Desk } from '../../desk/state.ts';

const FONT = `1em '${RARE_FONT}'`;

let declared: Promise<void> | undefined;

/** Tells the browser of the slices, and fetches none. */
export function declareRareFont(): Promise<void> {
  declared ??= import('../../formats/glyphs/slices.ts').then(
    ({ SLICES, unicodeRangeOf }) => {
      for (const { name, characters } of SLICES) {
        const descriptors = { unicodeRange: unicodeRangeOf(characters), display: 'swap' } as const;
        document.fonts.add(new FontFace(RARE_FONT, `url(${FONT_FOLDER}${name})`, descriptors));
      }
    },
    () => (declared = undefined),
  );
  return declared;
}

/** Fetches the slices for some characters, whether or not they are in view. Offline, it does what it can. */
export async function loadGlyphs(characters: string): Promise<void> {
  if (characters === '') return;
  await declareRareFont();
  await document.fonts.load(FONT, characters).catch(() => document.fonts.ready);
}

/** The rare characters that a document's edition can have, each once. */
export function rareCharactersOf({ content, analysis }: Desk): string {
  const { published, characters } = analysis?.reading ?? {};
  const text = content.source + Object.values({ ...published, ...characters }).join('');
  return [...new Set(rareCharactersIn(text))].join('');
}

export const areGlyphsLoaded = (characters: string): boolean =>
  characters === '' || (declared !== undefined && document.fonts.check(FONT, characters));
