import { expect, test } from 'vitest';
import { readCharacters } from '../../../src/chinese/input/characters.ts';
import { HEADS } from '../../../src/chinese/model/heads.ts';
import { targetsOf } from './targets.ts';

function columns(text, edition, isRunOn = false) {
  const targets = [
    ...targetsOf(readCharacters(text), {
      edition: { style: 'modern', quotes: true, titles: true, ...edition },
      isRunOn,
    }),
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
    name: '........',
    nameKind: '........',
    paragraphEnd: '........',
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

test('names get their places and kinds, and a reign or dynasty is told by its wording', () => {
  expect(columns('⟪唐⟫⟪永和⟫九年，⟦王之石⟧至⟪山陰⟫。', { names: true })).toMatchObject({
    name: '41300123013',
    nameKind: '222..000.11',
  });
});

test('a set of names teaches no marks, and one without kinds teaches no kinds', () => {
  expect(columns('⟦之石⟧曰：「遠。」', { style: 'unchecked', names: true, kinds: false })).toMatchObject({
    tag: '....',
    quoteStart: '....',
    name: '1300',
    nameKind: '....',
  });
});

test('paragraph ends are learnt at the breaks of text that is run on', () => {
  expect(columns('山高，水遠。\n木落。', {}, true).paragraphEnd).toBe('.0.1..');
});
