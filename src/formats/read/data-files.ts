// Files whose text is data. A mark or a fix would break them, so they are refused by name.
import { formatByName, TELLING_LENGTH } from './detect.ts';
import type { Format } from '../layout.ts';
import type { RefusalCode } from '../refusal.ts';
import { isTable } from './tables.ts';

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
  if (found) return found[1];
  // A cell may hold a link or bold type, but a file that is named as Markdown or wikitext is that.
  const isUnnamed = ['markdown', 'wikitext'].includes(format) && formatByName(name) === undefined;
  if ((format === 'plain' || isUnnamed) && isTable(unquoted, start.length === TELLING_LENGTH)) return 'table';
  return format === 'plain' && isSettings(start) ? 'code' : undefined;
}
