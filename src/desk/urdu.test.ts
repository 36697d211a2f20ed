import { expect, it } from 'vitest';
import { takeBackDismissals } from './commands/findings.ts';
import { after, opened, press, settled, typed } from './desk.test-support.ts';
import { findRecurrence } from './places/recurrence.ts';
import { findingsOf, shownAround } from './shown/shown.ts';
import { selecting } from './state.ts';
import { targetOf } from './places/target.ts';
import { apply, receive } from './transaction.ts';

const everything = (desk) => shownAround(desk, { from: 0, to: desk.content.source.length });
const ends = (desk) =>
  everything(desk)
    .breaks.filter(({ origin }) => origin === 'source')
    .map(({ offset }) => offset);
const atFinding = (desk, index = 0) =>
  apply(desk, { selection: selecting(findingsOf(desk.blocks)[index]), reviewing: true });

it('keeps a verdict when the spacing of its mark is fixed', async () => {
  const source = 'وہ کل آیا تھا ۔پھر وہ چلا گیا۔';
  const decisions = [{ type: 'gap', offset: source.indexOf('۔') + 1, mark: '۔' }];
  const desk = await press(atFinding(await opened(source, { decisions })), 'Enter');
  expect(desk.content.source).toBe('وہ کل آیا تھا۔ پھر وہ چلا گیا۔');
  expect(desk.content.decisions).toEqual([{ ...decisions[0], offset: decisions[0].offset - 1 }]);
});

it.each([
  ['وہ کل آیا تھا۔ پھر وہ چلا گیا۔', 'تھا۔', '“', 0],
  ['(وہ کل آیا تھا۔ پھر وہ چلا گیا۔', 'تھا۔', ')', 0],
  ['اس نے کہا "وہ کل آیا تھا۔" پھر وہ چلا گیا۔', 'اس نے ', '"', 0],
  ['اس نے کہا "وہ کل آیا تھا۔" پھر وہ چلا گیا۔', 'تھا۔"', '', 1],
])('keeps a reversed verdict in %s when after %s is typed %j', async (source, place, text, erased) => {
  // A finding on the open bracket or quotation would take the key.
  const start = await opened(source, { settings: { ur: { findingThreshold: 1 } } });
  const reversed = await press(after(start, 'تھا۔'), 'Delete');
  const desk = await settled(typed(after(reversed, place, false), text, erased));
  expect(targetOf(after(desk, 'تھا۔'))).toMatchObject({ isBreak: false, gap: { confidence: 0 } });
  expect((await press(after(desk, 'تھا۔'), '0')).content.decisions).toEqual([]);
});

it.each([
  ['اس نے کہا ”وہ کل آیا تھا.“پھر وہ چلا گیا۔', 'تھا.', '!', 'تھا!“'],
  ['اس نے کہا ’’وہ کل آیا تھا ?‘‘پھر وہ چلا گیا۔', 'تھا ?', '.', 'تھا۔‘‘'],
  ['وہ کل آیا تھا، پھر وہ چلا گیا۔', 'تھا', '.', 'تھا۔ پھر'],
  ['وہ کل آیا تھا، پھر وہ چلا گیا۔', 'تھا،', ';', 'تھا؛ پھر'],
  ['وہ کل آیا تھا , پھر وہ چلا گیا۔', 'تھا ,', '.', 'تھا۔ پھر'],
  ['اس نے کہا ”وہ آیا“، پھر وہ چلا گیا۔', 'آیا', '.', 'آیا“۔ پھر'],
  ['وہ کل آیا تھا۔ پھر وہ چلا گیا۔', 'تھا۔', ',', 'تھا، پھر'],
  ['اس نے کہا "وہ آیا" اور چلا گیا۔', 'کہا', ',', 'کہا، "وہ'],
])('in %s, after %s, the key %s gives %s', async (source, place, key, expected) => {
  expect((await press(after(await opened(source), place), key)).content.source).toContain(expected);
});

it('dismisses a mid-sentence finding without changing the verdict', async () => {
  const plain = await opened('وہ کل ڈاکٹر اے۔ کے۔ صدیقی سے ملا تھا۔');
  const { offset } = everything(plain).declined.find(({ origin }) => origin === 'source');
  const findings = [
    { kind: 'mid-sentence-terminator', from: offset - 1, to: offset, replacement: '', confidence: 0.9 },
  ];
  const blocks = plain.analysis.blocks.map((block) => ({
    ...block,
    segmentation: { ...block.segmentation, findings },
  }));
  const desk = await press(atFinding(receive(plain, { ...plain.analysis, blocks })), 'Delete');
  expect(desk.content.decisions.map(({ type }) => type)).toEqual(['dismissal']);
  expect(ends(desk)).toEqual(ends(plain));
});

it('dismisses a place for every kind of finding, until that is taken back, also after a reload', async () => {
  const before = await opened('کیا تم کل آؤ گے ??پھر ہم چلیں گے۔');
  expect(findingsOf(before.blocks)).toHaveLength(1);
  const { content } = await press(atFinding(before), 'Delete');
  const desk = await opened(content.source, content);
  expect(findingsOf(desk.blocks)).toEqual([]);
  for (const back of [
    await press(after(desk, '??'), '0'),
    await settled(apply(desk, takeBackDismissals(desk))),
  ])
    expect(findingsOf(back.blocks)).toEqual(findingsOf(before.blocks));
});

it('offers a verdict elsewhere only between the same whole words', async () => {
  const source =
    'وہ کل آیا۔ اس نے دیکھا۔ وہ آج آیا۔ اسلم نے دیکھا۔ وہ لے نہآیا۔ اس نے دیکھا۔ وہ پھر آیا۔ اس نے دیکھا۔';
  const reversed = await press(after(await opened(source), 'آیا۔'), 'Delete');
  expect(findRecurrence(reversed, reversed.content.decisions).decisions).toMatchObject([
    { type: 'gap', offset: source.lastIndexOf('آیا۔') + 4, mark: null },
  ]);
});
