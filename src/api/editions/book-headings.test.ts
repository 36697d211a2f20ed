// Habits of woodblocks that put false lines in a book's contents, or kept true ones out.
import { expect, it } from 'vitest';
import { FULL, kanripo, outline } from './editions.test-support.ts';

const set = (indent, text) => '\u3000'.repeat(indent) + text;
const hanging = [FULL, set(1, FULL.slice(1)), set(1, FULL.slice(1)), set(1, '其民富也')];
const piece = (title) => [set(3, title), FULL, FULL, '則獻於官也'];
const headings = async (columns) =>
  (await outline(kanripo(...columns)))
    .filter((block) => block.startsWith('heading'))
    .map((block) => block.slice(9));

it.each([
  [
    'a chapter with its commentator',
    ['山經東山第一\u3000某甲集解', FULL, FULL, '山經西山第二\u3000某甲集解', FULL, FULL],
    ['山經東山第一\u3000某甲集解', '山經西山第二\u3000某甲集解'],
  ],
  [
    'the end of a hanging paragraph',
    [...hanging, ...hanging, ...hanging, FULL, set(1, '圖象列傳述其女'), ...hanging],
    [],
  ],
  [
    'a title cut before its number',
    ['欽定四庫全書', set(1, '山水志卷'), '十上', FULL, FULL, FULL],
    ['山水志卷十上'],
  ],
  ['a commentator under a title', ['山經註卷之一', set(4, '山陽某甲註'), FULL, FULL, FULL], ['山經註卷之一']],
  [
    'a title of two columns',
    [
      ...piece('登山'),
      ...piece('臨水'),
      set(3, '宋中送客時張大夫貶東州使人召客歸山'),
      set(4, '遂有此作'),
      FULL,
      FULL,
      '也',
      ...piece('望月'),
    ],
    ['登山', '臨水', '宋中送客時張大夫貶東州使人召客歸山遂有此作', '望月'],
  ],
])('finds the headings around %s', async (_, columns, expected) => {
  expect(await headings(columns)).toEqual(expected);
});
