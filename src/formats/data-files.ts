// Files whose text is data. A mark or a fix would break them, so they are refused by name.
import Papa from 'papaparse';
import { TELLING_LENGTH } from './detect.ts';
import type { Format } from './layout.ts';
import type { RefusalCode } from './refusal.ts';

const BY_NAME: readonly (readonly [RegExp, RefusalCode])[] = [
  [/\.(?:csv|tsv|tab|psv|conllu?)$/i, 'table'],
  [/\.(?:json[lc5]?|ndjson|geojson|ipynb|arb)$/i, 'json'],
  [/\.(?:srt|vtt|ass|ssa|sub|sbv|lrc|ttml|smi)$/i, 'subtitles'],
  [/\.pot?$/i, 'gettext'],
  [/\.(?:ya?ml|toml|ini|properties|strings|ftl|tex|bib|ris|sql|[jt]sx?|py|php|css|sh)$/i, 'code'],
];

const BY_CONTENT: readonly (readonly [RegExp, RefusalCode])[] = [
  [
    /^\s*(?:\[\s*){0,9}\{\s*"[^"\n]*"\s*:|^\s*(?:\[\s*){1,9}(?:\d+\s*,\s*)?"(?:[^"\\\n]|\\.)*"\s*(?:,|\]\s*$)/,
    'json',
  ],
  [/^WEBVTT|^\[Script Info\]|^\{\d+\}\{\d+\}|<tt\s[^<>]*\/ttml/, 'subtitles'],
  [/^(?:\d+:)?\d\d:\d\d[,.]\d+(?: *--> *|,)(?:\d+:)?\d\d:\d\d|^\[\d\d:\d\d\.\d\d+\]/m, 'subtitles'],
  [/^msgid "[^]*^msgstr(?:\[0\])? "/m, 'gettext'],
  [/^\\documentclass\b|^<\?php|^#!\/|^"[^"\n]+" = ".*";$/m, 'code'],
];
const BACKUP = /^\s*\{\s*"kind"\s*:\s*"caesura-backup"/;

/** A setting, in YAML, INI or Java properties. The keys of a dialogue would not be Latin and lower case. */
const SETTING = /^\s*(?:- )?[a-z][\w.-]*(?: ?=|:(?: |$))|^\[[\w. -]+\]$|^\s*[#;]|^\s+- |^---$/;

const SAMPLED_ROWS = 50;
const isValue = (cell: string): boolean => /^[\w.:/+-]+$/.test(cell);
/** A word or two, such as heads a column. */
const isLabel = (cell: string): boolean =>
  /^(?:[A-Za-z_][\w .-]{0,30}|\p{sc=Han}{1,4}|(?:\p{scx=Arabic}(?<!\p{P})){1,12}(?:[ _]\p{L}{1,12})?)$/u.test(
    cell,
  );

/** Chinese clauses are as short as labels, so a header must name a column as tables do. */
const HAN_COLUMN = /^(?:.{0,2}[題题名文號号]|作者|[內内]容|朝代|[類类][別别]|[標标][籤签]|[卷篇句詞词].?)$/u;
const isHeader = (row: readonly string[]): boolean =>
  row.every(isLabel) && row.some((cell) => !/\p{sc=Han}/u.test(cell) || HAN_COLUMN.test(cell));

/** Prose and verse can have as many commas or tabs in every line, so it takes a header or a column of values too. */
function isTable(start: string, delimiter: string): boolean {
  const { data } = Papa.parse<string[]>(start, {
    delimiter,
    preview: SAMPLED_ROWS,
    skipEmptyLines: 'greedy',
  });
  // The sample's last row may be cut short, and a title may stand above the header.
  const all = start.length < TELLING_LENGTH ? data : data.slice(0, -1);
  const width = all.at(-1)?.length ?? 0;
  const rows = all.filter(({ length }) => length === width);
  if (width < 2 || rows.length < 2 || rows.length < 0.75 * all.length) return false;
  const [header, ...body] = rows;
  const isIndent = rows.every((row) => row.slice(0, -1).join('').trim() === '');
  if (isIndent || (delimiter !== '\t' && body.some((row) => row.some((cell) => cell.startsWith(' ')))))
    return false;
  // Paragraphs are numbered with a tab, and lines of verse are phrases of one length.
  const isNumbered = width === 2 && delimiter === '\t' && !isHeader(header);
  const isFigures =
    width === 2 && delimiter === ',' && rows.every(([a, b]) => /\d$/.test(a) && /^\d{3}/.test(b));
  if (isFigures) return false;
  const hasValues = header.some((_, at) => (at > 0 || !isNumbered) && body.every((row) => isValue(row[at])));
  const isVerse =
    new Set(rows.flat().map((cell) => cell.replace(/\p{P}/gu, '').length || header[0].length)).size === 1;
  const endsClauses = delimiter !== '\t' && rows.every((row) => /^$|[。.]$/.test(row[width - 1]));
  const isQuoted = start.includes(`"${delimiter}"`);
  return hasValues || isQuoted || (isHeader(header) && !isVerse && !endsClauses);
}

function isSettings(start: string): boolean {
  const lines = start.split(/[\r\n]+/).filter((line) => line.trim() !== '');
  const settings = lines.filter((line) => SETTING.test(line));
  return (
    settings.filter((line) => /\w ?[:=]/.test(line)).length >= 2 &&
    settings.length >= lines.length - Number(start.length === TELLING_LENGTH)
  );
}

/** What kind of data a source is, if it is. */
export function kindOfData(source: string, name: string, format: Format): RefusalCode | undefined {
  const start = source.slice(0, TELLING_LENGTH);
  if (BACKUP.test(start)) return 'backup';
  const named = BY_NAME.find(([pattern]) => pattern.test(name));
  // A fenced block may quote any of these.
  const unquoted = start.replace(/^(?:```|~~~)[^]*/m, '');
  const found = named ?? BY_CONTENT.find(([pattern]) => pattern.test(unquoted));
  if (found || format !== 'plain') return found?.[1];
  if ([...',\t;|'].some((delimiter) => isTable(start, delimiter))) return 'table';
  return isSettings(start) ? 'code' : undefined;
}
