import { expect, it } from 'vitest';
import { buildIndex, search } from './search.ts';

const found = (source, query, markup) =>
  search(buildIndex(source, markup), query).map(({ from, to }) => source.slice(from, to));

it('ignores marks, line wraps and markup, in the text and in the query', () => {
  expect(found('山高，水長<pb:1a>\r\n月小', '高水。长月', [{ from: 5, to: 12 }])).toEqual([
    '高，水長<pb:1a>\r\n月',
  ]);
});

it('ignores variant forms', () => {
  expect(found('明德與明徳', '明德')).toEqual(['明德', '明徳']);
  expect(found('𩔖葛\u{E0100}', '类葛')).toEqual(['𩔖葛\u{E0100}']);
  expect(found('یہ كِتاب ہے', 'کتاب')).toEqual(['كِتاب']);
  expect(found('ﷲ', 'اللہ')).toEqual(['ﷲ']);
});

it('tells digits apart, and finds nothing for marks alone', () => {
  expect(found('12 اور 34', '34')).toEqual(['34']);
  expect(found('山，水', '，')).toEqual([]);
});
