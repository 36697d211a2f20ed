// How a source writes a character that it could not encode.
import { characterEnd } from '../../../text/character.ts';
import type { Piece } from '../../../text/passage.ts';
import { UNKNOWN_CHARACTER } from '../layout-builder.ts';

/** What to read for each code (`&KR0753;`), composition (`[金*本]`, `⿰木目`) or old form (`苐`). */
export type CharacterTable = Readonly<Record<string, string>>;

/** One character, named by an entity or spelt from its parts as in `[金*本]` or `[(王*巨)/木]`. */
export const DESCRIBED_CHARACTER =
  '&[A-Za-z][\\w-]{1,20};|\\[[^[\\]<>\\s\\w]{1,20}?[-*/@+?][^[\\]<>\\s\\w]{1,40}\\]';

const DESCRIBED = new RegExp(`^(?:${DESCRIBED_CHARACTER})$`);
const GLYPH_TAG = /^<(?:\w+:)?g\s[^<>]*?\b(?:ref="[^"#]*#|ref="|n=")([A-Za-z][\w-]{1,20})"/;

/** The key in a table for some markup that stands for a character. TEI's `<g ref="#CB00001"/>` is `&CB00001;`. */
export function codeOf(written: string): string | undefined {
  const name = GLYPH_TAG.exec(written)?.[1];
  return name ? `&${name};` : DESCRIBED.test(written) ? written : undefined;
}

/** Whether a text is one character, even if it is only spelt from its parts. */
export const isOneCharacter = (text: string): boolean =>
  /[\p{Script=Han}\p{Co}\p{So}\p{Lo}]/u.test(text) && characterEnd(text, 0) === text.length;

/** Whether a table may have this key. */
export const isTableKey = (text: string): boolean => DESCRIBED.test(text) || isOneCharacter(text);

/** Whether one character of a text is a composition or a private-use code, and so not yet a character that can be printed. */
export const isStandIn = (character: string): boolean =>
  /^[\p{Co}\p{Ps}<＜]|^[\u2FF0-\u2FFF]./u.test(character) && isOneCharacter(character);

/** Whether a piece is a code, a composition or an old form that is read as a real character. */
export const isResolved = ({ code, reads = '' }: Piece): boolean =>
  code !== undefined && reads !== UNKNOWN_CHARACTER && !isStandIn(reads);

/** What is wrong with a table that a person has given, if anything is. */
export function faultIn(table: unknown): string | undefined {
  if (Object.prototype.toString.call(table) !== '[object Object]') return 'it must be a plain object.';
  for (const [key, value] of Object.entries(table as object)) {
    if (!isTableKey(key)) return `${key} is not a code, a composition or one character.`;
    if (typeof value !== 'string' || !isOneCharacter(value)) return `${key} must stand for one character.`;
  }
  return undefined;
}

/** Reads a list with an entry a line: what the source has, a tab, comma or space, and the character. It throws for a faulty one. */
export function parseCharacterTable(text: string): CharacterTable {
  const entries = text.split(/\r\n?|\n/).flatMap((line, index) => {
    if (/^\s*(?:#|$)/.test(line)) return [];
    const [written, character] = line.trim().split(/[\s,，=]+/);
    const key = /^[A-Za-z][\w-]+$/.test(written) ? `&${written};` : written;
    const fault = faultIn({ [key]: character });
    if (fault) throw new Error(`line ${index + 1}: ${fault}`);
    return [[key, character] as const];
  });
  return Object.fromEntries(entries);
}
