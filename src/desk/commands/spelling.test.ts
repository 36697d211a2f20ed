import { expect, it } from 'vitest';
import { applied, opened, press, select, settled } from '../desk.test-support.ts';
import { findingsOf } from '../shown/shown.ts';
import { fixFinding, settleKind, takeBackDismissals } from './findings.ts';

const textWith = (...words) => words.map((word) => `ہم نے بازار سے آم ${word} تھے۔`).join('\n');
const MIXED = textWith('لیے', 'لئے', 'لِیے', 'لئے', 'لیے');
const pairsOf = ({ blocks }) => findingsOf(blocks).filter(({ kind }) => kind === 'spelling');
const atPair = async (source = MIXED, ...options) => select(await opened(source, ...options), 'لئے');

it('settles a pair either way in one step of undo', async () => {
  const before = await atPair();
  const commoner = await press(before, 'Enter');
  expect(commoner.content.source).toBe(textWith('لیے', 'لیے', 'لِیے', 'لیے', 'لیے'));
  const rarer = await settled(applied(before, fixFinding(before, pairsOf(before)[0], 0)));
  expect(rarer.content.source).toBe(textWith('لئے', 'لئے', 'لِئے', 'لئے', 'لئے'));
  for (const desk of [commoner, rarer]) {
    expect(pairsOf(desk)).toEqual([]);
    expect((await press(desk, 'Mod+z')).content).toEqual(before.content);
  }
});

it('settles all pairs at once', async () => {
  const desk = await opened(`${MIXED}\n${textWith('دیے', 'دیے', 'دئے', 'دئے', 'دیے')}`);
  expect(applied(desk, settleKind(desk, pairsOf(desk)[0], 'accept')).content.source).not.toContain('ئے');
});

it('keeps a pair dismissed when an earlier use is typed, until it is brought back', async () => {
  const dismissed = await press(await atPair(), 'Delete');
  const edits = [{ from: 0, to: 0, replacement: `${textWith('لئے', 'لئے')}\n` }];
  const desk = await settled(applied(dismissed, { edits }));
  expect(pairsOf(desk)).toEqual([]);
  expect(pairsOf(await settled(applied(desk, takeBackDismissals(desk))))).toHaveLength(1);
});

it('leaves markup as it is', async () => {
  const tei = (word) =>
    `<TEI xmlns="http://www.tei-c.org/ns/1.0"><text><body><p>${textWith('لیے', 'لیے')}</p><p>${textWith(word)}</p><!-- لئے --></body></text></TEI>`;
  expect((await press(await atPair(tei('لئے')), 'Enter')).content.source).toBe(tei('لیے'));
});
