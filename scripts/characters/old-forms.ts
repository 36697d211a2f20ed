// Chooses the old forms that are safe to print as their usual ones. The model's table of variants is too bold for that.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { foldText } from '../../src/chinese/input/fold.ts';
import { WOODBLOCK_VARIANTS } from '../train/chinese/woodblock-variants.ts';

/** These pass every test below, but have a sense of their own, stand for two words, or are kept in names. Model-made. */
const KEPT = '儁勑厯晧昰穉悳惪蔿蠭眎愽湌飡栢壄';

/** Dictionaries give 苐 a rare word of its own, but prints use it for 第 in nearly every heading. */
const ADMITTED = [['苐', '第']];

export const characterOf = (code: string): string => String.fromCodePoint(parseInt(code.slice(2), 16));

export function unihanField(folder: string, file: string, field: string): Map<string, string> {
  const text = readFileSync(join(folder, `Unihan_${file}.txt`), 'utf8');
  const lines = text.matchAll(new RegExp(`^(U\\+\\w+)\\t${field}\\t(.*)$`, 'gm'));
  return new Map(Array.from(lines, ([, code, value]) => [characterOf(code), value]));
}

async function openCcKeys(dictionary: string): Promise<Set<string>> {
  const { default: entries } = (await import(`opencc-js/dict/${dictionary}`)) as { default: string };
  const pairs = entries.split('|').map((entry) => entry.split(' '));
  return new Set(pairs.flatMap(([from, to]) => (from === to ? [] : from)));
}

/** Each pair is an old form and then its usual one, which both scripts share or only the traditional has. */
export async function oldForms(unihan: string): Promise<{ shared: string; traditional: string }> {
  const [big5, gb2312, standard] = ['kBigFive', 'kGB0', 'kTGH'].map((field) =>
    unihanField(unihan, 'OtherMappings', field),
  );
  const [mandarin, allReadings] = ['kMandarin', 'kHanyuPinyin'].map((field) =>
    unihanField(unihan, 'Readings', field),
  );
  const [simplified, traditional] = await Promise.all(['STCharacters', 'TSCharacters'].map(openCcKeys));
  const readingsOf = (character: string): string[] =>
    `${mandarin.get(character) ?? ''} ${allReadings.get(character) ?? ''}`.match(/[\p{L}\p{M}]+/gu) ?? [];

  const listed = WOODBLOCK_VARIANTS.flatMap(([usual, ...forms]) => forms.map((form) => [form, usual]));
  // Unihan's z-variants differ only in how they are drawn.
  const drawnOtherwise = [...unihanField(unihan, 'Variants', 'kZVariant')].flatMap(([form, targets]) =>
    targets.includes(' ') ? [] : [[form, characterOf(targets)]],
  );
  const safe = [...drawnOtherwise, ...listed].filter(([form, usual]) => {
    const isInUse = big5.has(form) || gb2312.has(form) || standard.has(form) || simplified.has(form);
    const reading = mandarin.get(form)?.split(' ')[0];
    const soundsAlike = !reading || readingsOf(usual).includes(reading);
    const isUsual = big5.has(usual) && !simplified.has(usual);
    return !isInUse && !KEPT.includes(form) && isUsual && soundsAlike && foldText(form) === foldText(usual);
  });
  const pairs = [...new Map([...safe, ...ADMITTED].map(([form, usual]) => [form, usual]))].sort();
  const written = (isTraditional: boolean): string =>
    pairs.flatMap((pair) => (traditional.has(pair[1]) === isTraditional ? pair.join('') : [])).join(' ');
  return { shared: written(false), traditional: written(true) };
}
