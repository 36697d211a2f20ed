import { codePointOf } from './rare-font.ts';
import index from './slices.json' with { type: 'json' };

/** Each of the font's files, with its characters. */
export const SLICES = Object.entries<string>(index.slices).map(([name, characters]) => ({
  name,
  characters: [...characters],
}));

const DRAWN = new Set([...index.inMainFont, ...SLICES.flatMap(({ characters }) => characters)]);

/** Whether either shipped font has a rare character. */
export const hasGlyph = (character: string): boolean => DRAWN.has(character);

export const unicodeRangeOf = (characters: readonly string[]): string => characters.map(codePointOf).join();
