import {
  isCreditedChapter,
  isFlaggedTitle,
  isHeadwordsAlone,
  isLabel,
  isLongByline,
  isNumberedHeading,
  isWordedAsHeading,
  listsOffices,
  mayBeTitle,
  opensWithHeadword,
} from './heading-words.ts';
import { isBlank, markAsEntry, type Line } from './line.ts';
import { mayBePoem } from './verse.ts';
import type { Wrap } from './wrap.ts';

/** 右梁州, 凡八人 or an author's closing 述巴志第一 sums up what precedes it. */
const SUMS_UP =
  /^右(?![丞軍军史将將僕仆])|^凡.{0,3}[一二三四五六七八九十百廿卅][人首篇章卷條条則则]$|[一二三四五六七八九十]人\s\S{2,8}人$|^述.{1,10}(?:[志傳传紀纪論论表][第苐].{1,3}|人士|[列烈士]女)(?:右|$)/;
/** The line before 右三人 is the last of their names. */
const COUNTS_PERSONS = /^右[一二三四五六七八九十]{1,3}人/;

/** A book sets all its titles in alike, so its short ones show which longer lines are titles too. */
function markAlignedTitles(lines: readonly Line[]): void {
  const standing = lines.filter((line, index) => {
    const next = lines.at(index + 1);
    if (line.role || line.withinNote || line.indent < 2 || !next || next.indent > line.indent - 1)
      return false;
    // The first line of a paragraph may be set in too, but it reaches the margin, and seldom ends in small type.
    const isShort = line.columnWidth < next.columnWidth || line.runs.at(-1)?.note !== 0;
    const followsItsLike = index > 0 && lines[index - 1].indent === line.indent;
    return isShort && !followsItsLike && !isBlank(next) && line.text !== '' && isLabel(line.text, 30);
  });
  const indentsOf = (test: (text: string) => boolean): Set<number> =>
    new Set(standing.filter(({ text }) => test(text)).map(({ indent }) => indent));
  const [short, long] = [indentsOf((text) => mayBeTitle(text, 12)), indentsOf(({ length }) => length > 8)];
  for (const line of standing) if (short.has(line.indent) && long.has(line.indent)) line.role = 'heading';
}

/** A transcriber's line end may fall within a juan's title, just before its number. */
function joinCutTitles(lines: readonly Line[]): void {
  lines.forEach((line, index) => {
    if (!/^\S{2,8}[卷巻]$/.test(line.text)) return;
    const following = lines.slice(index + 1, index + 3);
    const end = following.findIndex((each) => !isBlank(each));
    if (end < 0 || !/^[第苐]?[一二三四五六七八九十]{1,3}[上中下]?$/.test(following[end].text)) return;
    [line.role, line.continues, following[end].role] = ['heading', false, 'heading'];
    for (const rest of following.slice(0, end + 1)) rest.continues = true;
  });
}

/** Headings that must be known before the page is measured, since they may fill a line or scan as verse. */
export function markEvidentHeadings(lines: readonly Line[]): void {
  let inByline = false;
  for (const line of lines.toReversed()) {
    // A long byline may be cut over several lines.
    inByline = isLongByline(line.text) || (inByline && listsOffices(line.text));
    if (inByline || isFlaggedTitle(line.text) || isCreditedChapter(line.text)) line.role ??= 'heading';
  }
  markAlignedTitles(lines);
  joinCutTitles(lines);
}

const LONGEST_TITLE = 50;

/** A poem's title may fill its column and run into the next. It begins as low as the book's short titles do. */
export function markLongTitles(all: readonly Line[], wrap: Wrap): void {
  const lines = all.filter((line) => !isBlank(line));
  const titleIndents = lines
    .filter(({ role, isEntry }) => role === 'heading' && !isEntry)
    .map(({ indent }) => indent);
  const isUsual = (indent: number): boolean =>
    indent >= 2 && titleIndents.filter((each) => each === indent).length >= 3;
  lines.forEach((line, index) => {
    const [rest, text] = [lines.at(index + 1), lines.at(index + 2)];
    // What stands so under a title is its preface.
    if (index === 0 || line.role || line.continues || lines[index - 1].role === 'heading') return;
    if (
      !rest ||
      !text ||
      text.indent >= 1 ||
      text.role === 'heading' ||
      rest.role === 'verse' ||
      rest.isDeclared
    )
      return;
    const runsOn = wrap.isFull(line) && [0, 1].includes(rest.indent - line.indent);
    if (!runsOn || !isUsual(line.indent) || !isLabel(line.text + rest.text, LONGEST_TITLE)) return;
    [line.role, rest.role, rest.continues, text.continues] = ['heading', 'heading', true, false];
  });
}

/** A heading gets no marks, so a paragraph of one line is taken for one only on evidence. */
export function markHeadings(lines: readonly Line[], wrap: Wrap | undefined, isColumns: boolean): void {
  const written = lines.filter((line) => !isBlank(line));
  if (written.length < 2) return;
  const standsAlone = (index: number): boolean => {
    const line = written.at(index);
    return (
      line !== undefined &&
      !line.role &&
      !line.continues &&
      !line.withinNote &&
      !written[index + 1]?.continues
    );
  };
  const isAuthor = (index: number): boolean => standsAlone(index) && mayBeTitle(written[index].text, 4);
  const headsText = (line: Line, next: Line | undefined): boolean =>
    next !== undefined && (next.role !== undefined || next.columnWidth >= Math.max(10, 2 * line.columnWidth));

  // An anthology repeats the pattern of its first piece: a title, its text, and then the next title.
  let isUnderTitle = false;
  const isSetOff = (index: number): boolean =>
    index > 0 &&
    index + 1 < written.length &&
    written[index].from - written[index - 1].to > written[index + 1].from - written[index].to;
  const beginsNextPiece = (index: number): boolean =>
    isUnderTitle &&
    !isColumns &&
    written[index - 1].role !== 'heading' &&
    ((isSetOff(index) && mayBeTitle(written[index].text, 16)) ||
      (written[index - 2]?.role === 'heading' && mayBeTitle(written[index].text, 6)));

  written.forEach((line, index) => {
    if (!standsAlone(index)) return;
    if (isColumns && index > 0 && line.indent < 1) {
      if (isHeadwordsAlone(line.text)) return markAsEntry(line);
      if (opensWithHeadword(line.text)) return;
    }
    const next = written.at(index + 1);
    // A file may begin with the last words of a paragraph, and go on with a remark that is set lower.
    const isOverRemark =
      isColumns && index === 0 && line.indent < 1 && next?.indent === 1 && wrap?.isFull(next);
    if (isOverRemark && !isWordedAsHeading(line.text)) return;
    const isAboveItsLike =
      isColumns &&
      line.indent >= 1 &&
      standsAlone(index + 1) &&
      mayBeTitle(written[index + 1].text, 14) &&
      written[index + 1].indent >= line.indent;
    const isSetIn =
      line.indent > 2 || (next !== undefined && line.indent >= next.indent + 1) || isAboveItsLike;
    // A title may have its author's name between it and the text.
    const below = isAuthor(index + 1) ? written.at(index + 2) : next;
    const opensText = index === 0 || (wrap !== undefined && line.indent < 1);
    const isHeading =
      isWordedAsHeading(line.text) ||
      (isSetIn && mayBeTitle(line.text, wrap ? 14 : 8)) ||
      (below?.role === 'verse' && mayBeTitle(line.text, 16)) ||
      (headsText(line, below) && opensText && mayBeTitle(line.text, 6)) ||
      (headsText(line, next) && written[index - 1]?.role === 'heading' && isAuthor(index)) ||
      (headsText(line, next) && isColumns && mayBeTitle(line.text, 8)) ||
      (!wrap &&
        (index === 0 || isUnderTitle) &&
        below !== undefined &&
        mayBePoem(below) &&
        isLabel(line.text, 16) &&
        line.text !== '') ||
      (headsText(line, below) && line.text !== '' && beginsNextPiece(index));
    if (!isHeading) return;
    line.role = 'heading';
    isUnderTitle ||= !isNumberedHeading(line.text);
  });
  (isColumns ? written : []).forEach((line, index) => {
    const isTitle = line.role === 'heading' && !line.isDeclared;
    const isCounted = COUNTS_PERSONS.test(written.at(index + 1)?.text ?? '');
    const isName = isCounted && (isTitle || standsAlone(index)) && isLabel(line.text, 12);
    if (isName || (isTitle && SUMS_UP.test(line.text))) markAsEntry(line);
  });
}

const LONGEST_HEADLINE = 14;
/** Six words or more, in a past tense that news has no use for. */
const OPENS_STORY = /^(?:\S+ +){5,}تھ(?:ا|ی|ے|یں)$/;
/** A town and its correspondent, as in لاہور (نامہ نگار). */
const DATELINE = /^[\p{L} /]{3,30}\([\p{L} ۔/]{2,30}\)/u;

/** An Urdu headline may be a whole sentence, so it is known by its place: at the top, or above a dateline. */
export function markHeadlines(lines: readonly Line[]): void {
  const written = lines.filter((line) => !isBlank(line));
  written.slice(0, -1).forEach((line, index) => {
    const { text, role, continues } = line;
    const next = written[index + 1];
    if (role || continues || next.continues || text.length > 200 || /[۔؟!.?]/.test(text)) return;
    const topsText =
      index === 0 &&
      (next.text.length >= 1.5 * text.length || written[2]?.continues || /[۔؟]/.test(next.text));
    const mayBeHeadline = text.split(/\s+/).length <= LONGEST_HEADLINE && !OPENS_STORY.test(text);
    if ((topsText && mayBeHeadline) || DATELINE.test(next.text)) line.role = 'heading';
  });
}
