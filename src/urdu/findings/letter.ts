// Arabic's ي ك ه ة and Kazakh's ٸ ٶ in Urdu words. They look alike on the page, but break searching, sorting and Nastaliq's joins.
import type { Finding } from '../../text/finding.ts';
import { foldWord } from '../input/fold.ts';
import { partsOf } from '../input/glued-words.ts';
import { languageOfWord } from '../input/identify.ts';
import type { Reading } from '../input/reading.ts';
import type { Vocabulary } from '../model/vocabulary.ts';

/** A folded word with ھ where it is most often so spelt, and the share of its uses that are. */
export type Spelling = readonly [spelt: string, share: number];

/** By folded word, for each word of the vocabulary that is ever spelt with ھ. */
export type Spellings = ReadonlyMap<string, Spelling>;

export const spellingsOf = (list: readonly Spelling[]): Spellings =>
  new Map(list.map((spelling) => [spelling[0].replaceAll('ھ', 'ہ'), spelling]));

/** Under a hamza, ي is Urdu's own ئ. */
const ARABIC_LETTER = /[ىكهةٸٶ]|ي(?!\u0654)/;
const URDU_FORMS: Readonly<Record<string, string>> = { ى: 'ی', ي: 'ی', ك: 'ک', ة: 'ۃ', ٸ: 'ئ', ٶ: 'ؤ' };
/** Every letter that folds to ہ. */
export const HEH = /[هہھةۃەۂۀ]/g;
const ASPIRATE = /(?<=[بپتٹجچدڈڑکگ])ہ(?!$)/g;

/** ه stands for both ہ and ھ, which can make two words: کہا and کھا. Below this share, a person must choose. */
const SURE = 0.95;
/** In an unknown word, ه after such a consonant is only guessed to be ھ. */
const UNKNOWN_ASPIRATE = 0.6;

/** Arabic blessings, which the vocabulary knows from their Urdu spellings. */
const BLESSINGS = new Set('صلی اللہ علیہ وسلم رضی عنہ عنہا عنہم تعالی رحمہ بسم'.split(' '));
const COMMON = 2000;
/** What a change of language costs between two words, and where punctuation stands. */
const SWITCH = { plain: 2, marked: 0.6 };

/** Log odds, roughly, that a word is Urdu rather than Arabic or Persian. */
function urduEvidence(typed: string, key: string, vocabulary: Vocabulary): number {
  const language = typed.length > 40 ? undefined : languageOfWord(typed);
  if (language === 'ur') return 5;
  if (language || (typed.match(/[\u064B-\u0652]/g)?.length ?? 0) > 1) return -2;
  if (BLESSINGS.has(key)) return ARABIC_LETTER.test(typed) ? -2 : 0;
  const rank = vocabulary.get(key);
  return Number(/[یکہھ]/.test(typed)) / 2 + (rank === undefined ? -0.5 : rank < COMMON ? 1 : 0.2);
}

/** Which words lie in Urdu. Quotations come in runs, so the words are read together, in the cheapest way. */
function inUrdu({ text, words }: Reading, vocabulary: Vocabulary): boolean[] {
  // How much better the words so far are read if the last is Urdu.
  let lead = SWITCH.marked;
  const steps = words.map(({ from, to, key, kind }, index) => {
    const isPlain = index > 0 && text.slice(words[index - 1].to, from).trim() === '';
    const cost = isPlain ? SWITCH.plain : SWITCH.marked;
    const before = lead;
    lead =
      Math.max(-cost, Math.min(cost, lead)) +
      (kind === 'urdu' ? urduEvidence(text.slice(from, to), key, vocabulary) : 0);
    return { before, cost };
  });
  const result = words.map(() => lead >= 0);
  for (let index = words.length - 1; index > 0; index--) {
    const { before, cost } = steps[index];
    result[index - 1] = Math.abs(before) > cost ? before > 0 : result[index];
  }
  return result;
}

function spellingOf(key: string, vocabulary: Vocabulary, spellings: Spellings): Spelling {
  const known = spellings.get(key);
  // After any other letter both are spellings of one word: انہوں and انھوں.
  if (known) return /[بپتٹجچدڈڑکگ]ہ/.test(key) ? known : [known[0], 1];
  if (vocabulary.has(key)) return [key, 1];
  const guess = key.replace(ASPIRATE, 'ھ');
  return [guess, guess === key ? 1 : UNKNOWN_ASPIRATE];
}

function respelt(typed: string, vocabulary: Vocabulary, spellings: Spellings): Spelling {
  const word = typed.replace(/[ىكةٸٶ]|ي(?!\u0654)/g, (letter) => URDU_FORMS[letter]);
  if (!word.includes('ه')) return [word, 1];
  const parts = partsOf(foldWord(word), vocabulary).map((key) => spellingOf(key, vocabulary, spellings));
  const hehs = parts.flatMap(([spelt]) => spelt.match(HEH) ?? []);
  let next = 0;
  const spelt = word.replace(HEH, (letter) => {
    const wanted = hehs[next++] ?? 'ہ';
    return letter === 'ه' ? wanted : letter;
  });
  return [spelt, Math.min(...parts.map(([, share]) => share))];
}

export function letterFindings(reading: Reading, vocabulary: Vocabulary, spellings: Spellings): Finding[] {
  const { text, words } = reading;
  if (!ARABIC_LETTER.test(text)) return [];
  const isUrdu = inUrdu(reading, vocabulary);
  return words.flatMap(({ from, to, kind }, index): Finding[] => {
    const typed = text.slice(from, to);
    if (kind !== 'urdu' || !isUrdu[index] || !ARABIC_LETTER.test(typed)) return [];
    const [replacement, share] = respelt(typed, vocabulary, spellings);
    // The letter is wrong whichever is right, so even the least sure choice is shown.
    return [
      { kind: 'letter', from, to, replacement, confidence: Math.max(share, 0.5), isRoutine: share >= SURE },
    ];
  });
}
