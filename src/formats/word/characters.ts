// What stands in a Word file for a character that the writer could not type.
import { UNKNOWN_CHARACTER } from '../read/layout-builder.ts';

/** A picture that fits in a square of this many points is set as a character. */
const LARGEST_CHARACTER = 40;
const POINTS: Record<string, number> = { pt: 1, px: 0.75, in: 72, cm: 28.35, mm: 2.835 };
const EMUS_A_POINT = 12_700;

/** The width and height, in points, of a drawing or an older picture that is set in the line. */
function sizeInLine(xml: string): number[] {
  const extent = /<\w+:inline\b[^]*?<\w+:extent\s([^<>]*)>/.exec(xml)?.[1];
  if (extent) return Array.from(extent.matchAll(/c[xy]="(\d+)"/g), ([, emus]) => Number(emus) / EMUS_A_POINT);
  const style = /<v:shape\s[^<>]*?style="([^"]*)"/.exec(xml)?.[1] ?? '';
  if (/position:\s*absolute/.test(style)) return [];
  return Array.from(
    style.matchAll(/(?:^|;)\s*(?:width|height):\s*([\d.]+)([a-z]*)/g),
    ([, length, unit]) => Number(length) * (POINTS[unit] ?? 1),
  );
}

export function isCharacterSized(picture: string): boolean {
  const size = sizeInLine(picture);
  return size.length > 0 && size.every((side) => side <= LARGEST_CHARACTER);
}

/** An EQ field draws a character from its parts. Word's phonetic guide is one too, and reads as its base. */
export function readEquation(instruction: string): string | undefined {
  if (!/^\s*EQ\s/i.test(instruction)) return undefined;
  return /\\s\\(?:up|do) ?\d+\([^()]*\)[,;]([^()\\]+)\)\s*$/.exec(instruction)?.[1] ?? UNKNOWN_CHARACTER;
}
