// Text that a book has lost: how the model reads it, and how the edition shows it.
import type { Lacuna } from '../text/passage.ts';
import { chineseNumber } from './numerals.ts';
import { UNKNOWN_CHARACTER } from './read/layout-builder.ts';

/** A longer loss is given in words. */
const MOST_BOXES = 40;
const UNITS = { char: '字', line: '行', page: '頁' };

const isBoxed = (lacuna: Lacuna): lacuna is Required<Lacuna> =>
  lacuna.unit === 'char' && lacuna.quantity !== undefined && lacuna.quantity <= MOST_BOXES;

export const lacunaReading = (lacuna: Lacuna): string =>
  UNKNOWN_CHARACTER.repeat(isBoxed(lacuna) ? lacuna.quantity : 1);

/** A box for each lost character, or else the size of the loss in an editor's brackets. */
export function lacunaText(lacuna: Lacuna): string {
  if (isBoxed(lacuna)) return lacunaReading(lacuna);
  const { quantity, unit } = lacuna;
  return `〔闕${quantity === undefined ? '若干' : chineseNumber(quantity)}${UNITS[unit]}〕`;
}

/** The words of a note that only says that something is lost. */
export const LOSS_WORDS =
  /(?:原[本文書]?)?(?:[以此]?[上下]|中)?[闕阙缺](?:文|[一二三四五六七八九十百數数]*[字行句])?/;
const ONLY_LOSS = new RegExp(`^(?:${UNKNOWN_CHARACTER}+|${LOSS_WORDS.source})$`);

/** Whether these are only boxes, or the words of such a note. */
export const isLoss = (words: string): boolean => ONLY_LOSS.test(words);
