// Scores collating on the dev text, and lists a sample of a real book's variants to be read:
//   npx tsx scripts/evaluate/chinese/collation.ts [BASE_FOLDER WITNESS_FOLDER [SEED]]
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Converter } from 'opencc-js';
import {
  apparatusCsv,
  collateCopies,
  coverage,
  type Copy,
} from '../../../src/chinese/collation/variants/index.ts';
import { bare, plant, scorePlanted } from '../../../src/chinese/collation/variants/planted.test-support.ts';
import { printTable } from '../../../src/evaluation/scores.ts';
import { detectFormat } from '../../../src/formats/read/detect.ts';
import { seededRandom, shuffle } from '../../../src/network/random.ts';
import { CORPUS_FOLDER, readJsonLines } from '../../corpus-files.ts';
import { WOODBLOCK_VARIANTS } from '../../train/chinese/woodblock-variants.ts';

const [baseFolder, witnessFolder, seed = '1'] = process.argv.slice(2);
const random = seededRandom(Number(seed));
const plain = (source: string): Copy[] => [{ source, format: 'plain' }];

function scoreDev(): void {
  const works = new Map<string, { text: string; script: string }>();
  for (const file of ['dev.jsonl', 'dev-genres.jsonl'])
    for (const { work, text, script } of readJsonLines<Record<string, string>>(
      join(CORPUS_FOLDER, 'lzh', file),
    ))
      works.set(work, { script, text: (works.get(work)?.text ?? '') + bare(text) });
  const all = [...works.values()];

  const total = { planted: 0, found: 0, listed: 0 };
  for (let round = 0; round < 5; round++)
    all.forEach(({ text }, index) => {
      const { witness, planted } = plant(text, all[(index + 1) % all.length].text, random);
      const score = scorePlanted(text, planted, collateCopies(plain(text), plain(witness))[0]);
      for (const field of ['planted', 'found', 'listed'] as const) total[field] += score[field];
    });
  const percent = (share: number): string => `${(100 * share).toFixed(2)}%`;
  printTable('Planted variants', [
    {
      Planted: total.planted,
      Found: percent(total.found / total.planted),
      False: percent(1 - total.found / total.listed),
    },
  ]);

  const [simplify, restore] = [Converter({ from: 't', to: 'cn' }), Converter({ from: 'cn', to: 't' })];
  const forms = new Map(WOODBLOCK_VARIANTS.map(([usual, ...others]) => [usual, others]));
  const cut = (character: string): string => shuffle([...(forms.get(character) ?? [character])], random)[0];
  const rewritings: Record<string, (text: string, script: string) => string> = {
    'The other script': (text, script) => (script === 'hant' ? simplify : restore)(text),
    'Woodblock forms': (text) => Array.from(text, cut).join(''),
  };
  printTable(
    'The same text',
    Object.entries(rewritings).map(([Witness, rewrite]) => {
      const variants = all.flatMap(
        ({ text, script }) => collateCopies(plain(text), plain(rewrite(text, script)))[0],
      );
      const Characters = all.reduce((sum, { text }) => sum + [...text].length, 0);
      const Others = variants.filter(({ kind }) => kind !== 'form').length;
      return {
        Witness,
        Characters,
        Forms: variants.length - Others,
        Others,
        'In 2,000': ((2000 * Others) / Characters).toFixed(2),
      };
    }),
  );
}

function listSample(): void {
  const [base, witness] = [baseFolder, witnessFolder].map((folder) =>
    readdirSync(folder)
      .filter((name) => name.endsWith('.txt'))
      .sort()
      .map((name) => readFileSync(join(folder, name), 'utf8'))
      .map((source) => ({ source, format: detectFormat(source) })),
  );
  const juan = collateCopies(base, witness).map((variants, index) => ({
    name: String(index),
    base: base[index],
    witnesses: [{ siglum: '', variants }],
  }));
  const rows = apparatusCsv(juan).trim().split('\r\n').slice(1);
  console.log(
    `Coverage ${coverage(base, witness).toFixed(3)}, with ${rows.length} variants that are not forms.`,
  );
  console.log(shuffle(rows, random).slice(0, 100).join('\n'));
}

if (witnessFolder) listSample();
else scoreDev();
