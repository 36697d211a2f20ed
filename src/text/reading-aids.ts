// What is written beside Chinese characters to help a reader say them. It is hidden from the model, and a mark follows it.

/** The marks that give a Japanese reader the order of words: as characters, or in the brackets of typed editions. */
export const ORDER_MARK = String.raw`[\u3190-\u319F]|[\[［][＃#]?(?:[一上甲天]?レ|[一二三四上中下甲乙丙丁天地人])[\]］]`;

/** Kana and hangul. */
export const SYLLABLE = String.raw`[\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Hangul}ーｰﾞﾟ]`;

const SOUND = '[二三四五]合|引|[轉转彈弹卷]舌|鼻[音聲声]?|半音';
const TONE =
  '[平上去入輕轻重長长短急]|[聲声呼]|[下準准]同|同[上前]|下皆?[同]|[一二三四五六七八九十百廿卅〇]{1,5}[句遍]?';
const SPELLING = String.raw`\p{Script=Han}{2}[反切]|音\p{Script=Han}`;
const PART = `(?:${SOUND}|${TONE}|${SPELLING})`;
const GLOSS = new RegExp(`^${PART}(?:[、，,\\s]?${PART}){0,5}$`, 'u');
const SURE_GLOSS = new RegExp(`[二三四五]合|^引|引$|舌|^[一二三四五六七八九十百廿卅〇]+句?$`);
const DHARANI = /[(（>|][二三]\/?合/;

/** Whether a text has transcribed Sanskrit, in which even a note on a sound or a tone is only a gloss. */
export const hasDharani = (source: string): boolean => DHARANI.test(source);

/** Whether small type only says how a syllable is sounded, as 二合 and 引 do, or numbers a phrase. */
export function isGloss(text: string, amidDharani: boolean): boolean {
  if (text.length > 24) return false;
  const joined = text.replace('/', '');
  return (amidDharani || SURE_GLOSS.test(joined)) && GLOSS.test(joined);
}
