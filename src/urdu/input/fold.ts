/** Vowel marks, hamza above or high, tatweel, invisible controls, and the spaces inside a ligature such as ﷺ. */
const UNREAD = /[\p{M}\p{Cf}\u0640\u0674\s]/gu;

const LETTERS: Readonly<Record<string, string>> = {
  ي: 'ی',
  ى: 'ی',
  ك: 'ک',
  // Arabic keyboards and PDFs give ه for both ہ and ھ, so all of them read alike.
  ه: 'ہ',
  ھ: 'ہ',
  ة: 'ہ',
  ۃ: 'ہ',
  ە: 'ہ',
};
const VARIANT = new RegExp(`[${Object.keys(LETTERS).join('')}]`, 'g');

/** A word with Urdu's letters for those that other keyboards put in their place. */
export const inUrduLetters = (word: string): string => word.replace(VARIANT, (letter) => LETTERS[letter]);

/** One spelling for all the ways a word is typed. Every digit reads as 0. Only the models see it. */
export function foldWord(word: string): string {
  // Normalising sorts a run of marks, in quadratic time, so they go first; it then sets free a few more.
  return inUrduLetters(word.replace(UNREAD, '').normalize('NFKD').replace(UNREAD, ''))
    .replace(/ے(?=\p{L})/gu, 'ی')
    .replace(/\p{Nd}/gu, '0')
    .toLowerCase();
}
