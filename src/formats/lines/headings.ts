import type { Language } from '../../text/language.ts';
import { countLetters } from './scanner.ts';

const NUMBER = '[〇一二三四五六七八九十百千廿卅\\d]+';
const JUAN = new RegExp(`[卷巻](?:第|之)?(?:${NUMBER}[上中下]?|[上中下首末])|第${NUMBER}[卷巻]`);
const NUMBERED = new RegExp(
  `(?:${JUAN.source})終?$|^(?:${JUAN.source})\\s|第${NUMBER}[篇章回品節节]?[上中下]?$|^第${NUMBER}[篇章回品節节]|^[欽钦]定四[庫库]全[書书]`,
);
/** A quick test, since every line of a book is asked. */
const MAY_BE_NUMBERED = /[卷巻第庫库]/;
const BYLINE = /撰$|(?:\s|奉[詔诏敕]).*[著譯译注註編编述輯辑纂校疏集]$|(?:沙[門门]|三藏).*[譯译述集]$/;
const NAMES_A_WORK = /[記记傳传序論论賦赋表篇紀纪志經经銘铭說说説書书疏歌品章詩诗頌颂贊赞解辨跋錄录碑]$/;
/** Marks and words that belong to sentences, not to titles. */
const SENTENCE_SIGN = /[，。；：？！,;?!曰云也矣乎焉哉耳]/;

/** Whether a text is short, and has nothing of a sentence about it. */
export function isLabel(text: string, longest: number): boolean {
  return (
    text.length <= 4 * longest &&
    !SENTENCE_SIGN.test(text) &&
    countLetters(text.replace(/\s/g, '')) <= longest
  );
}

/** Whether a list item or table cell is a few words, not sentences. */
export function isMereEntry(text: string, language: Language): boolean {
  return language === 'lzh' ? isLabel(text, 8) : text.length <= 100 && !/[۔؟]/.test(text);
}

/** 卷三, 學而第一 and the like, which are headings wherever they stand. */
export function isNumberedHeading(text: string): boolean {
  return MAY_BE_NUMBERED.test(text) && isLabel(text, 24) && NUMBERED.test(text);
}

/** A numbered heading, a byline, or a name that ends as the names of works do. */
export function isWordedAsHeading(text: string): boolean {
  return (
    isNumberedHeading(text) ||
    (isLabel(text, 20) && BYLINE.test(text)) ||
    (isLabel(text, 8) && NAMES_A_WORK.test(text))
  );
}

export function namesJuan(text: string): boolean {
  return isLabel(text, 24) && JUAN.test(text);
}
