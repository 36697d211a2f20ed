import fc from 'fast-check';
import { expect, test } from 'vitest';
import { seededRandom, shuffle } from '../../network/random.ts';
import { ANY_BREAK, UNSAID } from '../../text/references.ts';
import { PAUSE_MARKS } from '../../text/mark.ts';
import { readCharacters } from '../input/characters.ts';
import { collate } from './collate.ts';
import { readWitness } from './witness.ts';
import { withVariants } from './variants.test-support.ts';

const bare = (text) => text.replace(/\p{P}/gu, '');
const collated = (edition, ...ours) => collate(readWitness(edition), ours.map(readCharacters));

/** Our text with what is said of each gap: a mark, | for any break, and ? for nothing. */
function shown(edition, ours) {
  const [{ gaps }] = collated(edition, ours);
  const signs = { [UNSAID]: '?', [ANY_BREAK]: '|' };
  return [...ours]
    .map((character, index) => character + (signs[gaps[index]] ?? PAUSE_MARKS[gaps[index]] ?? ''))
    .join('');
}

function randomBook(seed, paragraphs, alphabet = 400) {
  const random = seededRandom(seed);
  const upTo = (count) => Math.floor(random() * count);
  const clause = () =>
    String.fromCodePoint(...Array.from({ length: 2 + upTo(6) }, () => 0x3400 + upTo(alphabet)));
  return Array.from(
    { length: paragraphs },
    () => `${Array.from({ length: 8 + upTo(20) }, clause).join('，')}。`,
  );
}

const OURS = '晉太元中武陵人捕魚為業緣溪行忘路之遠近忽逢桃花林夾岸數百步中無雜樹芳草鮮美落英繽紛';
const THEIRS =
  '晋太元中，武陵人捕鱼为业。缘溪行，忘路之远近。忽逢桃花林，夹岸数百步，中无杂树，芳草鲜美，落英缤纷。';
const MARKED =
  '晉太元中，武陵人捕魚為業。緣溪行，忘路之遠近。忽逢桃花林，夾岸數百步，中無雜樹，芳草鮮美，落英繽紛。';

test.each([
  ['another script', THEIRS, MARKED, []],
  ['a changed character at a mark', THEIRS.replace('业', '生'), MARKED, [['業', '生']]],
  ['a character more', THEIRS.replace('远近', '远近也'), MARKED, [['', '也']]],
  ['a character fewer', THEIRS.replace('路之', '路'), MARKED, [['之', '']]],
  [
    'a character fewer at a mark',
    THEIRS.replace('桃花林', '桃花'),
    MARKED.replace('花林，', '花?林?'),
    [['林', '']],
  ],
  ['a dot in a name', THEIRS.replace('武陵', '武·陵'), MARKED, []],
  ['a footnote’s number', THEIRS.replace('业。', '业[12]。'), MARKED, []],
  [
    'a commentary',
    THEIRS.replace('业。', '业。武陵郡名也，在今湖南常德一带，汉高帝置之，晋因而不改。'),
    MARKED,
    [],
  ],
  ['only circles', THEIRS.replaceAll('，', '。'), MARKED.replace(/[，。]/g, '|'), []],
  ['only spaces', THEIRS.replace(/[，。]/g, ' '), `${MARKED.replace(/[，。]/g, '|').slice(0, -1)}?`, []],
])('marks and variants come from an edition with %s', (_, edition, marked, variants) => {
  expect(shown(edition, OURS)).toBe(marked);
  expect(
    collated(edition, OURS)[0].variants.map(({ from, to, reads }) => [OURS.slice(from, to), reads]),
  ).toEqual(variants);
});

test('an edition says nothing where it has no marks, or lacks the text', () => {
  expect(shown(`${THEIRS.slice(0, 23)}\n${bare(THEIRS.slice(23))}`, OURS)).toBe(
    MARKED.slice(0, 23) + OURS.slice(19).replace(/./g, '$&?'),
  );
  expect(shown(THEIRS.slice(0, 23), OURS)).toBe(MARKED.slice(0, 23) + OURS.slice(19).replace(/./g, '$&?'));
});

test('a shared phrase is not a shared text', () => {
  const [edition, ours] = [1, 2].map((seed) => randomBook(seed, 20));
  ours[7] += edition[3].slice(5, 20);
  expect(collated(edition.join('\n'), ...ours.map(bare)).filter(Boolean)).toEqual([]);
});

test('whatever its order and its variants, nearly all that an edition says is right, and it says nearly all', () => {
  fc.assert(
    // The smaller alphabet makes every short phrase recur.
    fc.property(fc.nat(), fc.constantFrom(8, 400), (seed, alphabet) => {
      const book = randomBook(seed, 25, alphabet);
      const random = seededRandom(seed);
      const edition = withVariants(shuffle([...book], random).join('\n'), 0.05, random);
      const said = collated(edition, ...book.map(bare)).flatMap((own, index) => [
        ...(own?.gaps ??
          bare(book[index])
            .split('')
            .map(() => UNSAID)),
      ]);
      const truth = book.flatMap((paragraph) => [...readCharacters(paragraph).marks]);
      expect(said.filter((each) => each === UNSAID).length / truth.length).toBeLessThan(0.08);
      expect(
        said.filter((each, index) => each !== UNSAID && each !== truth[index]).length / truth.length,
      ).toBeLessThan(0.03);
    }),
    { numRuns: 10 },
  );
});
