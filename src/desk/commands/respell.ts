// Changing words as they are read, around whatever markup, line ends and marks stand among them in the source.
import { outlineOf } from '../../engine/analysis.ts';
import { isLoss } from '../../formats/lacunae.ts';
import { isXml } from '../../formats/layout.ts';
import { escapeXml } from '../../formats/xml/entities.ts';
import { EditMap } from '../../text/change.ts';
import { characterEnd } from '../../text/character.ts';
import type { Edit } from '../../text/finding.ts';
import { sharedEnds } from '../../text/lists.ts';
import { textOf } from '../../text/passage.ts';
import { type Run, runsIn } from '../../formats/edition/runs.ts';
import { holds, pointAt, type Span } from '../../text/span.ts';
import { rewordsEmendation } from '../places/emended.ts';
import { stopsNear } from '../places/stops.ts';
import { runsNear } from '../shown/edition.ts';
import { caretAt, type Desk, type Page, spanOf } from '../state.ts';
import type { Transaction } from '../transaction.ts';
import { objectionToText } from './text.ts';

/** A character, or something that stands for one. */
interface Unit extends Span {
  readonly text: string;
}

function unitsOf(source: string, runs: readonly Run[]): Unit[] {
  return runs.flatMap((run) => {
    if (run.reads !== undefined) return { from: run.from, to: run.to, text: textOf(source, [run]) };
    const units: Unit[] = [];
    for (let from = run.from, to; from < run.to; from = to) {
      to = Math.min(run.to, characterEnd(source, from));
      units.push({ from, to, text: source.slice(from, to) });
    }
    return units;
  });
}

const charactersOf = (text: string): string[] =>
  unitsOf(text, [{ from: 0, to: text.length, block: 'paragraph' }]).map((unit) => unit.text);

/** The least edits that make these units read `text`. Each new character takes an old one's place, and the last takes any more. */
function respelt(units: readonly Unit[], text: string): Edit[] {
  const fresh = charactersOf(text);
  const { head, tail } = sharedEnds(
    units.map((unit) => unit.text),
    fresh,
  );
  const [old, typed] = [units.slice(head, units.length - tail), fresh.slice(head, fresh.length - tail)];
  if (old.length === 0) {
    const at = units[head - 1]?.to ?? units[0].from;
    return typed.length > 0 ? [{ from: at, to: at, replacement: typed.join(''), keepsMarks: head > 0 }] : [];
  }
  const isLast = (index: number): boolean => index === old.length - 1;
  const edits: Edit[] = [];
  old.forEach(({ from, to }, index) => {
    const replacement = typed.slice(index, isLast(index) ? undefined : index + 1).join('');
    const last = edits.at(-1);
    // What is only deleted goes in one piece, so that the marks after it close up to what is left.
    const start = last?.to === from && last.replacement === '' ? (edits.pop()?.from ?? from) : from;
    edits.push({
      from: start,
      to,
      replacement,
      keepsMarks: isLast(index),
    });
  });
  return edits;
}

function written({ content, analysis }: Desk, edits: readonly Edit[]): Transaction {
  const write = isXml(analysis?.reading.format) ? escapeXml : String;
  const escaped = edits.map((edit) => ({ ...edit, replacement: write(edit.replacement) }));
  return { edits: escaped, objection: objectionToText(content.source, escaped) };
}

/** The words that a correction is of: the selection, or else the character or word before the cursor. */
export function wordsToCorrect(desk: Desk): (Span & { readonly text: string }) | undefined {
  const selected = spanOf(desk.selection);
  const span =
    selected.from < selected.to
      ? selected
      : (stopsNear(desk, selected.to).findLast(({ from }) => from < selected.to) ??
        stopsNear(desk, selected.to).at(0));
  const units = span ? unitsOf(desk.content.source, runsIn(runsNear(desk, span), span)) : [];
  if (units.length === 0) return undefined;
  return {
    from: units[0].from,
    to: units[units.length - 1].to,
    text: units.map(({ text }) => text).join(''),
  };
}

export function correct(desk: Desk, span: Span, text: string): Transaction {
  const edits = respelt(unitsOf(desk.content.source, runsIn(runsNear(desk, span), span)), text);
  return { ...written(desk, edits), selection: caretAt(new EditMap(edits).end(span.to)) };
}

/** The characters of a span, without the text's own marks. */
function lettersIn(desk: Page, span: Span): Unit[] {
  const runs = span.from < span.to ? runsIn(runsNear(desk, span), span) : [];
  return unitsOf(desk.content.source, runs).filter(({ text }) => !/^[\p{P}\s]+$/u.test(text));
}

export const lettersOf = (desk: Page, span: Span): string =>
  lettersIn(desk, span)
    .map(({ text }) => text)
    .join('');

/** The notes such as (闕) in a span. What supplies the loss replaces their brackets too, or it would become commentary. */
function lossNotesIn(source: string, { from, to }: Span): Unit[] {
  return [...source.slice(from, to).matchAll(/[(（〔]([\p{L}/]+)[)）〕]/gu)]
    .filter(([, words]) => isLoss(words.replace('/', '')))
    .map(({ index, 0: text }) => ({ from: from + index, to: from + index + text.length, text }));
}

/** The least span and text that do what making `span` read `text` does. */
export function narrowed(desk: Page, span: Span, text: string): Span & { readonly text: string } {
  const units = unitsOf(desk.content.source, runsIn(runsNear(desk, span), span));
  const fresh = charactersOf(text);
  const { head, tail } = sharedEnds(
    units.map((unit) => unit.text),
    fresh,
  );
  const old = units.slice(head, units.length - tail);
  const at = units[head - 1]?.to ?? span.from;
  return {
    from: old.at(0)?.from ?? at,
    to: old.at(-1)?.to ?? at,
    text: fresh.slice(head, fresh.length - tail).join(''),
  };
}

/** Makes a span read `text`, which may be nothing. A span with no characters gains it at its end. */
export function reword(desk: Desk, span: Span, text: string): Transaction {
  const losses = lossNotesIn(desk.content.source, span);
  const letters = lettersIn(desk, span).filter((unit) => !losses.some((loss) => holds(loss, unit)));
  const units = [...letters, ...losses].sort((a, b) => a.from - b.from);
  return written(
    desk,
    units.length > 0 ? respelt(units, text) : [{ ...pointAt(span.to), replacement: text }],
  );
}

export interface Replacement extends Span {
  /** What the match reads, which may be another form of what was sought. */
  readonly text: string;
  readonly edits: readonly Edit[];
}

/** What replacing each match would do. One is left out if it would not change, is emended, or runs into another paragraph or note. */
export function replacementsOf(
  desk: Desk,
  matches: readonly Span[],
  query: string,
  text: string,
): Replacement[] {
  const { runs } = outlineOf(desk.blocks);
  const hasMark = (words: string): boolean => /\p{P}/u.test(words);
  return matches.flatMap((match) => {
    const own = runsIn(runs, match);
    if (
      own.length === 0 ||
      own.slice(1).some(({ opens, inNote }) => opens === 'block' || inNote !== own[0].inNote)
    )
      return [];
    const all = unitsOf(desk.content.source, own);
    // Find passes over the text's own marks, so they stay where they are unless they were sought.
    const units = hasMark(query) ? all : all.filter((unit) => !/^\p{P}+$/u.test(unit.text));
    const edits = units.length > 0 ? respelt(units, text) : [];
    const isFree = !edits.some((edit) => rewordsEmendation(desk, edit));
    return edits.length > 0 && isFree ? { ...match, text: all.map((unit) => unit.text).join(''), edits } : [];
  });
}

/** Makes these replacements, which are in order, as one step of undo. */
export const replace = (desk: Desk, replacements: readonly Replacement[]): Transaction =>
  written(
    desk,
    replacements.flatMap(({ edits }) => edits),
  );
