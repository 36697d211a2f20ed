import { expect, it } from 'vitest';
import { stopsIn } from './stops.ts';

function stopsOf(source, parts = {}) {
  const spans = (texts = []) =>
    texts.map((text) => ({ from: source.indexOf(text), to: source.indexOf(text) + text.length }));
  const outline = {
    markup: spans(parts.markup),
    notes: spans(parts.notes),
    atoms: spans(parts.atoms),
    ends: [],
  };
  return stopsIn(source, outline, { from: 0, to: source.length }).map(
    ({ from, to, inNote }) => (inNote ? '*' : '') + source.slice(from, to),
  );
}

it('never stops inside a character', () => {
  expect(stopsOf('山𠀀⿰木目葛\u{E0100}&KR1393;水', { atoms: ['&KR1393;'] })).toEqual([
    '山',
    '𠀀',
    '⿰木目',
    '葛\u{E0100}',
    '&KR1393;',
    '水',
  ]);
});

it('passes over markup and line ends, and knows a note', () => {
  expect(stopsOf('山¶\r\n<pb:1a>水(音)木', { markup: ['¶', '<pb:1a>', '(', ')'], notes: ['音'] })).toEqual([
    '山',
    '水',
    '*音',
    '木',
  ]);
});

it('keeps closing marks with their character or word', () => {
  expect(stopsOf('曰：「善。」去')).toEqual(['曰：', '善。」', '去']);
  expect(stopsOf('وہ آیا ۔ پھر گیا؟')).toEqual(['وہ', 'آیا ۔', 'پھر', 'گیا؟']);
});

it('tells an Urdu closing quote from an opening one by where it stands, not by its shape', () => {
  expect(stopsOf('کہا ”وہ آیا“۔ پھر ’’گیا‘‘، اور "لوٹا"')).toEqual([
    'کہا',
    'وہ',
    'آیا“۔',
    'پھر',
    'گیا‘‘،',
    'اور',
    'لوٹا"',
  ]);
  expect(stopsOf('曰“善”去')).toEqual(['曰', '善”', '去']);
});
