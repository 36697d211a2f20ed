import { foldWord } from './fold.ts';

/** Closed classes of words, folded. */
const wordSet = (words: string): ReadonlySet<string> => new Set(words.trim().split(/\s+/).map(foldWord));

/** The English letters as Urdu spells them in initials, and Urdu's own. */
export const LETTER_NAMES = wordSet(`
  اے بی سی ڈی ای ایف جی ایچ اچ آئی جے کے ایل ایم این او پی کیو آر ایس ٹی یو وی ڈبلیو ایکس وائی زیڈ زی الف`);

/** Letter names that are also words with which a sentence can end: came, drank, yes, like, TV. */
export const AMBIGUOUS_LETTER_NAMES = wordSet('آئی پی جی سی وی کے');

export const ABBREVIATIONS = wordSet(`
  مسٹر مسز مس میسرز ڈاکٹر پروفیسر پروف سینٹ جونیئر سینیئر جنرل لیفٹیننٹ کیپٹن ریورنڈ ریپبلکن سینیٹر نمبر لمیٹڈ انکارپوریٹڈ کارپ
  انک رض رح صلعم
  mr mrs ms dr prof st jr sr no vol pp ed eds op cit ibid etc vs inc ltd co corp ph al rs`);

/** Words that cannot open a sentence: postpositions and the like, which lean on what came before. */
export const DEPENDENT_WORDS = wordSet(`
  کا کی کے کو نے سے تک والا والی والے جیسا جیسی وغیرہ نامی بھی ہی ہے ہیں تھا تھی تھے گا گی گے کہ کہہ کہتے کہنے کہتا کہتی`);

/** میں and پر are also "I" and "but". */
export const POSTPOSITIONS = wordSet('کا کی کے کو نے سے میں پر تک');

/** Words that often carry a sentence on, though they can open one. */
export const LINKING_WORDS = wordSet('اور یا لیکن مگر بلکہ تو جو جس جن جسے جنہیں یعنی کیونکہ تاکہ پر میں');

export const CONJUNCTIONS = wordSet('اور یا');

export const CONTRAST_WORDS = wordSet('لیکن مگر تاہم البتہ');

/** Words before which an editor is as content with a comma as with a full stop. */
export const CONNECTIVES = wordSet(
  'اور یا لیکن مگر بلکہ ورنہ تاہم البتہ چنانچہ لہٰذا پھر یعنی مثلاً جبکہ کیونکہ تب تبھی',
);

/** Words whose clause waits for another to complete it. */
export const AWAITING_WORDS = wordSet('اگر اگرچہ جب جو جس جن جسے جہاں جتنا جتنی جتنے چونکہ چاہے خواہ');

/** Words with which the second clause takes up such a first, as in جو …، وہ …. */
export const RESUMING_WORDS = wordSet('تو وہ وہی یہ اس اسی اسے ان انہیں وہاں ویسے اتنا اتنی اتنے');

/** Words that open a clause which leans on the one before. */
export const RELATIVE_WORDS = wordSet('جو جس جن جسے جنہیں جنھیں جہاں جب جبکہ جیسے جیسا حالانکہ');

/** The words that follow اس or اسی in "therefore" and "thus". */
export const CONSEQUENCE_WORDS = wordSet('لیے لئے طرح وجہ');

export const SUBJECT_PRONOUNS = wordSet('میں ہم تم آپ وہ یہ اس ان انہوں انھوں');

/** Words with which a news report says whose words follow. */
export const ATTRIBUTING_WORDS = wordSet('کہا بتایا کہنا مطابق');

/** Words with which a clause is finished. */
export const FINITE_VERBS = wordSet(`
  ہے ہیں ہوں ہو تھا تھی تھے تھیں گا گی گے ہوگا ہوگی ہونگے ہوا ہوئی ہوئے ہوئیں گیا گئی گئے گئیں دیا دیے دیں دی لیا لی
  کیا کیں آیا آئے آئیں رہا رہی رہے رہیں لگا لگی لگے چاہیے نہیں کریں کرو کیجیے دیجیے جائے جائیں جاؤ آؤ سکتا سکتی سکتے`);

/** Verbs that close a reporting clause, as in ”…“ اس نے پوچھا۔ */
export const SPEECH_VERBS = wordSet(`
  کہا پوچھا بولا بولی بولے بولیں بتایا فرمایا سوچا پکارا چلایا چلائی چلائے چیخا چیخی چیخے بڑبڑایا بڑبڑائی گرجا دھاڑا
  غرایا سمجھایا ٹوکا ڈانٹا جواب سوال دریافت استفسار سرگوشی آواز کہنے کہتے کہتا کہتی بول لکھا
  گرجی دھاڑی غرائی منمنایا منمنائی ہکلایا ہکلائی گڑگڑایا گڑگڑائی سسکی چیخ چلا پکار پوچھنے`);

export const QUESTION_WORDS = wordSet(
  'کیوں کیسے کیسا کیسی کہاں کدھر کب کون کونسا کونسی کس کسے کن کتنا کتنی کتنے کیونکر',
);

/** Words that may stand before the کیا that opens a question. */
export const CLAUSE_OPENERS = wordSet('تو اور لیکن مگر');

/** Words with which an opening کیا exclaims and does not ask. */
export const EXCLAIMS_AFTER_KYA = wordSet('ہی خوب مجال عجب کمال زبردست شاندار');

/** Words after which a question word no longer asks, as in نہ جانے وہ کہاں ہے. */
export const SUBORDINATORS = wordSet('کہ جو جس جن جانے نجانے معلوم پتا پتہ چاہے خواہ');

/** Words of a sentence that may ask with no question word. */
export const TONE_WORDS = wordSet('آپ تم تمہیں نہیں نا پوچھا پوچھی سوال سوچتا سوچتی سوچا');

/** Words that report a question with نہیں, and words that do so with جانے. */
export const KNOWING_WORDS = wordSet('معلوم پتا پتہ خبر واضح جانتا جانتی جانتے');
export const BEFORE_WHO_KNOWS = wordSet('نہ نا خدا اللہ');

/** Words that call to someone or exclaim, without making a sentence. */
export const CALLS = wordSet(`
  اے ارے او اوئے ابے اجی یا واہ ہائے اف اوہ آہ اوہو کاش خیر اچھا جی ہاں بس افسوس شاباش خبردار سبحان ماشاءاللہ توبہ
  جناب حضور صاحب صاحبو صاحبہ حضرات مکرمی محترم قارئین کرام دوستو بھائیو بہنو لوگو والو بچو ساتھیو عزیزو حضرت
  بھائی بھئی بیٹا بیٹی بیٹے امی اماں ابا ابو بابا باجی آپا میاں یار دوست سر سرکار خدایا اللہ مولا رب پروردگار`);

/** Those of them that the name of whoever is called must follow. */
export const CALL_OPENERS = wordSet('اے یا او ارے');

/** Names of God, which call only after one of those. */
export const DIVINE_NAMES = wordSet('اللہ رب مولا');

/** Ranks and offices, or their last words, which stand before a name. */
export const TITLES = wordSet(`
  ڈاکٹر پروفیسر مولانا مولوی مفتی علامہ حافظ قاری حاجی حضرت حضور نبی جناب محترم محترمہ بیگم مسٹر مسز سید سیدہ صاحبزادہ پیر امام
  نواب راجہ سردار شہزادہ جسٹس جج جنرل کرنل میجر کیپٹن بریگیڈیئر انسپکٹر انجینئر بیرسٹر سینیٹر صدر وزیر وزیراعظم اعظم اعلیٰ
  وزیراعلیٰ گورنر میئر سپیکر اسپیکر چیئرمین چیئرپرسن سیکرٹری سیکریٹری کمشنر ڈائریکٹر چانسلر سفیر ترجمان سربراہ رہنما رہنماء
  راہنما رکن پارلیمان پارلیمنٹ اسمبلی خارجہ داخلہ خزانہ اطلاعات کپتان کوچ اداکار اداکارہ گلوکار گلوکارہ صحافی`);

/** Words that a name seldom ends with, and words that it seldom starts with. */
export const NAME_OPENERS = wordSet('محمد عبد ابو ابن بن بنت میاں مرزا خواجہ میر غلام');
export const NAME_ENDINGS = wordSet(`
  خان خاں شاہ سنگھ کمار الدین الحق اللہ الرحمن الرحمان صاحب صاحبہ بی بانو خاتون بن ابن قریشی صدیقی فاروقی عباسی
  ہاشمی انصاری رضوی نقوی زیدی بھٹو زرداری پور آباد نگر گڑھ`);

export const ARABIC_WORDS = wordSet(`
  فی من علی الی عن ما لا لم لن قد ثم الا الذی الذین ھذا ذلک کان قال انما لہ لکم علیکم وما ولا`);

/** Words that open, and words that close, the verbless sentences of a notice: "Place: …", "… forbidden". */
export const NOTICE_OPENERS = wordSet(`
  مقام بمقام بتاریخ بروز بوقت اوقات داخلہ فیس رابطہ صدارت منجانب المشتہر میزبان مہمان تنخواہ صفحات ناشر کرایہ`);
export const NOTICE_ENDINGS = wordSet(`
  منع ممنوع مفت لازمی ملتوی منسوخ دستیاب درکار محدود شکریہ مبارک آمدید معذرت حافظ بخیر`);

/** Kinds of work, which stand before their titles. */
export const WORKS = wordSet(
  'کتاب نظم غزل مضمون مقالہ کالم ناول افسانہ کہانی ڈراما ڈرامہ فلم گیت گانا پروگرام',
);

export const SECTION_WORDS = wordSet('باب فصل دفعہ شق حصہ جدول شکل سبق سوال مشق ضمیمہ');

/** Words that a narrative has and a headline does without. */
export const NARRATIVE_WORDS = wordSet(`
  ہم تم آپ وہ یہ اس ان انہوں اسے انہیں مجھے ہمیں تمہیں میرا میری میرے ہمارا ہماری ہمارے اپنا اپنی اپنے
  پھر آخر مگر لیکن اب تب اچانک کل ہے ہیں ہوں تھا تھی تھے تھیں`);

export const COMMON_URDU_WORDS = wordSet('کا کی کے کو نے سے میں اور یہ وہ اس کہ بھی کیا کر تو');

export const isLetterName = (key: string): boolean =>
  LETTER_NAMES.has(key) || (key.length < 3 && /^\p{L}$/u.test(key));
