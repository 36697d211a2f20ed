// Word's own fields, by which it can bring the contents and the index up to date.
import { escapeAttribute, escapeXml } from '../../xml/entities.ts';
import type { IndexEntry, NameIndex } from '../index/gather.ts';

const fieldChar = (type: string): string => `<w:r><w:fldChar w:fldCharType="${type}"/></w:r>`;
const begin = (code: string): string =>
  `${fieldChar('begin')}<w:r><w:instrText xml:space="preserve"> ${escapeXml(code)} </w:instrText></w:r>`;

/**
 * LibreOffice freezes the page numbers within a TOC or INDEX field, though it keeps any other PAGEREF right. It also
 * breaks a line at an XE field, even after an opening bracket. So those three fields are in markup that only Word 2013
 * and later reads, and other programs see just the lines within them.
 */
export const forWord = (runs: string, forOthers = ''): string =>
  `<mc:AlternateContent><mc:Choice Requires="w15">${runs}</mc:Choice><mc:Fallback>${forOthers}</mc:Fallback></mc:AlternateContent>`;

const opening = (code: string): string => forWord(begin(code) + fieldChar('separate'));

export const CONTENTS_START = opening('TOC \\o "1-3" \\h \\z');
export const FIELD_END = forWord(fieldChar('end'));

/** Word tells its indexes apart by a letter. */
const LETTERS = { person: 'p', place: 'g', title: 't' };

export const indexStart = ({ kind }: NameIndex): string =>
  opening(`INDEX \\f "${LETTERS[kind]}" \\e "\u3000"`);

const quoted = (text: string): string => text.replace(/[\\":;“”]/g, '\\$&');

/** What follows a semicolon is what Word sorts by. It is the entry's rank, so that an update keeps our order. */
const ranked = (text: string, rank: number): string => `${quoted(text)};${String(rank).padStart(6, '0')}`;

/** The XE field of each entry, under its count of strokes or its letter. `see` is the word before a headword. */
export function* entryFields(
  { kind, groups }: NameIndex,
  textOf: (entry: IndexEntry) => string,
  see: string,
): Generator<[IndexEntry, string]> {
  for (const [number, { heading, entries }] of groups.entries())
    for (const [rank, entry] of entries.entries()) {
      const name = entry.see === undefined ? textOf(entry) : entry.name;
      const instead = entry.see === undefined ? '' : ` \\t "${quoted(see + entry.see)}"`;
      const code = `XE "${ranked(heading, number)}:${ranked(name, rank)}" \\f "${LETTERS[kind]}"${instead}`;
      yield [entry, forWord(begin(code) + fieldChar('end'))];
    }
}

/** An underscore hides a bookmark from Word's list. */
export const bookmarkName = (id: string): string => `_${id}`;

export const bookmark = (id: string, number: number): string =>
  `<w:bookmarkStart w:id="${number}" w:name="${bookmarkName(id)}"/><w:bookmarkEnd w:id="${number}"/>`;

export const pageReference = (id: string, page: string, properties: string): string =>
  `<w:fldSimple w:instr="${escapeAttribute(` PAGEREF ${bookmarkName(id)} \\h `)}"><w:r>${properties}<w:t>${page}</w:t></w:r></w:fldSimple>`;
