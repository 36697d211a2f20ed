// The font that draws what the main one lacks. Its files are in public/fonts/.
export const RARE_FONT = 'Caesura Rare';
export const FONT_FOLDER = 'fonts/';

/** Gives one of the font's files, from wherever this host keeps them. */
export type FontReader = (name: string) => Promise<Uint8Array>;

/** Any device that shows Chinese has U+4E00 to U+9FA5. These are the other ideographs, with their parts. */
const RARE = /[\u2E80-\u2FFF\u31C0-\u31EF\u3400-\u4DBF\u9FA6-\u9FFF\uF900-\uFAFF\u{20000}-\u{3FFFF}]/gu;

/** The characters of a text that a device may well be unable to draw, as often as they occur. */
export const rareCharactersIn = (text: string): string[] => text.match(RARE) ?? [];

export const codePointOf = (character: string): string =>
  `U+${character.codePointAt(0)?.toString(16).toUpperCase()}`;
