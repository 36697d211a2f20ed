import { describe, expect, it } from 'vitest';
import { lineText } from '../../formats/edition/text.ts';
import { writeText } from '../../formats/index.ts';
import { setNameKind } from '../commands/pairs.ts';
import { setStructure, structureAt } from '../commands/structure.ts';
import {
  after,
  applied,
  opened,
  press,
  select,
  settled,
  transactionOf,
  typed,
} from '../desk.test-support.ts';
import { cleanText, editionIn, leavesOf, wordsIn } from './edition.ts';
import { addedMarks } from './marked-text.ts';
import { listNamesAndTitles, pageFinder } from './name-list.ts';
import { markedOf } from './overlay.ts';
import { findRecurrence } from '../places/recurrence.ts';
import { shownAround } from './shown.ts';
import { spanOf } from '../state.ts';
import { apply, receive } from '../transaction.ts';

const whole = ({ content }) => ({ from: 0, to: content.source.length });
const shownOf = (desk) => shownAround(desk, whole(desk));
const namesBy = (desk, origin) =>
  (shownOf(desk).names ?? [])
    .filter((name) => name.origin === origin)
    .map((name) => `${name.kind} ${wordsIn(desk, name)}`);
const unmarked = (text) => text.replace(/[，。、；：？！「」『』《》]/g, '');
const exported = (desk) => writeText('text', { ...markedOf(desk.content, desk.analysis), isClean: true });

/** The desk as if the model had said this of its one block, so that tests hold for any weights. */
function predicting(desk, found) {
  const [block] = desk.analysis.blocks;
  const segmentation = { breaks: [], declined: [], pairs: [], findings: [], ...found };
  return receive(desk, { ...desk.analysis, blocks: [{ ...block, segmentation }] });
}

describe('names', () => {
  const SOURCE = '<pb:KR0_1a>¶\n客問舟子陳不行何也舟子陳¶\n<pb:KR0_1b>¶\n不答客又問舟子陳乃笑¶\n';

  it('are set, resized, given a kind and removed, and hold no break', async () => {
    let desk = await press(select(await opened(SOURCE), '行何'), '_', ']');
    desk = await settled(applied(desk, setNameKind(desk, 'place')));
    expect(namesBy(desk, 'person')).toEqual(['place 行何也']);
    const { from, to } = spanOf(desk.selection);
    expect(shownOf(desk).breaks.filter(({ offset }) => from < offset && offset < to)).toEqual([]);
    desk = await press(desk, '[');
    expect(namesBy(desk, 'person')).toEqual(['place 行何']);
    desk = await press(after(desk, '行'), '_', 'Delete');
    expect(namesBy(desk, 'person')).toEqual([]);
  });

  it('take the place of the model’s, which can be removed and given back', async () => {
    const at = SOURCE.indexOf('子陳');
    const start = predicting(await opened(SOURCE), {
      names: [{ from: at, to: at + 2, kind: 'place', confidence: 0.6 }],
    });
    const key = (desk, name) => applied(desk, transactionOf(desk, name));
    const longer = key(select(start, '舟子陳'), '_');
    expect([namesBy(longer, 'person'), namesBy(longer, undefined)]).toEqual([['place 舟子陳'], []]);
    const removed = key(select(start, '子陳'), 'Delete');
    expect(shownOf(removed).names).toEqual([]);
    expect(namesBy(key(removed, '0'), undefined)).toEqual(['place 子陳']);
  });

  it('are applied to every occurrence, across markup, and listed with their pages', async () => {
    let desk = select(predicting(await opened(SOURCE), {}), '陳不');
    const made = transactionOf(desk, '_');
    desk = apply(desk, made);
    desk = apply(desk, { make: findRecurrence(desk, made.make).decisions });
    const [entry] = listNamesAndTitles(desk);
    expect([entry.text, entry.places.length, pageFinder(desk)(entry)]).toEqual(['陳不', 2, ['1a']]);
  });

  it('that TEI tags are taken as given, and the text’s own titles are listed', async () => {
    const desk = await opened(
      '<TEI><text><body><p>客問<persName>不行何</persName>讀《莊子》</p></body></text></TEI>',
    );
    expect(namesBy(desk, 'source')).toEqual(['person 不行何']);
    expect(listNamesAndTitles(desk)).toContainEqual(expect.objectContaining({ text: '莊子', kind: 'title' }));
  });
});

describe('structure', () => {
  const SOURCE = '渡口記余嘗赴郡城日暮至其處題壁曰白沙水闊風猶急渡口舟橫夜不行題畢而去';

  it('is ruled without changing the source, and the marks follow', async () => {
    const start = await opened(SOURCE);
    let desk = await press(select(start, '渡口記'), '#');
    desk = await press(select(desk, '白沙水闊風猶急渡口舟橫夜不行'), '/');
    expect(desk.content.source).toBe(SOURCE);
    expect(exported(desk)).toMatch(/^渡口記\n余.*曰：\n.*行\p{P}+\n題.*\n$/su);
    expect(cleanText(desk, whole(desk))).toBe(exported(desk).trimEnd());
    expect(exported(await press(desk, 'Mod+z', 'Mod+z'))).toBe(exported(start));
  });

  it('takes the line at the cursor, gives way to a later ruling, and can be given back', async () => {
    let desk = await press(after(await opened(`${SOURCE}\n\n客去`), '余'), '(');
    expect(structureAt(desk)).toEqual({ from: 0, to: SOURCE.length, kind: 'note' });
    desk = await press(select(desk, '題壁曰'), ')');
    expect(desk.content.decisions.map(({ kind }) => kind)).toEqual(['note', 'prose', 'note']);
    desk = select(desk, SOURCE);
    expect(applied(desk, setStructure(desk)).content.decisions).toEqual([]);
  });

  it('stays on its characters through an edit', async () => {
    const desk = await press(select(await opened(SOURCE), '題畢而去'), '#');
    expect(exported(await settled(typed(after(desk, '余', false), '昔')))).toMatch(/余.*昔.*\n題畢而去\n$/s);
  });

  it('lets a person turn down a paragraph that the model proposes', async () => {
    const offset = SOURCE.indexOf('題壁');
    const desk = after(
      predicting(await opened(SOURCE), { paragraphEnds: [{ offset, confidence: 0.8 }] }),
      '其處',
    );
    expect(cleanText(desk, whole(desk))).toContain('其處\n題壁');
    const joined = applied(desk, transactionOf(desk, 'Shift+Enter'));
    expect(cleanText(joined, whole(joined))).toBe(SOURCE);
  });
});

it('the leaves of a book on one line are its edition, cut after sentences', { timeout: 60_000 }, async () => {
  const desk = await opened(
    '余嘗赴郡城日暮至其處風雨大作眾皆欲渡舟子曰不可〈畏風也〉是夜宿於其家'.repeat(260),
  );
  const leaves = leavesOf(desk.blocks).map((leaf) =>
    editionIn(desk, leaf, addedMarks(desk, leaf))
      .flatMap(({ lines }) => lines.map(lineText))
      .join(''),
  );
  expect(leaves.length).toBeGreaterThan(1);
  expect(unmarked(leaves.join(''))).toBe(unmarked(exported(desk)).replaceAll('\n', ''));
  for (const leaf of leaves) expect(leaf).toMatch(/[。？！][」）]*$/);
});

it('Edit leaves the edition for the source, and Review goes back to it', async () => {
  const desk = apply(await opened('余嘗赴郡城'), { view: 'columns', reviewing: true });
  const editing = await press(desk, 'Escape');
  expect([editing.view, (await press(editing, 'Escape')).view]).toEqual(['text', 'columns']);
});
