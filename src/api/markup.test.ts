// The real models, over the formats whose markup a mark or a fix could break.
import { expect, test } from 'vitest';
import { segment } from './index.ts';

test.each([
  ['markdown', 'ہم نے `جمع(الف,ب);` لکھا. اسے [تلاش](https://example.org/کتاب,قلم?a) سے کھولیں.'],
  ['xml', '<a b="الف,ب"><p>وہ گھر گیا&#46; پھر <i>واپس</i> آیا&#44; اور سو گیا.</p></a>'],
  ['wikitext', '{{سانچہ|الف,ب}}وہ [[لاہور,پنجاب]] گیا<ref>کتاب,ص</ref> اور سو گیا.'],
])('Urdu fixes in %s change only the prose', async (from, source) => {
  const { text } = await segment(source, { from, fix: true });
  expect(text).toBe(source.replace(/(?<=\p{sc=Arabic})\./gu, '۔'));
});

test.each([
  ['tei', '<p>§<persName>也先帖木兒</persName>§<lb/>§</p>'],
  ['markdown', '---\ntitle: 山水之記也\n---\n> **§**[也先帖木兒]§\n> [§](山水之記也)\n\n[也先帖木兒]: a'],
  ['wikitext', '{{header|山水之記也}}§[[也先帖木兒]]§<ref>山水之記也</ref>§'],
])('Chinese in %s gets no mark in markup or in a name', async (from, form) => {
  const clauses = ['帝大怒乃遣', '討之賊聞兵至', '皆棄城而走'];
  const source = form.replaceAll('§', () => clauses.shift());
  const { text } = await segment(source, { from, marks: 'judou' });
  expect(text).not.toBe(source);
  expect(text.replaceAll('。', '')).toBe(source);
  expect(text).toContain('也先帖木兒');
  expect(text).not.toMatch(/山[水之記也]*。|。\*\*\[|。\]/);
});
