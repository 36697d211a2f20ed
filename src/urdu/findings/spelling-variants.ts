// The ways in which Urdu spells one word differently. They are rules of the script, and need no dictionary.
import { remembering } from '../input/remembering.ts';

const setOf = (words: string): ReadonlySet<string> => new Set(words.trim().split(/\s+/));

/** The stems of common nouns that are written with a final ہ or ا. */
const ENDING_EITHER_WAY = [
  ...setOf(`
    پت لاپت کمر معم پیس مہین ڈرام دھماک دھوک دھچک بھروس تماش تقاض ماجر گھونسل ٹھکان پسین تحاش سمجھوت کلیج ڈھانچ
    امریک افریق بنگل ڈھاک`),
];

/** Applied in order, they give all the spellings of a word one key. */
const RULES: readonly (readonly [RegExp, string])[] = [
  // After a stop, ھ makes another sound and so another word: بہار and بھار. Elsewhere it does not: انہیں and انھیں.
  [/(?<![بپتٹجچدڈڑکگ])ھ(?!$)|(?<=^من)ھ/g, 'ہ'],
  // Two words that are typed as one: کیلئے, کیونکہ.
  [/ے(?=.)/g, 'ی'],
  [/ں(?=.)/g, 'ن'],
  // لیے and لئے. After a vowel the ending tells a request from a past tense: آئیے and آئے.
  [/(?<=[^اآو])(?:ئیے|یئے|ئے)$/, 'یے'],
  [/(?<=[اآو])یئے$/, 'ئیے'],
  [/(?<=^چاہ)(?:ئیں|یئں|یئیں|ئییں)$/, 'ییں'],
  // آئندہ and آیندہ, آزمائش and آزمایش.
  [/(?<=[اآ])ئ(?=ش|ند)/, 'ی'],
  // ؤ typed as two letters: گائوں, اکائونٹ.
  [/ئو/g, 'ؤ'],
  [/(?<=^گ)ذ(?=ر|ار|شت)|(?<=پ)ذ(?=یر)/, 'ز'],
  [/^ا(?=سٹ...|سپ(?!ورٹ$)...|سکول|سکیم|سکرین|سکالر|سکواڈ|سکور|سمگل|سمارٹ)/, ''],
  // These three tell words apart too (علماً and علما, علیٰ and علی, گلہ and گلا), so they hold only for the words named.
  [/(?<=^(?:فور|مثل|تقریب|یقین|عموم|خصوص|قطع|نسبت|وقت|فوقت|فرد))(?:ا\u064B|\u064Bا)$/, 'ا'],
  [/(?<=(?:اعل|^ادن|^تعال|^دعو|^فتو|^تقو|^عیس|^یحی|^مصطف|^مرتض)ی)\u0670$/, ''],
  [new RegExp(`(?<=^(?:${ENDING_EITHER_WAY.join('|')}))ہ$`), 'ا'],
];

const keyOfWord = remembering((word) =>
  RULES.reduce((key, [pattern, replacement]) => key.replace(pattern, replacement), word),
);

/** The key of a phrase that goes on with another word. */
export const keyWith = (key: string, word: string): string =>
  key.replace(/ے$/, 'ی').replace(/ں$/, 'ن') + keyOfWord(word);

/** What the spellings of a word have in common, whether it is typed whole or in parts. */
export const spellingKey = (spelling: string): string =>
  spelling.includes(' ') ? spelling.split(' ').reduce(keyWith, '') : keyOfWord(spelling);

/** Short words that are written both apart from a word and as part of it. */
const PREFIXES = setOf('بے غیر دل');
const FUTURE_ENDINGS = setOf('گا گی گے');
const COMPOUNDS = setOf(`
  کے+لیے اس+لیے جب+کہ کیوں+کہ چوں+کہ حالاں+کہ تا+کہ بل+کہ چناں+چہ کیوں+کر کون+سا کون+سی کون+سے اس+کا اس+کی اس+کے اس+کو
  ان+کا ان+کی ان+کے ان+کو جس+کا جس+کی جس+کے جن+کا جن+کی جن+کے آپ+کا آپ+کی آپ+کے آپ+کو ان+شا ان+شاء`);
/** Between these and a neighbour, a missing space is a slip of typing and no way of spelling. */
const GRAMMAR_WORDS = setOf(`
  اور میں ہیں تھا تھی تھے تھیں نہیں بھی کیا گیا گیے گئی دیا دیے لیا لیے رہا رہی رہے ہوا ہوئی ہوئے ہوں ایک پھر مگر لیکن اگر
  اپنا اپنی اپنے کوئی کچھ بہت بعد ساتھ والا والی والے کرتا کرتی کرتے کرنا کرنے ہوتا ہوتی ہوتے ہونا ہونے جاتا جاتی جاتے جانا
  جانے جائے سکتا سکتی سکتے چکا چکی چکے لگا لگی لگے دیتا دیتی دیتے دیں لیں کہا`);

/** Whether two words are one when their space is left out. Many only look so, as کی سے looks like کیسے. */
export function areOneWord(first: string, second: string): boolean {
  const [head, tail] = [keyOfWord(first), keyOfWord(second)];
  if (COMPOUNDS.has(`${head}+${tail}`)) return true;
  // لے گی looks like لیگی, of the League.
  if (FUTURE_ENDINGS.has(tail)) return /^ہو$|.[ےں]$/.test(head) && head !== 'لے';
  if (GRAMMAR_WORDS.has(head) || GRAMMAR_WORDS.has(tail)) return false;
  return tail.length >= 3 && (head.length >= 3 || PREFIXES.has(head));
}
