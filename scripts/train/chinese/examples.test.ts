import { expect, test } from 'vitest';
import { readCharacters } from '../../../src/chinese/characters.ts';
import { HEADS } from '../../../src/chinese/heads.ts';
import { targetsOf } from './examples.ts';

function columns(text, edition) {
  const targets = [
    ...targetsOf(readCharacters(text), { style: 'modern', quotes: true, titles: true, ...edition }),
  ];
  const column = (head) =>
    targets.filter((_, at) => at % HEADS.length === head).map((target) => (target < 0 ? '.' : target));
  return Object.fromEntries(HEADS.map(({ name }, head) => [name, column(head).join('')]));
}

test('every head gets its targets from the marks', () => {
  expect(columns('師曰：「《山海志》云『遠』乎？」')).toEqual({
    tag: '04011234',
    mark: '.4.....5',
    quoteStart: '00100010',
    quoteEnd: '00000021',
    quoteDepth: '00111121',
    title: '00123000',
  });
});

test('what an edition does not mark is no evidence', () => {
  expect(columns('師曰。遠矣。', { style: 'judou', quotes: false, titles: false })).toMatchObject({
    tag: '0404',
    mark: '....',
    quoteStart: '....',
    title: '....',
  });
  expect(columns('師曰：「遠矣。')).toMatchObject({ quoteEnd: '....', title: '0000' });
});
