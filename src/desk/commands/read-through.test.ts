import fc from 'fast-check';
import { expect, it } from 'vitest';
import { writeText } from '../../formats/index.ts';
import { tune } from './settings.ts';
import { shareRead } from '../state.ts';
import {
  after,
  applied,
  opened,
  pinned,
  press,
  select,
  settled,
  shown,
  typed,
} from '../desk.test-support.ts';
import { gapRuling } from '../content/decisions.ts';
import { countDoubts } from '../shown/doubts.ts';
import { markedText } from '../shown/marked-text.ts';
import { markedOf } from '../shown/overlay.ts';
import { findRecurrence } from '../places/recurrence.ts';
import { doubtRuleOf } from '../rules/index.ts';
import { apply, openDesk, receive } from '../transaction.ts';

const FIRST = '江南有渡曰白沙水闊而流急舟子姓陳操舟四十年未嘗覆溺人問其術笑而不答固問之乃曰吾不與水爭而已矣';
const SECOND =
  '余赴郡城日暮至其處風雨大作眾皆欲行舟子獨不可余問曰子何以知其不可也對曰吾少時從先人行舟嘗讀山海經';
const TEXT = `${FIRST}\n\n${SECOND}\n`;
const TEI = `<TEI xmlns="http://www.tei-c.org/ns/1.0"><teiHeader>${' <!-- x -->'.repeat(300)}</teiHeader><text><body><head>渡記</head>\n<p>${FIRST.replace('舟子', '舟<lb/>子<note place="inline">音周</note>')}</p>\n<p>${SECOND}</p></body></text></TEI>\n`;
const KANRIPO = `#+TITLE: 渡記\n<pb:KR0a0000_WYG_001-1a>¶\n${(FIRST + SECOND).replace(/.{20}/g, '$&¶\n').replace('白沙', '白沙(在江/之南)')}¶\n`;

const litText = ({ content, lit }) => content.source.slice(lit.from, lit.to);

/** The same document under a model that breaks far more often. */
const underAnotherModel = (desk) => settled(applied(desk, tune(desk, 'lzh', { beta: 3, alpha: 0 })));

it.each(Object.entries({ plain: TEXT, TEI, Kanripo: KANRIPO }))(
  'Enter alone reads all of a %s text, and confirms just what was lit',
  async (_, source) => {
    let desk = await press(await opened(source), 'F9');
    for (let presses = 0; shareRead(desk) < 1; presses++) {
      expect(presses).toBeLessThan(15);
      const [{ lit }, seen] = [desk, markedText(desk, desk.lit)];
      desk = await press(desk, 'Enter');
      expect(markedText(desk, lit)).toBe(seen);
    }
    expect(desk.decided.ofType('confirmation').length).toBeGreaterThan(2);
    expect(pinned(desk)).toBe(shown(desk));
    expect(countDoubts(desk.blocks, doubtRuleOf(desk))).toBe(0);
    expect(shown(await underAnotherModel(desk))).toBe(shown(desk));
  },
);

it(
  'confirmed text never changes under another model, whatever was done on the way',
  { timeout: 120_000 },
  async () => {
    const start = await press(await opened(TEXT), 'F9');
    const keys = fc.constantFrom(
      'Enter',
      'Enter',
      'Alt+Enter',
      'Tab',
      'Shift+Tab',
      'Space',
      'Shift+Space',
      'Onward',
      'Delete',
      ',',
      '.',
      ']',
      '0',
      'Mod+z',
    );
    await fc.assert(
      fc.asyncProperty(fc.array(keys, { minLength: 3, maxLength: 12 }), async (pressed) => {
        const desk = await press(start, ...pressed, 'Enter');
        const other = await underAnotherModel(desk);
        const spans = desk.decided.ofType('confirmation');
        expect(spans.length).toBeGreaterThan(0);
        for (const [index, span] of spans.entries()) {
          expect(span.from).toBeGreaterThanOrEqual(spans[index - 1]?.to ?? 0);
          expect(markedText(other, span)).toBe(markedText(desk, span));
        }
        expect(writeText('text', markedOf(other.content, other.analysis))).toBe(shown(other));
      }),
      { numRuns: 30 },
    );
  },
);

it('that other model does change unread text', async () => {
  const desk = await opened(TEXT);
  expect(shown(await underAnotherModel(desk))).not.toBe(shown(desk));
});

it('confirms the rest of a paragraph as one step of undo, and goes on to the next', async () => {
  const start = await press(await opened(TEXT), 'F9');
  const desk = await press(start, 'Alt+Enter');
  expect(desk.decided.ofType('confirmation').at(-1).to).toBe(FIRST.length);
  expect(SECOND.startsWith(litText(desk))).toBe(true);
  const undone = await press(desk, 'Mod+z');
  expect([undone.content, undone.lit]).toEqual([start.content, start.lit]);
});

it('confirms no more than a screen of a book that has no paragraphs', async () => {
  const desk = await press(await opened((FIRST + SECOND).repeat(30)), 'F9', 'Alt+Enter');
  expect(shareRead(desk)).toBeGreaterThan(0.1);
  expect(shareRead(desk)).toBeLessThan(0.25);
});

it('reopens at the first unread sentence, and confirms nothing before its marks are there', async () => {
  const read = await press(await opened(TEXT), 'F9', 'Enter', 'Space', 'Enter');
  const skipped = (await press(await opened(TEXT), 'F9', 'Enter')).lit.from;
  const waiting = openDesk(read.content, TEXT.length);
  expect((await press(waiting, 'Alt+Enter')).content.decisions).toEqual(read.content.decisions);
  const desk = receive(waiting, read.analysis);
  expect(desk.lit.from).toBe(skipped);
  expect(desk.selection.head).toBeGreaterThan(skipped);
});

it('keeps Tab within the sentence, and reaches each of its breaks', async () => {
  let desk = await press(await opened(TEXT), 'F9', 'Space');
  const { lit } = desk;
  const visited = new Set();
  for (let presses = 0; presses < 20; presses++)
    visited.add((desk = await press(desk, 'Tab')).selection.head);
  expect(desk.lit).toEqual(lit);
  expect(visited.size).toBeGreaterThanOrEqual(markedText(desk, lit).match(/[，。、；：？！]/g).length);
});

it('keeps a sentence read when a character is corrected, but not when text is added or it is unpinned', async () => {
  const desk = await press(await opened(FIRST), 'F9', 'Alt+Enter');
  expect(shareRead(typed(select(desk, '闊', false), '廣'))).toBe(1);
  const added = await settled(typed(after(desk, '白', false), SECOND));
  expect(shareRead(added)).toBeLessThan(1);
  expect(markedText(added, { from: 6, to: 6 + SECOND.length })).not.toBe(SECOND);
  expect(shareRead(await press(after(desk, '白沙'), '0'))).toBeLessThan(1);
});

it('offers no decision for text that is already confirmed', async () => {
  const desk = await press(await opened(`${FIRST}\n${SECOND}${FIRST}`), 'F9', 'Alt+Enter');
  const made = [gapRuling(desk.content.source.lastIndexOf('四十年') + 1, '！')];
  expect(findRecurrence(apply(desk, { make: made }), made)).toBeUndefined();
  const unread = await press(desk, 'Mod+z');
  expect(findRecurrence(apply(unread, { make: made }), made).places).toBe(1);
});

it('stops for the choice of mark only when asked to', async () => {
  const desk = await opened(TEXT);
  const count = (counts) =>
    countDoubts(desk.blocks, doubtRuleOf(apply({ ...desk, queue: { ...desk.queue, counts } }, {})));
  expect(count([])).toBe(0);
  expect(count(['breaks', 'marks'])).toBeGreaterThan(count(['breaks']));
  expect(desk.queue.counts).not.toContain('marks');
});

it('leaves Urdu to its findings', async () => {
  expect((await press(await opened('وہ کل آیا تھا۔ پھر چلا گیا۔'), 'F9')).lit).toBeUndefined();
});
