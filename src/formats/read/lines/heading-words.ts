import { countLetters } from './scanner.ts';

const NUMBER = '[〇一二三四五六七八九十百千廿卅\\d]+';
const JUAN = new RegExp(`[卷巻](?:第|之)?(?:${NUMBER}(?:之?[上中下])?|[上中下首末])|第${NUMBER}[卷巻]`);
const NUMBERED = new RegExp(
  [
    `(?:${JUAN.source})終?$`,
    `^(?:${JUAN.source})\\s`,
    // The juan, and then its chapter or its contents.
    `^.{0,14}[卷巻][第之]${NUMBER}.{0,10}$`,
    `^\\S{2,14}(?:${JUAN.source})\\s\\S{2,8}$`,
    `[卷巻][第之]?${NUMBER}.*(?:第${NUMBER}|凡?${NUMBER}[章首篇則则條条]$)`,
    `^.{0,16}第${NUMBER}[篇章回品節节]?[上中下]?(?:\\s?凡${NUMBER}[章節节])?$`,
    `^第${NUMBER}[篇章回品節节]`,
    '^[欽钦]定四[庫库]全[書书]',
  ].join('|'),
);
/** A title as it would be with the usual forms, and with a likely character for one that is lost. */
function regularised(text: string): string {
  return text
    .replace(/[巻㢧]/g, '卷')
    .replace(
      /苐|(?<=卷)[弟□](?=[一二三四五六七八九十廿卄卅])|弟(?=[一二三四五六七八九十廿卄卅]{1,4}卷$)/g,
      '第',
    )
    .replace(/(?<=^[^□]{2,14})□(?=第[一二三四五六七八九十]+[上中下]?$)/, '卷')
    .replace(/卄|(?<=卷[第之][一二三四五六七八九十]{0,3})□/g, '廿');
}

/** A chapter is named by its first words, which may be any: 雍也第六, 堯曰第二十. */
const CHAPTER = new RegExp(`^\\p{Script=Han}{2,4}篇?第${NUMBER}$`, 'u');
/** A chapter's title with its commentator's name after it: 論語學而第一 何晏集解. */
const CREDITED_CHAPTER = new RegExp(`^\\S{2,8}[第苐]${NUMBER}\\s+\\S{2,5}(?:集[解觧]|章句|[注註疏箋])$`);
export const isCreditedChapter = (text: string): boolean => CREDITED_CHAPTER.test(text);

/** A quick test, since every line of a book is asked. */
const MAY_BE_NUMBERED = /[卷巻㢧第苐庫库]/;

const DYNASTY =
  '[東东西南北前後后劉刘]?(?:[周秦漢汉魏吳吴晉晋宋齊齐梁陳陈隋唐遼辽金元明清]|[戰战三國国][國国朝]|春秋|先秦|五代)[代朝]?';
const WORK_DONE = '[撰著譯译注註編编述輯辑纂校疏集箋笺]';
const BYLINE = new RegExp(
  [
    '撰$',
    '^[總总][纂校]官|吉日[謹谨][誌志識识記记]$',
    `(?:\\s|奉[詔诏敕勅]).*${WORK_DONE}$`,
    '(?:沙[門门]|三藏).*[譯译述集]$',
    `^${DYNASTY}.{2,9}(?:[著譯译注註編编輯辑纂疏箋笺]|校[刊正訂订])$`,
    `^${DYNASTY}.{2,17}(?:集[解注註]|[音正][義义]|索[隱隐]|章句)$`,
    `^(?:${DYNASTY}[\\s·・‧]+|[[［(（〔]${DYNASTY}[\\]］)）〕]\\s?)\\S{2,4}$`,
  ].join('|'),
);
const CREDIT = /^(?:作者|[書书]名|朝代|出[處处]|[來来]源|[譯译編编]者)[:：][^，。]{1,20}$/;
const OFFICES =
  /大夫|[學学]士|侍[郎中讀读講讲御]|尚[書书]|御史|[將将護护][軍军]|柱[國国]|[開开][國国府]|食[邑實实]|[賜赐][紫緋绯進进]|[魚鱼]袋|都尉|刺史|太[子守傅保師师常]|翰林|[國国]子|祭酒|博士|[員员]外|郎中|中[書书丞]|[諫谏][議议]|制[誥诰]|[僕仆]射|三[司藏]|提[舉举督]|[修國国][撰史]|[朝奉承宣通][散奉議议直德請请]|同?平章|[節节]度|[光銀银金][祿禄青紫]|沙[門门]|[兼充判權权行守臣]/g;
const SIGNED = new RegExp(
  `(?:${WORK_DONE}|[敕勅旨][修定]|[編编纂監监重]修|校[刊正訂订勘]|(?<![尚中祕秘])[書书]丹?|[篆題题][額额蓋盖]|[進进]呈?|上)$`,
);

const NAMES_A_WORK = /[記记傳传序論论賦赋表篇紀纪志經经銘铭說说説書书疏歌品章詩诗頌颂贊赞解辨跋錄录碑]$/;
/** Marks and words that belong to sentences, not to titles. */
const SENTENCE_SIGN = /[，。；：？！,;?!曰云也矣乎焉哉耳]/;
/** How the entries of annals and the closing words of essays go: with a date, a conjunction or a verb of record. */
const ENTRY = new RegExp(
  [
    `^(?:[春夏秋冬]王?)?[閏闰]?(?:正|${NUMBER}有?[一二]?)月.{0,8}(?<![記记序賦赋歌詩诗作])$`,
    '年[春夏秋冬]|^[甲乙丙丁戊己庚辛壬癸][子丑寅卯辰巳午未申酉戌亥].{0,8}(?<![記记序賦赋歌詩诗作])$',
    '^(?:[乃遂因故]...|皆..|是[為为歲岁]|[於于]是|[謹谨])|[為为]之|以[記记誌志]',
    '[卒薨崩]$|...之$|即位$|大[赦水旱雩饑饥]$|地震$|[伐侵弒弑葬].{1,3}$',
  ].join('|'),
);

/** Whether a text is short, and has nothing of a sentence about it. */
export function isLabel(text: string, longest: number): boolean {
  return (
    text.length <= 4 * longest &&
    !SENTENCE_SIGN.test(text) &&
    countLetters(text.replace(/\s/g, '')) <= longest
  );
}

/** Whether a text could be a title: it is a label, and not worded as a short entry is. */
export function mayBeTitle(text: string, longest: number): boolean {
  return isLabel(text, longest) && !ENTRY.test(text);
}

export function isTitleOrLabel(text: string): boolean {
  return isLabel(text, 8) || isNumberedHeading(text) || (mayBeTitle(text, 20) && NAMES_A_WORK.test(text));
}

/** 卷三, 學而第一 and the like, which are headings wherever they stand. */
export function isNumberedHeading(written: string): boolean {
  if (written.length > 200 || !MAY_BE_NUMBERED.test(written)) return false;
  const text = regularised(written);
  return (
    CHAPTER.test(text) ||
    isCreditedChapter(text) ||
    (isLabel(text.replace(/雍也|[堯尧]曰/, ''), 30) && NUMBERED.test(text))
  );
}

/** Whether a text is a string of offices and honours, with no more than a name and a place or two among them. */
export function listsOffices(text: string): boolean {
  if (text.length < 12 || !isLabel(text, 120)) return false;
  const offices = text.match(OFFICES) ?? [];
  return offices.length >= 3 && offices.join('').length >= 0.3 * text.length;
}

/** A byline that gives all its author's offices, and may fill a line or more. */
export function isLongByline(text: string): boolean {
  return SIGNED.test(text.slice(-2)) && listsOffices(text);
}

/** A gazetteer's entry, which begins with the name of a county. */
export const opensWithHeadword = (text: string): boolean =>
  /^\S{1,3}[縣县](?![志記记考圖图表傳传])/u.test(text) && !isNumberedHeading(text);

/** Counties or commanderies of which a gazetteer gives only the names. */
export const isHeadwordsAlone = (text: string): boolean => /^(?:\S{1,3}[縣县郡](?:\s+|$))+$/u.test(text);

/** A title that its typist has flagged, as with ◎. An entry has ○ instead. */
export function isFlaggedTitle(text: string): boolean {
  if (text.startsWith('◎')) return text.length <= 40 && !/[，。]/.test(text);
  return (/^[●◆◇△▲★☆]/.test(text) && mayBeTitle(text, 12)) || /^《[^《》]{1,30}》$/.test(text);
}

/** A numbered heading, a byline, or a name that ends as the names of works do. */
export function isWordedAsHeading(text: string): boolean {
  return (
    isNumberedHeading(text) ||
    CREDIT.test(text) ||
    (isLabel(text, 20) && BYLINE.test(text)) ||
    (mayBeTitle(text, 8) && NAMES_A_WORK.test(text))
  );
}

/** Whether a heading says who wrote, translated or edited the work. */
export function isByline(text: string): boolean {
  if (CREDIT.test(text)) return !/^[書书]名/.test(text);
  return !isNumberedHeading(text) && (BYLINE.test(text) || listsOffices(text));
}

/** The juan that a heading names, such as 卷第一. */
export function juanNamed(text: string): string | undefined {
  return isLabel(text, 30) ? JUAN.exec(regularised(text))?.[0] : undefined;
}

export const namesJuan = (text: string): boolean => juanNamed(text) !== undefined;

/** As a running head gives it: 卷十中 for 華陽國志卷苐十中. */
export const shortJuanName = (text: string): string | undefined =>
  juanNamed(text)?.replace(/^卷[第之]/, '卷');
