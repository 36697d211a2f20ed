// Writes the tables in src/formats/read/characters/, from kanripo/KR-Gaiji, cbeta-org/cbeta_gaiji and Unihan:
//   npx tsx scripts/characters/build-tables.ts charlist.org.txt cbeta_gaiji.json UNIHAN_FOLDER
import { readFileSync, writeFileSync } from 'node:fs';
import { foldText } from '../../src/chinese/input/fold.ts';
import { oldForms } from './old-forms.ts';

const [kanripoPath, cbetaPath, unihanFolder] = process.argv.slice(2);

/** A guess such as `數?`, a description and a private-use code are all left for the scholar. */
const sure = (written = ''): string | undefined =>
  /^\p{Script=Han}$/u.test(written.trim()) ? written.trim() : undefined;

/** The characters in order of their numbers, parted by commas. */
function byNumber(entries: readonly (readonly [code: string, character?: string])[]): string {
  const characters: (string | undefined)[] = [];
  for (const [code, character] of entries) characters[Number(code.slice(2))] = character;
  return characters.join(',');
}

/** The very form of the print, if the model and Find know it for the usual one. Otherwise the usual one. */
function kanripoCharacter(exact?: string, usual?: string): string | undefined {
  if (!exact || !usual) return (exact ?? usual)?.normalize();
  return (foldText(exact) === foldText(usual) ? exact : usual).normalize();
}

const kanripo = readFileSync(kanripoPath, 'utf8')
  .split('\n')
  .map((line) => line.split('\t'))
  .filter(([code]) => /^KR\d+$/.test(code))
  .map(([code, , exact, usual]) => [code, kanripoCharacter(sure(exact), sure(usual))] as const);

type Gaiji = Partial<Record<'uni_char' | 'norm_uni_char' | 'norm_big5_char' | 'composition', string>>;
const cbeta = Object.entries(JSON.parse(readFileSync(cbetaPath, 'utf8')) as Record<string, Gaiji>).map(
  ([code, gaiji]) => ({
    code,
    composition: gaiji.composition,
    character: sure(gaiji.uni_char) ?? sure(gaiji.norm_uni_char) ?? sure(gaiji.norm_big5_char),
  }),
);

/** A composition that two characters share stands for neither. */
const compositions = new Map<string, string | undefined>();
for (const { composition, character } of cbeta) {
  if (!composition?.startsWith('[')) continue;
  const isShared = compositions.has(composition) && compositions.get(composition) !== character;
  compositions.set(composition, isShared ? undefined : character);
}

function write(name: string, table: object): void {
  const path = new URL(`../../src/formats/read/characters/${name}.json`, import.meta.url);
  writeFileSync(path, `${JSON.stringify(table)}\n`);
}

write('kanripo', { characters: byNumber(kanripo) });
write('cbeta-codes', { characters: byNumber(cbeta.map(({ code, character }) => [code, character])) });
write('cbeta-compositions', {
  entries: [...compositions].flatMap(([parts, character]) => (character ? parts + character : [])).join(' '),
});
write('old-forms', await oldForms(unihanFolder));
console.log(
  `Kanripo: ${kanripo.filter(([, character]) => character).length} of ${kanripo.length}.`,
  `CBETA: ${cbeta.filter(({ character }) => character).length} of ${cbeta.length}.`,
);
