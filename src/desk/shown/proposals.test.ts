import { expect, it } from 'vitest';
import { verdictOf } from '../../text/decision.ts';
import { after, opened, press, select } from '../desk.test-support.ts';

const SOURCE = '子曰學而時習之不亦說乎有朋自遠方來不亦樂乎';
const verdicts = ({ content }) =>
  content.decisions.filter(({ type }) => type !== 'confirmation').map(verdictOf);

it.each([
  ['習之', ['Enter'], 'accepted'],
  ['習之', [','], 'accepted'],
  ['習之', [';'], 'changed'],
  ['習之', [';', '!'], 'changed'],
  ['習之', [';', ','], 'accepted'],
  ['習之', ['Delete'], 'changed'],
  ['學而', [','], 'changed'],
])('after %s, %j is recorded as %s', async (phrase, keys, verdict) => {
  expect(verdicts(await press(after(await opened(SOURCE), phrase), ...keys))).toEqual([verdict]);
});

it('records a name that a person made as changed', async () => {
  expect(verdicts(await press(select(await opened(SOURCE), '遠方'), '_'))).toEqual(['changed']);
});

it('records all that is confirmed unaltered as accepted', async () => {
  const desk = await press(await opened(SOURCE), 'F9', 'Enter');
  expect(new Set(verdicts(desk))).toEqual(new Set(['accepted']));
});
