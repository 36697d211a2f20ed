import type { Characters } from '../../../src/chinese/input/characters.ts';
import { foldText } from '../../../src/chinese/input/fold.ts';
import { applyEdits } from '../../../src/text/finding.ts';
import type { Name, NameKind } from '../../../src/text/mark.ts';
import { firstIndex } from '../../../src/text/span.ts';

/** A name in brackets around the characters `first` to `last`, both included. */
export interface WrittenName {
  readonly first: number;
  readonly last: number;
  readonly kind?: NameKind;
}

const BRACKETED = /⟦[^⟦⟧⟪⟫]+⟧|⟪[^⟦⟧⟪⟫]+⟫/g;

/** No set labels dynasties and reigns apart from places, so they are told by their wording. */
const DYNASTY = /^[大皇前后东西南北]?[夏商殷汉隋唐元明清辽金]$|^[前后东西南北][周魏晋宋齐]$/;
const RULER = /[公王帝侯宗祖后君主子]$/;
const YEAR = /^(元|[一二三四五六七八九十廿]*)年|^[甲乙丙丁戊己庚辛壬癸][子丑寅卯辰巳午未申酉戌亥]/;

function isEra(name: string, after: string): boolean {
  return DYNASTY.test(name) || (name.length === 2 && !RULER.test(name) && YEAR.test(after));
}

export function writtenNames({ text, count, starts }: Characters, hasKinds = true): WrittenName[] {
  const indexFrom = (offset: number): number => firstIndex(count, (index) => starts[index] >= offset);
  return Array.from(text.matchAll(BRACKETED), ({ 0: bracketed, index }): WrittenName => {
    const end = index + bracketed.length;
    const range = { first: indexFrom(index), last: indexFrom(end) - 1 };
    if (hasKinds && bracketed.startsWith('⟦')) return { ...range, kind: 'person' };
    if (isEra(foldText(bracketed.slice(1, -1)), text.slice(end, end + 4))) return { ...range, kind: 'other' };
    return hasKinds ? { ...range, kind: 'place' } : range;
  }).filter(({ first, last }) => first <= last);
}

export function withoutNames(text: string): string {
  return text.replace(/[⟦⟧⟪⟫]/g, '');
}

export function withNames(text: string, names: readonly Name[]): string {
  const edits = names.map(({ from, to, kind }) => {
    const [opening, closing] = kind === 'person' ? '⟦⟧' : '⟪⟫';
    return { from, to, replacement: opening + text.slice(from, to) + closing };
  });
  return applyEdits(text, edits);
}
