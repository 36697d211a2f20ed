// Which differences are only two ways of writing one character.
import { foldCodePoint } from '../../input/fold.ts';
import type { Texts } from './difference.ts';
import table from './forms.json' with { type: 'json' };
import { NOTE_BIT } from './skeleton.ts';
import type { CollationOptions } from './types.ts';

type Forms = Map<number, number[]>;

function formsOf(pairs: readonly (readonly string[])[]): Forms {
  const others: Forms = new Map();
  for (const pair of pairs) {
    const [a, b] = pair.map((character) => foldCodePoint(character.codePointAt(0) ?? 0));
    others.set(a, [...(others.get(a) ?? []), b]).set(b, [...(others.get(b) ?? []), a]);
  }
  return others;
}

const SHIPPED = formsOf(table.pairs.split(' ').map((pair) => [...pair]));

/** Tells whether two folded codes are forms of one character. Two forms of a third need not be forms of each other. */
export function formsTeller({ forms = [] }: CollationOptions): Texts['areForms'] {
  const others = new Map(SHIPPED);
  for (const [code, own] of formsOf(forms)) others.set(code, [...(others.get(code) ?? []), ...own]);
  return (ours, theirs) =>
    !((ours ^ theirs) & NOTE_BIT) && (others.get(ours & ~NOTE_BIT)?.includes(theirs & ~NOTE_BIT) ?? false);
}

/** Simplified script writes each group as one character. In the traditional they are different words. Model-made. */
const WORDS_APART = `
  后後 云雲 余餘 里裏 里裡 干乾幹 谷穀 斗鬥 几幾 丑醜 松鬆 面麵 征徵 范範 郁鬱 咸鹹 御禦 發髮 鍾鐘 系係繫 只隻 台臺 仆僕
  沈瀋 姜薑 制製 志誌 向嚮 復複 獲穫 适適 叶葉 丰豐 胡鬍 曲麯 辟闢 种種 极極 腊臘 宁寧 夸誇 術朮 岳嶽 冲衝 沖衝 筑築
  痒癢 愿願 胜勝 党黨 价價 坏壞 据據 涂塗 淀澱 蜡蠟 帘簾 卷捲 困睏 家傢 合閤`;
const APART = new Set(
  WORDS_APART.trim()
    .split(/\s+/)
    .flatMap((group) => [...group].flatMap((a, _, all) => all.flatMap((b) => (a === b ? [] : a + b)))),
);

/** Whether two characters that the model reads alike are different words in a traditional text. */
export const areWordsApart = (ours: string, theirs: string): boolean => APART.has(ours + theirs);

/** Whether a character is outside Unicode's common block, as most woodblock forms are. */
export const isRare = (code: number): boolean => code < 0x4e00 || code > 0x9fff;
