// Writes src/chinese/input/fold-table.json:
//   npx tsx scripts/train/chinese/build-fold-table.ts Unihan_Variants.txt CORPUS
import { readFileSync, writeFileSync } from 'node:fs';
import { readDocuments } from './corpus.ts';
import { WOODBLOCK_VARIANTS } from './woodblock-variants.ts';

type Link = readonly [variant: string, standard: string];

/** A loosely related form folds only if it is this much rarer than the other, and rare in itself. */
const RARER_BY = 20;
const RARE_BELOW = 1000;

const COMPATIBILITY_RANGES = [
  [0x2e80, 0x2fd5],
  [0xf900, 0xfaff],
  [0x2f800, 0x2fa1d],
];

async function openCcLinks(dictionary: string): Promise<Link[]> {
  const { default: entries } = (await import(`opencc-js/dict/${dictionary}`)) as { default: string };
  return entries.split('|').map((entry) => entry.split(' ') as unknown as Link);
}

function unihanLinks(path: string): Link[] {
  const character = (code: string): string => String.fromCodePoint(parseInt(code.slice(2), 16));
  const lines = readFileSync(path, 'utf8').matchAll(/^(U\+\w+)\tk(?:Z|Semantic|Simplified)Variant\t(.*)$/gm);
  return [...lines].flatMap(([, from, targets]) =>
    targets.split(' ').map((target): Link => [character(from), character(target)]),
  );
}

function compatibilityLinks(): Link[] {
  return COMPATIBILITY_RANGES.flatMap(([first, last]) =>
    Array.from({ length: last - first + 1 }, (_, index): Link => {
      const character = String.fromCodePoint(first + index);
      return [character, character.normalize('NFKC')];
    }),
  );
}

const [unihanPath, corpusPath] = process.argv.slice(2);
const parents = new Map<string, string>();
const fold = (character: string): string => {
  const parent = parents.get(character);
  return parent === undefined ? character : fold(parent);
};
const link = ([variant, standard]: Link): void => {
  if (!parents.has(variant) && fold(standard) !== variant) parents.set(variant, standard);
};

compatibilityLinks().forEach(link);
for (const [standard, ...variants] of WOODBLOCK_VARIANTS)
  for (const variant of variants) link([variant, standard]);
(await openCcLinks('TSCharacters')).forEach(link);

const seen = new Uint32Array(0x110000);
for (const { text } of readDocuments(corpusPath)) {
  for (let index = 0; index < text.length; index++) seen[text.codePointAt(index) ?? 0]++;
}
const counts = new Map<string, number>();
const count = (character: string): number => counts.get(fold(character)) ?? 0;
seen.forEach((times, code) => {
  if (times > 0) counts.set(fold(String.fromCodePoint(code)), count(String.fromCodePoint(code)) + times);
});

const regional = await Promise.all(['JPShinjitaiCharacters', 'TWVariants', 'HKVariants'].map(openCcLinks));
const loose = [...unihanLinks(unihanPath), ...regional.flat()]
  .flatMap(([a, b]): Link[] => [
    [fold(a), fold(b)],
    [fold(b), fold(a)],
  ])
  .filter(([variant, standard]) => count(variant) < RARE_BELOW && count(standard) > RARER_BY * count(variant))
  .sort(([, a], [, b]) => count(b) - count(a));
loose.forEach(link);

const families = new Map<string, string>();
for (const variant of [...parents.keys()].sort()) {
  const standard = fold(variant);
  families.set(standard, (families.get(standard) ?? standard) + variant);
}
const table = {
  about:
    'Written by scripts/train/chinese/build-fold-table.ts from OpenCC (Apache-2.0) and Unihan (Unicode licence).',
  families: [...families.values()].sort(),
};
writeFileSync(
  new URL('../../../src/chinese/input/fold-table.json', import.meta.url),
  `${JSON.stringify(table)}\n`,
);
console.log(`${parents.size} forms fold to ${families.size} characters.`);
