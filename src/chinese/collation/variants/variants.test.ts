import fc from 'fast-check';
import { expect, test } from 'vitest';
import { seededRandom } from '../../../network/random.ts';
import { withVariants } from '../variants.test-support.ts';
import { apparatusCsv, collateCopies, coverage, shareOut, type Copy } from './index.ts';
import { applied, bare, plant } from './planted.test-support.ts';

const copy = (source, format: Copy['format'] = 'plain'): Copy => ({ source, format });
const kanripo = (source) => copy(source, 'kanripo');
const variantsOf = (base, witness, options?) =>
  collateCopies([kanripo(base)], [kanripo(witness)], options)[0];
const shown = (base, witness, options?) =>
  variantsOf(base, witness, options).map(
    ({ from, to, reads, kind }) => `${kind} ${base.slice(from, to)}>${reads}`,
  );

function prose(seed, length, alphabet = 2000) {
  const random = seededRandom(seed);
  return Array.from({ length }, () => String.fromCharCode(0x5000 + Math.floor(random() * alphabet))).join('');
}
const inParts = (text, size) => text.match(new RegExp(`.{1,${size}}`, 'g'));

const TEXT = '晉太元中武陵人捕魚為業緣溪行忘路之遠近忽逢桃花林夾岸數百步中無雜樹芳草鮮美落英繽紛';
const put = (old, now) => TEXT.replace(old, now);

test.each([
  ['punctuation', TEXT, put('業', '業。'), []],
  ['another character', TEXT, put('業', '生'), ['substitution 業>生']],
  ['more at the start and less at the end', TEXT, `昔${TEXT.slice(0, -1)}`, ['addition >昔', 'omission 紛>']],
  ['another script', TEXT, put('魚為', '鱼为'), ['form 魚>鱼', 'form 為>为']],
  ['a woodblock form', put('捕', '𥆳'), put('捕', '督'), ['form 𥆳>督']],
  [
    'words that only the simplified script confuses',
    put('忽', '後'),
    put('忽', '后'),
    ['substitution 後>后'],
  ],
  ['a code that the tables give', put('捕', '&KR0038;'), put('捕', '國'), []],
  [
    'a range over a page',
    put('為業', '為¶\n<pb:a_1b>¶\n業'),
    put('為業', ''),
    ['omission 為¶\n<pb:a_1b>¶\n業>'],
  ],
  ['a note in two columns', put('業', '業(郡名/也)'), put('業', '業(縣/名也)'), ['substitution 郡>縣']],
  [
    'a change beside a note that it lacks',
    put('業', '業(郡名/也)'),
    put('業', '生'),
    ['substitution 業>生', 'omission 郡名/也>'],
  ],
  ['a note run into the text', put('業', '業(郡名/也)'), put('業', '業郡名也'), []],
  [
    'small type that cannot be cut',
    put('業', '業(臣某/)'),
    put('業', '業臣光'),
    ['substitution (臣某/)>臣光'],
  ],
  ['its own titles', TEXT, `** 欽定四庫全書\n** 桃源記卷一\n${TEXT}`, []],
  ['a note of loss, as the base has', put('業', '(闕)'), put('業', '(原缺/)'), []],
  ['a note of loss for a word', TEXT, put('業', '(闕)'), []],
  ['a note of loss for a note', put('業', '業(郡名/也)'), put('業', '業(闕/)'), []],
  ['boxes for a note of loss', put('為業', '(闕)'), put('為業', '□□'), []],
  ['a box for a word', TEXT, put('業', '□'), []],
  ['a box for a blank', put('業', '　'), put('業', '□'), []],
  ['another kind of box', put('業', '■'), put('業', '□'), []],
  ['blanks', TEXT, put('業', '業　　　　　　'), []],
  ['a described character', TEXT, put('業', '⿰木業'), ['substitution 業>⿰木業']],
  ['闕 as a word', TEXT, put('業', '闕'), ['substitution 業>闕']],
  ['闕 in a longer note', put('業', '業(城/名)'), put('業', '業(闕/名)'), ['substitution 城>闕']],
  ['nothing in common', TEXT, prose(1, 40), []],
])('a witness with %s', (_, base, witness, expected) => {
  expect(shown(base, witness)).toEqual(expected);
});

test('a pair that the scholar names is a form, either way round', () => {
  expect(shown(TEXT, put('業', '生'), { forms: [['生', '業']] })).toEqual(['form 業>生']);
});

test('a lost character is offered, with the words around it', () => {
  expect(variantsOf(put('業', '□'), TEXT)).toEqual([
    {
      from: 10,
      to: 11,
      reads: '業',
      kind: 'substitution',
      lost: true,
      before: TEXT.slice(0, 10),
      after: TEXT.slice(11, 21),
    },
  ]);
});

test.each(['(闕)', '(闕/)', '(缺)', '(原闕/)', '(原/闕)', '(闕二/字)', '（下缺）', '〔闕文〕'])(
  'the note %s gives way whole to what the witness has',
  (note) => {
    for (const reads of ['業', '為業緣'])
      for (const format of ['kanripo', 'plain'] as const) {
        if (format === 'plain' && note.includes('/')) continue;
        const from = TEXT.indexOf(reads);
        expect(collateCopies([copy(put(reads, note), format)], [copy(TEXT)])[0]).toMatchObject([
          { from, to: from + note.length, reads, kind: 'substitution', lost: true },
        ]);
      }
  },
);

test('applying every variant gives the witness, except that the base stands where the witness has lost the text', () => {
  const losses = fc.constantFrom('□', '□□□', '■', '(闕)', '(原/缺)');
  fc.assert(
    fc.property(fc.nat(), fc.integer({ min: 30, max: 200 }), fc.nat(5), losses, (seed, at, length, loss) => {
      const base = prose(seed, 300);
      const whole = `${base.slice(0, 10)}業${base.slice(11)}`;
      const variants = variantsOf(base, whole.slice(0, at) + loss + whole.slice(at + length));
      expect(applied(base, variants)).toBe(whole);
    }),
    { numRuns: 40, seed: 1 },
  );
});

test('an addition stands on its own side of a note’s edge', () => {
  const base = put('業', '業(郡名/也)');
  const edited = (witness) => applied(base, variantsOf(base, put('業', witness)));
  expect(edited('業(古郡/名也)')).toContain('業(古郡名/也)');
  expect(edited('業(郡名/也矣)')).toContain('也矣)緣');
  expect(edited('業(郡名/也)乃')).toContain('也)乃緣');
});

test('a lost page is one addition, with its commentary', () => {
  const [first, second] = [prose(1, 100), prose(2, 113)];
  const base = put('業', '業¶\n# page missing\n');
  const [variant, ...others] = variantsOf(base, put('業', `業${first}(郡名/也矣)${second}`));
  expect(others).toEqual([]);
  expect(variant).toMatchObject({ kind: 'addition', from: 11, to: 11, reads: `${first}郡名也矣${second}` });
  expect(variant.notesInReads).toEqual([{ from: 100, to: 104 }]);
  expect(base.slice(variant.fills?.from, variant.fills?.to)).toBe('# page missing');
});

test('a near move is one variant, and a distant one has two halves that name each other', () => {
  expect(variantsOf(TEXT, put('桃花', '花桃'))).toMatchObject([{ reads: '花桃', moved: true }]);
  const [start, moved, middle, end] = [200, 60, 900, 200].map((length, seed) => prose(seed + 1, length));
  expect(variantsOf(start + moved + middle + end, start + middle + moved + end)).toMatchObject([
    { kind: 'omission', from: 200, to: 260, moved: true, otherPlace: 1160 },
    { kind: 'addition', from: 1160, reads: moved, moved: true, otherPlace: 200 },
  ]);
});

test('a long omission among formulae is one variant', () => {
  const text = inParts(prose(1, 120, 12), 2)
    .map((term) => `${term}清淨故一切智智清淨何以故若${term}清淨若一切智智清淨無二無別`)
    .join('');
  for (let from = 300; from < 1500; from += 97)
    expect(variantsOf(text, text.slice(0, from) + text.slice(from + 200))).toMatchObject([
      { kind: 'omission' },
    ]);
});

test('applying every variant to the base gives a witness that has lost nothing, however each is divided', () => {
  // The smallest alphabet makes every short phrase recur.
  const books = [
    fc.nat(),
    fc.constantFrom(8, 2000),
    fc.integer({ min: 1200, max: 5000 }),
    fc.integer({ min: 700, max: 5000 }),
  ] as const;
  fc.assert(
    fc.property(...books, (seed, alphabet, ourSize, theirSize) => {
      const random = seededRandom(seed);
      const text = prose(seed, ourSize * 3, alphabet);
      const theirs = withVariants(
        plant(text, prose(seed + 1, 999, alphabet), random, 1500).witness,
        0.03,
        random,
      );
      const [base, witness] = [inParts(text, ourSize), inParts(theirs, theirSize)].map((juan) =>
        juan.map((each) => copy(inParts(each, 20).join('\n'))),
      );
      const variants = collateCopies(base, witness);
      expect(bare(base.map(({ source }, juan) => applied(source, variants[juan])).join(''))).toBe(theirs);
      for (const own of variants)
        expect(own.every(({ from }, at) => from >= (own[at - 1]?.to ?? 0))).toBe(true);
      expect(shareOut(base, witness).map((share, juan) => collateCopies([base[juan]], share)[0])).toEqual(
        variants,
      );
    }),
    { numRuns: 12 },
  );
});

test('a witness in one TEI file is shared out with its notes, in whatever order it has the juan', () => {
  const [one, two] = [1, 2].map((seed) => prose(seed, 600));
  const base = [kanripo(`${one}(郡名/也)`), kanripo(two)];
  const witness = [
    copy(
      `<TEI><text><body><p>${two}</p><p>${one}<note place="inline">縣名也</note></p></body></text></TEI>`,
      'tei',
    ),
  ];
  expect(shareOut(base, witness).map(([{ source }]) => bare(source))).toEqual([`${one}縣名也`, two]);
  expect(collateCopies(base, witness)).toMatchObject([[{ reads: '縣' }], []]);
});

test('what only one side has of a book is no variant, but counts against coverage', () => {
  const [preface, one, two] = [1, 2, 3].map((seed) => copy(prose(seed, 500)));
  expect(collateCopies([one, two], [preface, one])).toEqual([[], []]);
  expect(coverage([one, two], [preface, one])).toBe(0.5);
});

test('the table leaves out forms, and holds no formula', () => {
  const witnesses = [{ siglum: '=1+1', variants: variantsOf(TEXT, put('魚為業', '鱼為生')) }];
  expect(
    apparatusCsv([{ name: '卷一', base: kanripo(TEXT), witnesses }])
      .split('\r\n')
      .slice(1),
  ).toEqual([`卷一,10,11,${TEXT.slice(0, 10)},業,${TEXT.slice(11, 21)},"'=1+1",生,substitution,`, '']);
});
