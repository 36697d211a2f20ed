// Writes the stroke counts and readings by which the index is sorted. Give it the folder that holds Unihan's text files:
//   npx tsx scripts/build-character-table.ts FOLDER
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { packNumber } from '../src/formats/edition/index/packed-numbers.ts';

const TABLE = new URL('../src/formats/edition/index/unihan.json', import.meta.url);
/** Characters farther apart than this begin a new stretch of the table. */
const LONGEST_GAP = 200;

const folder = process.argv.at(2);
if (!folder) throw new Error('Name the folder that holds Unihan_IRGSources.txt and Unihan_Readings.txt.');
const [sources, pronunciations] = ['IRGSources', 'Readings'].map((name) =>
  readFileSync(join(folder, `Unihan_${name}.txt`), 'utf8'),
);

/** The first value of a field, by code point. */
const field = (text: string, name: string): Map<number, string> =>
  new Map(
    Array.from(text.matchAll(new RegExp(`^U\\+(\\w+)\\t${name}\\t(?:\\S+:)?([^\\s,]+)`, 'gm')), (row) => [
      parseInt(row[1], 16),
      row[2],
    ]),
  );

const strokes = field(sources, 'kTotalStrokes');
const readings = new Map([...field(pronunciations, 'kHanyuPinyin'), ...field(pronunciations, 'kMandarin')]);
const syllables = ['', ...new Set([...readings.values()].sort())];
const numbers = new Map(syllables.map((syllable, index) => [syllable, index]));

const stretches: { from: number; strokes: string; readings: string }[] = [];
for (const code of [...strokes.keys()].sort((a, b) => a - b)) {
  let last = stretches.at(-1);
  if (!last || code - last.from - last.strokes.length > LONGEST_GAP)
    stretches.push((last = { from: code, strokes: '', readings: '' }));
  for (let next = last.from + last.strokes.length; next <= code; next++) {
    last.strokes += packNumber(Number(strokes.get(next) ?? 0), 1);
    last.readings += packNumber(numbers.get(readings.get(next) ?? '') ?? 0, 2);
  }
}

const version = /Unicode version: (\S+)/i.exec(sources)?.[1];
const credit = `From the Unihan database ${version}, © Unicode, Inc., under the Unicode License: https://www.unicode.org/license.txt`;
writeFileSync(TABLE, `${JSON.stringify({ credit, syllables: syllables.join(' '), stretches })}\n`);
console.log(`${strokes.size} stroke counts and ${readings.size} readings.`);
