// 句讀 that a typist or a manuscript gives as a dot or a hook after each phrase.

/** The hook of bamboo and silk manuscripts. Unicode counts it as a Chinese character, but it is always a pause. */
export const HOOK = '\u{16FE2}';

const DOT = /[‧·・･•∙]/;
const DOTS = new RegExp(String.raw`(?<=\p{Script=Han})${DOT.source}(?![^《〈》〉]{0,12}[》〉])`, 'gu');
const MODERN_MARKS = /[，。；？！]/g;
/** Phrases are no longer than this on average. */
const WIDEST_SPACING = 14;

export const isDot = (sign: string): boolean => DOT.test(sign);

/** Whether a text's dots close its phrases. Otherwise they part a name, or a title from its chapter. */
export function hasPhraseDots(text: string): boolean {
  if (!DOT.test(text)) return false;
  const dots = text.match(DOTS)?.length ?? 0;
  const least = isDot(text.slice(-1)) ? 1 : 3;
  const others = text.match(MODERN_MARKS)?.length ?? 0;
  return dots >= Math.max(least, 3 * others, text.length / WIDEST_SPACING);
}
