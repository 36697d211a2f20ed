import { expect, it } from 'vitest';
import { landmarkFinder } from './landmarks.ts';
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

it.each([
  ['12', '卷十二'],
  ['卷二', '卷二'],
  ['424b10', '0424b10'],
  ['X65n1289_p0424b01', '0424b01'],
  ['3a', '001-3a'],
  ['', '卷二'],
])('goes from %s to %s', (query, label) => {
  const labels = {
    line: ['0424b01', '0424b10', '0424b12'],
    page: ['001-13a', '001-3a'],
    juan: ['卷二', '卷十二'],
  };
  const landmarks = Object.entries(labels).flatMap(([kind, all]) =>
    all.map((each) => ({ kind, label: each, offset: 0 })),
  );
  expect(landmarkFinder(landmarks)(query)[0].label).toBe(label);
});
