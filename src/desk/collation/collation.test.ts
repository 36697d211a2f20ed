import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { collateCopies } from '../../chinese/collation/variants/index.ts';
import { baseEdits } from '../../text/base-text.ts';
import { applyEdits } from '../../text/finding.ts';
import { takeBack } from '../commands/emend.ts';
import { editing } from '../commands/text.ts';
import { lettersOf } from '../commands/respell.ts';
import { EMPTY_CONTENT } from '../content/content.ts';
import { applied, opened, settled, shown } from '../desk.test-support.ts';
import { cleanText } from '../shown/edition.ts';
import { apply } from '../transaction.ts';
import { unreadDesk } from '../unread.ts';
import { draftNote } from './draft.ts';
import { baseTextOf, placesOf } from './places.ts';
import { adopt, conjecture, ignore, keepAndNote, renameWitness } from './verdicts.ts';

const BASE =
  '江南有渡曰白沙水闊而流急渡口有舟子姓陳操舟四十年未嘗覆溺余問曰子何以知其不可也對曰吾少時從先人行舟';
const FIRST = BASE.replace('白沙', '黃沙').replace('覆溺', '覆溺焉').replace('余問曰', '余問');

const collated = (desk, witnesses, format = 'plain') => ({
  base: baseTextOf(desk),
  witnesses: Object.entries(witnesses).map(([siglum, source]) => ({
    siglum,
    variants: collateCopies([{ source: baseTextOf(desk), format }], [{ source, format: 'plain' }])[0],
  })),
});
const notesOf = (desk) => desk.decided.ofType('note').map(({ text }) => text);
const letters = (desk) => lettersOf(desk, { from: 0, to: desk.content.source.length });
const bare = (source, reading = {}) => unreadDesk({ ...EMPTY_CONTENT, source, reading, language: 'lzh' });
const laidOut = async (desk) => ({ ...(await unreadDesk(desk.content)), undoable: desk.undoable });
const spanOf = ({ content }, words) => ({
  from: content.source.indexOf(words),
  to: content.source.indexOf(words) + words.length,
});

/** Gives each variant the verdict, from the first on, with the text read afresh between them. */
async function judged(desk, found, verdict) {
  for (let place, id = 0; (place = placesOf(desk, found).find((each) => !each.verdict)); id++) {
    expect(id).toBeLessThan(50);
    desk = await laidOut(apply(desk, verdict(desk, place, `note ${id}`)));
  }
  return desk;
}
const adoptFirst = (desk, place, id) => adopt(desk, place, place.readings[0], id);

describe('a verdict drafts the customary words', () => {
  it('for adopting', async () => {
    const start = await bare(BASE);
    const desk = await judged(start, collated(start, { 甲本: FIRST }), adoptFirst);
    expect(desk.content.source).toBe(FIRST);
    expect(notesOf(desk)).toEqual([
      '「黃」原作「白」，據甲本改。',
      '「焉」字原脱，據甲本補。',
      '「問」下原衍「曰」字，據甲本删。',
    ]);
  });

  it('for keeping the base, and none for ignoring', async () => {
    const start = await bare(BASE);
    const found = collated(start, { 甲本: FIRST });
    const desk = await judged(start, found, keepAndNote);
    expect(desk.content.source).toBe(BASE);
    expect(notesOf(desk)).toEqual([
      '「白」，甲本作「黃」。',
      '「溺」下，甲本有「焉」字。',
      '「曰」字，甲本無。',
    ]);
    expect(notesOf(await judged(start, found, ignore))).toEqual([]);
  });

  it('for several witnesses, under the sigla that they come to have', async () => {
    const start = await bare(BASE);
    const [yellow, gold] = ['黃', '金'].map((each) => BASE.replace('白', each));
    const desk = await judged(start, collated(start, { 甲本: yellow, 黃: yellow, 丙本: gold }), adoptFirst);
    expect(notesOf(desk)).toEqual(['「黃」原作「白」，據甲本、黃改。丙本作「金」。']);
    expect(notesOf(apply(desk, renameWitness(desk, '黃', '宋本')))).toEqual([
      '「黃」原作「白」，據甲本、宋本改。丙本作「金」。',
    ]);
  });

  it('for a long passage, and in a simplified text', () => {
    const lemma = { base: '', after: '也', quotes: 'curly', isSimplified: true };
    expect(draftNote(lemma, { reads: `無據${BASE.slice(0, 19)}`, sigla: ['甲本'] }, [])).toBe(
      '“無據江南”至“舟子姓陳”二十一字原脱，据甲本补。',
    );
  });
});

it('a lost page is supplied in place of its notice, with its commentary', async () => {
  const [before, lost, after] = [
    BASE.slice(0, 20),
    '天地玄黃宇宙洪荒(日月盈昃)辰宿列張寒來暑往',
    BASE.slice(20, 40),
  ];
  const page = (number) => `<pb:KR9z0001_X_001-${number}a>¶\n`;
  const source = `${page(1)}${before}¶\n${page(2)}# page missing\n${page(3)}${after}¶\n`;
  const start = await bare(source, { format: 'kanripo' });
  const witness = { source: `${page(1)}${before}¶\n${lost}¶\n${after}¶\n`, format: 'kanripo' };
  const [variants] = collateCopies([{ source, format: 'kanripo' }], [witness]);
  const desk = await judged(start, { base: source, witnesses: [{ siglum: '甲本', variants }] }, adoptFirst);
  expect(cleanText(desk, { from: 0, to: desk.content.source.length }).trim()).toBe(
    before + lost.replace('(', '（').replace(')', '）') + after,
  );
  expect(notesOf(desk)).toEqual(['「天地玄黃」至「寒來暑往」二十字原闕，據甲本補。']);
  expect(baseTextOf(desk)).toBe(source);
});

it.each(['(闕)', '(原/闕)'])('what supplies %s is main text', async (note) => {
  const source = `<pb:KR9z0001_X_001-1a>¶\n${BASE.replace('沙', note).replace(/.{25}/, '$&¶\n')}¶\n`;
  const start = await bare(source, { format: 'kanripo' });
  const desk = await judged(start, collated(start, { 甲本: BASE }, 'kanripo'), adoptFirst);
  expect(desk.content.source).toContain('曰白沙水');
  expect(notesOf(desk)).toEqual(['「沙」字原闕，據甲本補。']);
  expect(baseTextOf(desk)).toBe(source);
});

it('a later verdict names every witness in one note, and keeps the scholar’s own words', async () => {
  const start = await bare(BASE);
  const [yellow, gold] = ['黃', '金'].map((each) => BASE.replace('白', each));
  let desk = await judged(start, collated(start, { 甲本: yellow }), keepAndNote);
  const [note] = desk.decided.ofType('note');
  desk = apply(desk, { make: [{ ...note, text: `${note.text}按：未詳。` }] });
  desk = await judged(desk, collated(start, { 甲本: yellow, 乙本: yellow }), (own, place) =>
    keepAndNote(own, place, 'second'),
  );
  expect(notesOf(desk)).toEqual(['「白」，甲本、乙本作「黃」。按：未詳。']);
  const found = collated(start, { 丙本: gold, 甲本: yellow });
  desk = await judged(desk, found, adoptFirst);
  expect(notesOf(desk)).toEqual(['「金」原作「白」，據丙本改。甲本作「黃」。按：未詳。']);
  expect(notesOf(apply(desk, takeBack(desk, desk.decided.ofType('emendation')[0])))).toEqual(['按：未詳。']);
});

it('a witness is never credited with the scholar’s words', async () => {
  const start = await bare(BASE);
  const desk = await judged(
    start,
    collated(start, { 甲本: BASE.replace('覆溺', '覆溺天地玄黃') }),
    adoptFirst,
  );
  const retype = (words) => editing(desk, [{ ...spanOf(desk, words), replacement: '' }], desk.selection);
  expect(['玄', '溺天', '天地玄黃'].map((words) => retype(words).objection)).toEqual(
    Array(3).fill('emended'),
  );
  expect(apply(desk, retype('溺天地玄黃')).content.decisions).toEqual([]);

  const emended = apply(desk, conjecture(desk, spanOf(desk, '玄'), '元', 'own'));
  expect(notesOf(emended)).toEqual(['「天地玄黃」四字原脱，據甲本補。', '甲本「元」原作「玄」，據文意改。']);
  expect(emended.decided.ofType('variant')).toMatchObject([{ reads: '天地玄黃', verdict: 'noted' }]);
  expect(baseTextOf(emended)).toBe(BASE);
});

it('words in the wrong order, and words of the commentary, are said to be so', async () => {
  const source = `${BASE.slice(0, 20)}〈渡在縣東三十里水出南山〉${BASE.slice(20)}`;
  const start = await bare(source, { angleBrackets: 'notes' });
  const witness = source.replace('白沙', '沙白').replace('縣東', '縣西');
  expect(notesOf(await judged(start, collated(start, { 甲本: witness }), adoptFirst))).toEqual([
    '「沙白」原誤倒作「白沙」，據甲本乙正。',
    '注「西」原作「東」，據甲本改。',
  ]);
});

it('a conjecture emends only what differs, the model reads it, and a second one keeps the base reading', async () => {
  let desk = await opened(BASE);
  desk = await settled(applied(desk, conjecture(desk, spanOf(desk, '未嘗覆溺'), '未嘗傾溺', 'first')));
  expect(shown(desk)).toMatch(/未嘗傾溺[，。]/);
  desk = await settled(applied(desk, conjecture(desk, spanOf(desk, '傾'), '沉', 'second')));
  expect(notesOf(desk)).toEqual(['「沉」原作「覆」，據文意改。']);
  desk = applied(desk, conjecture(desk, spanOf(desk, '沉'), '覆', 'third'));
  expect(desk.content).toMatchObject({ source: BASE, decisions: [] });
});

it('a variant follows its words through typing, and an emendation through being retyped', async () => {
  const start = await bare(BASE);
  const found = collated(start, { 甲本: FIRST });
  const typed = await laidOut(apply(start, { edits: [{ from: 0, to: 0, replacement: '昔者' }] }));
  const [place] = placesOf(typed, found);
  expect(place).toMatchObject({ ...spanOf(typed, '白'), base: '白' });
  const emended = apply(typed, adoptFirst(typed, place, 'note'));
  for (const replacement of ['', '赤', '一二三四五六'])
    expect(baseTextOf(apply(emended, { edits: [{ ...spanOf(emended, '黃'), replacement }] }))).toBe(
      `昔者${BASE}`,
    );
});

it('adopting every variant gives the witness and keeps the base, and taking them back gives the source', async () => {
  const text = Array.from({ length: 400 }, (_, index) => String.fromCharCode(0x5100 + 7 * index)).join('');
  const source = `<pb:KR9z0001_X_001-1a>¶\n${text.replace(/.{20}/g, '$&¶\n')}`;
  const change = fc.record({
    cut: fc.nat(25),
    put: fc.stringMatching(/^[天地玄黃宇宙]{0,8}$/),
    at: fc.nat(20),
  });
  const moved = fc.constant(text.slice(0, 40) + text.slice(70, 340) + text.slice(40, 70) + text.slice(340));
  const changed = fc.array(change, { minLength: 1, maxLength: 4 }).map((changes) =>
    applyEdits(
      text,
      changes.map(({ cut, put, at }, index) => ({
        from: 30 + 80 * index + at,
        to: 30 + 80 * index + at + cut,
        replacement: put,
      })),
    ),
  );
  await fc.assert(
    fc.asyncProperty(fc.oneof({ arbitrary: changed, weight: 6 }, moved), async (witness) => {
      const start = await bare(source, { format: 'kanripo' });
      let desk = await judged(start, collated(start, { 甲本: witness }, 'kanripo'), adoptFirst);
      expect(letters(desk)).toBe(witness);
      expect(applyEdits(desk.content.source, baseEdits(desk.content.decisions))).toBe(source);

      let undone = desk;
      while (undone.undoable.length > 0) undone = apply(undone, { travel: 'undo' });
      expect(undone.content).toMatchObject({ source, decisions: [] });
      for (let left; (left = desk.decided.ofType('emendation').at(0));)
        desk = apply(desk, takeBack(desk, left));
      expect(desk.content).toMatchObject({ source, decisions: [] });
    }),
    { numRuns: 40 },
  );
});
