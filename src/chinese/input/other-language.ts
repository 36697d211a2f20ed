import { ORDER_MARK, SYLLABLE } from '../../text/reading-aids.ts';
import { STRAY } from '../../text/strays.ts';
import { NO_MARK, type Characters } from './characters.ts';

const count = (text: string, pattern: RegExp): number => text.match(pattern)?.length ?? 0;

const NOT_ONLY_HAN = /[^\P{L}\p{Script=Han}]/u;
/** Far quicker to look for, and most passages have none. */
const UNUSUAL = /[^\u3400-\u9fff，。、；：？！「」『』《》“”]/;
const STRAYS = new RegExp(STRAY, 'gu');
const SYLLABLES = new RegExp(SYLLABLE, 'gu');
const IS_KANBUN = new RegExp(ORDER_MARK, 'u');
const LETTERS = new RegExp(String.raw`(?!${SYLLABLE})[^\P{L}\p{Script=Han}]`, 'gu');

/** English, Urdu, Japanese or Korean that only quotes Chinese. */
function isForeign(whole: string, isMarked: boolean): boolean {
  if (!UNUSUAL.test(whole) || !NOT_ONLY_HAN.test(whole)) return false;
  const text = whole.replace(STRAYS, '');
  const han = count(text, /\p{Script=Han}/gu);
  const opensInLetters = text.search(LETTERS) === text.search(/\p{L}/u);
  const [letters, syllables] = [count(text, LETTERS), IS_KANBUN.test(text) ? 0 : count(text, SYLLABLES)];
  // Chinese that cites a long Sanskrit word has as many letters, but in few words.
  const words = count(text, /[^\P{L}\p{Script=Han}] [^\P{L}\p{Script=Han}]/gu) + 1;
  const isInLetters = opensInLetters ? letters >= han / 2 : letters >= 2 * han && words >= han / 2;
  return (letters >= 3 && isInLetters) || syllables > (isMarked ? 0.7 : 1.5) * han;
}

/** In the model's folded spelling. The vernacular of the 語錄 and the novels has next to none of them. */
const MODERN_WORDS = new RegExp(
  `它 因为 应该 认为 通过 进行 问题 发展 社会 经济 历史 文化 研究 表达 表示 表现 内容 重要 主要 关于 对于 由于 这种 学习
  学校 同学 学生 时间 今天 明天 昨天 星期 工作 意义 人们 情况 需要 能够 成为 具有 包括 描写 反映 时期 世纪 版本 注释
  翻译 译文 开始 发现 出现 过程 影响 著名 作品 感到 全文 本文 比喻 爸爸 根据 希望 介绍 提供 使用 帮助 了解 理解 基本
  特别 最后 并且 但是 而且 已经 可能 喜欢 国家 时代 古代 现代 选择 参考 读者 资料 方式 关系 一些 自己 知识 努力 的话`
    .split(/\s+/)
    .join('|'),
  'g',
);
const COLLOQUIAL = /[的了们这吗呢把很着是]/g;
/** This many characters are enough to tell. */
const SAMPLE = 160;
/** Modern prose scores from about 0.75, and all but one in fifty paragraphs of the old vernacular score less. */
const MODERN_SCORE = { marked: 0.75, bare: 0.85 };
/** Modern clauses are long, but a text with fewer marks than one to this many characters has not been punctuated. */
const WIDEST_SPACING = 45;

const WORDS = new Intl.Segmenter('zh', { granularity: 'word' });

/** The share of characters that are in words of two or more. A classical word is mostly one character. */
function compoundShare(text: string): number {
  let length = 0;
  for (const { segment } of WORDS.segment(text)) if (segment.length > 1) length += segment.length;
  return length / text.length;
}

function isModern({ codes, count: length }: Characters, marks: number): boolean {
  const text = String.fromCodePoint(...codes.subarray(0, SAMPLE).filter((code) => code <= 0xffff));
  const [words, particles] = [new Set(text.match(MODERN_WORDS)).size, count(text, COLLOQUIAL)];
  const scoresAsModern = (least: number): boolean =>
    text.length >= 10 && compoundShare(text) + (2 * particles) / text.length >= least;
  // Leaving a bare text unmarked is the worse mistake, so that takes more evidence.
  if (length > WIDEST_SPACING * marks)
    return words >= Math.max(2, text.length / 40) && scoresAsModern(MODERN_SCORE.bare);
  // A list of names or offices is all compounds too.
  if (words + particles === 0 && marks > length / 10) return false;
  return scoresAsModern(MODERN_SCORE.marked - 0.04 * Math.min(words, 3));
}

/** Whether a passage is modern Chinese or no Chinese at all, which the model was not taught to punctuate. */
export function isOtherLanguage(characters: Characters): boolean {
  let marks = 0;
  for (const mark of characters.marks) if (mark !== NO_MARK) marks++;
  return isForeign(characters.text, marks > 0) || isModern(characters, marks);
}
