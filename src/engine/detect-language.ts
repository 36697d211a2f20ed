import type { Language } from '../text/language.ts';
import { ORDER_MARK } from '../text/reading-aids.ts';
import { neighbourOf } from '../urdu/input/identify.ts';

const count = (text: string, pattern: RegExp): number => text.match(pattern)?.length ?? 0;

/** A Chinese character or a kana says about as much as this many letters. */
const LETTERS_PER_CHARACTER = 3;
/** Below this share of the text, a script is only being quoted. */
const LEAST_SHARE = 0.15;

/** The language of `text`, which holds no markup. Other languages in Urdu's script are neither. */
export function detectLanguage(text: string): Language | undefined {
  const han = count(text, /\p{Script=Han}/gu);
  const syllables = count(text, /[\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Hangul}]/gu);
  const arabic = count(text, /(?=\p{L})\p{Script=Arabic}/gu);
  const total = count(text, /\p{L}/gu) + (LETTERS_PER_CHARACTER - 1) * (han + syllables);
  // Japanese and Korean use Chinese characters too, but as the lesser part, and with no order marks.
  const chinese =
    syllables > han && !new RegExp(ORDER_MARK, 'u').test(text) ? 0 : LETTERS_PER_CHARACTER * han;
  const urdu = arabic > 0 && neighbourOf(text) === undefined ? arabic : 0;
  if (Math.max(chinese, urdu) <= LEAST_SHARE * total) return undefined;
  return chinese >= urdu ? 'lzh' : 'ur';
}
