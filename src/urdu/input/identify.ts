import { inUrduLetters } from './fold.ts';

/** Languages in Urdu's script that are not Urdu: Persian, Arabic, Pashto, Sindhi, Kurdish and Uyghur. */
export type Neighbour = 'fa' | 'ar' | 'ps' | 'sd' | 'ku' | 'ug';

interface Signs {
  /** Found in a word as it is typed. */
  readonly spelling: RegExp;
  /** Common words that Urdu does not borrow or, for Urdu, that the others lack. */
  readonly words: ReadonlySet<string>;
}

/** The models' folding would not do: it makes Urdu's ان of Persian's آن and Arabic's إن. */
const wordSet = (words: string): ReadonlySet<string> => new Set(inUrduLetters(words).trim().split(/\s+/));

/** The first that fits has the word's vote. The first four lead, since they use some of Urdu's own letters. */
const SIGNS: Readonly<Record<Neighbour | 'ur', Signs>> = {
  ug: { spelling: /[ۇۈۋڭ]|ە.*ى|ى.*ە./, words: wordSet('بىر بىلەن مەن سىز ئەمەس ئىدى') },
  ku: { spelling: /[ڕڵێۆڤ]/, words: wordSet('ئەو ئەم ئەمە لەگەل دەکات') },
  ps: { spelling: /[ټډړږښګڼځڅېۍ]/, words: wordSet('هغه دغه لپاره زما ستا کوي نشته') },
  sd: { spelling: /[ٻڄڃڇڊڌڍڏڙڦڪڳڱڻٺٽٿڀ۾۽]/, words: wordSet('آهي توهان منهنجو منهنجي ناهي هئا') },
  ur: {
    spelling: /[ٹڈڑںے]|[بپتجچدکگ]ھ/,
    words: wordSet(`
      کا کی کو اور یہ وہ اس بھی کیا کر تھا تھی گا گی ہوگا ہوگی گیا گئی دیا لیا رہی ایک آپ اپنا اپنی جب کوئی کچھ
      بہت آئی کرنا کرو جو جس ہوتا ہوتی ہوئی کرتا کرتی لگا لگی پھر`),
  },
  fa: {
    spelling: /^ن?م[یي]\u200C|\u200Cها[یي]?$/,
    words: wordSet(`
      است را از به این آن در با برای می نمی شد شده بود نیست هست هستم هستند هستید شود کرد کرده کند کنم کنید کنند
      دارد دارم دارند داشت باشد گفت رفت آمد های شما او ما یک خیلی چه کجا چرا امروز خواهد اند نیز باید`),
  },
  ar: {
    spelling: /^[وبف]?ال\p{L}{3}|[ةأإ]/u,
    words: wordSet(`
      في من على إلى عن لا لم لن قد ثم الذي التي هذا هذه ذلك كان كانت وكان قال إن إنما هي هل مع له لها وما ولا`),
  },
};
/** These borrow ے or ھ, but Urdu does not quote them. */
const BORROWERS: readonly Neighbour[] = ['ps', 'sd', 'ku', 'ug'];
const LANGUAGES = Object.keys(SIGNS) as (keyof typeof SIGNS)[];

/** Longer runs are no words, and are not worth normalising. */
const WORD = /(?:(?=\p{L})\p{Script=Arabic}|[۾۽])(?:(?=\p{L})\p{Script=Arabic}|[\p{M}\u0640\u200C]){0,40}/gu;

/** Only an Urdu keyboard has these. */
const URDU_KEYS = /[ہۂۃھ۔]/;
const NOT_ARABIC = /[ہۂۃھ۔کیپچگ]/;

/** Urdu quotes Arabic and Persian at length, while they never quote Urdu. So a lesser share of the votes is enough. */
const URDU_WEIGHT = 4;

/** The language that a word's spelling speaks for, if any. */
export function languageOfWord(typed: string): Neighbour | 'ur' | undefined {
  const word = typed.normalize('NFKC').replace(/[\p{M}\u0640]/gu, '');
  const key = inUrduLetters(word);
  return LANGUAGES.find((each) => SIGNS[each].spelling.test(word) || SIGNS[each].words.has(key));
}

/** The language of a text in Urdu's script, if its words show that it is not Urdu. */
export function neighbourOf(text: string): Neighbour | undefined {
  // Most Urdu shows itself in these two letters alone.
  const isPlainlyUrdu = (text.match(/[ےں]/g)?.length ?? 0) > text.length / 40;
  if (isPlainlyUrdu && !BORROWERS.some((each) => SIGNS[each].spelling.test(text))) return undefined;
  const votes = { ur: 0, fa: 0, ar: 0, ps: 0, sd: 0, ku: 0, ug: 0 };
  for (const word of text.match(WORD) ?? []) {
    const fits = languageOfWord(word);
    if (fits) votes[fits]++;
  }
  const { ur, ...others } = votes;
  const best = (Object.keys(others) as Neighbour[]).reduce((a, b) => (others[b] > others[a] ? b : a));
  const weight = BORROWERS.includes(best) ? 1 : URDU_WEIGHT;
  // One borrowed word or name is no proof, in a text with letters that its language would not be typed with.
  const benefitOfDoubt = Number((best === 'ar' ? NOT_ARABIC : URDU_KEYS).test(text));
  return votes[best] > weight * ur + benefitOfDoubt ? best : undefined;
}
