// The words that Caesura itself prints in a book. They follow the book's script, and not the language of the page.
import type { Edition } from '../edition.ts';
import type { IndexKind } from '../index/index-kinds.ts';

export interface Wording {
  readonly contents: string;
  readonly indexTitles: Record<IndexKind, string>;
  /** After a count of strokes. */
  readonly strokes: string;
  /** The group of names whose first character is not known. */
  readonly others: string;
  readonly see: string;
  /** After the editor's name. */
  readonly edited: string;
  /** The heading of a juan's notes, and what stands around the number of each. */
  readonly notes: string;
  readonly noteBrackets: string;
  /** The base text, as a witness. */
  readonly base: string;
}

export const WORDING: Record<Edition['tag'], Wording> = {
  'zh-Hant': {
    contents: '目錄',
    indexTitles: { person: '人名索引', place: '地名索引', title: '書名篇名索引' },
    strokes: '畫',
    others: '其他',
    see: '見',
    edited: '點校',
    notes: '校勘記',
    noteBrackets: '〔〕',
    base: '底本',
  },
  'zh-Hans': {
    contents: '目录',
    indexTitles: { person: '人名索引', place: '地名索引', title: '书名篇名索引' },
    strokes: '画',
    others: '其他',
    see: '见',
    edited: '点校',
    notes: '校勘记',
    noteBrackets: '〔〕',
    base: '底本',
  },
  ur: {
    contents: 'فہرست',
    indexTitles: { person: 'اشاریۂ اشخاص', place: 'اشاریۂ مقامات', title: 'اشاریۂ کتب' },
    strokes: '',
    others: 'دیگر',
    see: 'دیکھیے',
    edited: '(مرتب)',
    notes: 'حواشی',
    noteBrackets: '[]',
    base: 'بنیادی نسخہ',
  },
};

/** The lines under the title. An editor who has said what they did is not said to have punctuated as well. */
export function creditsOf(
  tag: Edition['tag'],
  { author, editor }: { author?: string; editor?: string },
): string[] {
  const saysWhat = /(?:[點点校標标][校點点注註釋释箋笺勘]|整理|\s[編编注註校輯辑著撰])$/.test(editor ?? '');
  const edited = editor && (saysWhat ? editor : `${editor}\u3000${WORDING[tag].edited}`);
  return [author, edited].filter((line): line is string => !!line);
}
