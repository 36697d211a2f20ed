// What a document or a book has of missing, old and rare characters.
import { runsNear } from '../../desk/shown/edition.ts';
import type { ShownBlock } from '../../desk/shown/shown.ts';
import type { Desk } from '../../desk/state.ts';
import { type Run, runsIn } from '../../formats/edition/runs.ts';
import { rareCharactersIn } from '../../formats/glyphs/rare-font.ts';
import {
  type CharacterTable,
  isOneCharacter,
  isResolved,
  isStandIn,
} from '../../formats/read/characters/codes.ts';
import { usualFormsFor } from '../../formats/read/characters/old-forms.ts';
import { characterEnd, isCommonIdeograph } from '../../text/character.ts';
import { textOf } from '../../text/passage.ts';
import type { Span } from '../../text/span.ts';

/** A document that has been read, so that its blocks have their outlines. */
export type Page = Desk;

export const NO_CHARACTERS: CharacterTable = {};

export interface Place extends Span {
  readonly page: Page;
}

export interface Entry {
  /** The key in a table of characters. */
  readonly key: string;
  /** What it is read as, or would be, without the person's own table. */
  readonly usual?: string;
  readonly places: Place[];
}

/** Each list has the commonest first. */
export interface Census {
  /** Codes and compositions that no table gives, whether or not a person has filled them. */
  readonly missing: readonly Entry[];
  /** Those that a published table or the source's header gives. */
  readonly given: readonly Entry[];
  readonly oldForms: readonly Entry[];
  /** The characters of the edition that a device may be unable to draw. */
  readonly rare: readonly Entry[];
}

/** A piece with a code, or a character of plain text that may be of interest. It is counted from its block's start. */
type Sighting = Span & Pick<Run, 'code' | 'reads'>;

const isForm = (key: string): boolean => isOneCharacter(key) && !isStandIn(key);

function sightingsIn(
  source: string,
  block: ShownBlock,
  forms: ReadonlyMap<string, string>,
  own: CharacterTable,
): Sighting[] {
  const sightings: Sighting[] = [];
  for (const run of block.outline.runs) {
    if (run.code) sightings.push(run);
    if (run.reads !== undefined) continue;
    const text = source.slice(block.from + run.from, block.from + run.to);
    for (let from = 0, to: number; from < text.length; from = to) {
      to = characterEnd(text, from);
      const code = text.slice(from, to);
      const isUsual = isCommonIdeograph(code.charCodeAt(0)) && code >= '\u4E00' && code < '\u9FA6';
      const isOdd = !isUsual && (isStandIn(code) || rareCharactersIn(code).length > 0);
      if (isOdd || forms.has(code) || Object.hasOwn(own, code))
        sightings.push({ from: run.from + from, to: run.from + to, code, reads: code });
    }
  }
  return sightings;
}

export function censusOf(pages: readonly Page[], own: CharacterTable): Census {
  const [missing, given, oldForms, rare] = Array.from({ length: 4 }, () => new Map<string, Entry>());
  function count(list: Map<string, Entry>, key: string, place: Place, usual?: string): void {
    if (!list.get(key)?.places.push(place)) list.set(key, { key, usual, places: [place] });
  }
  for (const page of pages) {
    const { source } = page.content;
    const published = page.analysis?.reading.published ?? {};
    const forms = usualFormsFor(source);
    for (const block of page.blocks) {
      const find = (): Sighting[] => sightingsIn(source, block, forms, own);
      for (const sighting of block.memo.keep(sightingsIn, [forms, own], find)) {
        const { code = '', reads = '' } = sighting;
        const place = { page, from: block.from + sighting.from, to: block.from + sighting.to };
        const isOwn = Object.hasOwn(own, code);
        const isWritten = isForm(code);
        const form = isWritten
          ? code
          : (published[code] ?? (!isOwn && isResolved(sighting) ? reads : undefined));
        if (!isWritten) count(form ? given : missing, code, place, form);
        if (form && (isWritten || !isOwn) && (forms.has(form) || Object.hasOwn(own, form)))
          count(oldForms, form, place, forms.get(form));
        for (const character of rareCharactersIn(reads)) count(rare, character, place);
      }
    }
  }
  // A person's own pair stays in the list where the text lacks it, so that it can be taken out.
  for (const key of Object.keys(own))
    if (isForm(key) && !oldForms.has(key)) oldForms.set(key, { key, places: [] });
  const ranked = (list: Map<string, Entry>): Entry[] =>
    [...list.values()].sort((a, b) => b.places.length - a.places.length);
  return { missing: ranked(missing), given: ranked(given), oldForms: ranked(oldForms), rare: ranked(rare) };
}

/** How many characters of the edition are shown on each side of a place, and how much of the source may hold them. */
const CONTEXT = { characters: 7, reach: 120 };

/** The text before a place, at it and after it, as the edition reads. */
export function contextOf({ page, from, to }: Place): [string, string, string] {
  const around = { from: Math.max(0, from - CONTEXT.reach), to: to + CONTEXT.reach };
  const runs = runsNear(page, around);
  const inNote = runsIn(runs, { from, to }).at(0)?.inNote;
  const alike = runs.filter((run) => !run.inNote === !inNote);
  const read = (span: Span): string[] => [
    ...textOf(page.content.source, runsIn(alike, span)).replace(/\s/g, ''),
  ];
  return [
    read({ from: around.from, to: from }).slice(-CONTEXT.characters).join(''),
    read({ from, to }).join(''),
    read({ from: to, to: around.to }).slice(0, CONTEXT.characters).join(''),
  ];
}
