import fc from 'fast-check';
import { expect, test } from 'vitest';
import { segmentationOf } from '../../engine/analysis.ts';
import { ENDINGS, prose, twoStages } from '../../engine/hosting/two-stages.test-support.ts';
import { engineOver } from '../../engine/node/engine.ts';
import { applied, transactionOf, typed } from '../desk.test-support.ts';
import { stageAt } from './held.ts';
import { sentencesAt } from '../places/sentences.ts';
import { caretAt, EMPTY_DESK } from '../state.ts';
import { apply, holding, openDesk, receive, released } from '../transaction.ts';

const engine = engineOver(twoStages().models);
const source = prose(6000);
const read = async (desk, stages) =>
  receive(desk, await engine.analyse(desk.content, { previous: desk.analysis, stages }));
const drafted = await read(openDesk({ ...EMPTY_DESK.content, source }), 'first');

const shownEnds = ({ blocks }) => segmentationOf(blocks).breaks.map(({ offset }) => offset);
const endsBy = (stage) => [...source.matchAll(ENDINGS[stage])].map(({ index }) => index + 1);
const isIn =
  ({ from, to }) =>
  (offset) =>
    from < offset && offset <= to;

test('the closer reading changes everything but the sentence at the cursor, and that once it is left', async () => {
  const seam = drafted.blocks[0].to;
  const place = fc.oneof(fc.integer({ min: 200, max: 5800 }), fc.integer({ min: seam - 20, max: seam + 20 }));
  await fc.assert(
    fc.asyncProperty(place, fc.boolean(), async (at, reviewing) => {
      const before = apply(drafted, { selection: caretAt(at), reviewing });
      const isHeld = isIn(sentencesAt(before, at).current);
      const desk = await read(before, 'both');
      expect(shownEnds(desk).filter(isHeld)).toEqual(endsBy(0).filter(isHeld));
      const isFree = (offset) => !isHeld(offset);
      expect(shownEnds(desk).filter(isFree)).toEqual(endsBy(1).filter(isFree));
      expect([stageAt(desk, at), stageAt(desk, at + 200)]).toEqual([0, 1]);
      expect(shownEnds(apply(desk, { selection: caretAt(1) }))).toEqual(endsBy(1));
      expect(shownEnds(released(desk))).toEqual(endsBy(1));
    }),
    { numRuns: 20 },
  );
});

test('the finding at the cursor is held too', async () => {
  const content = { ...EMPTY_DESK.content, source, settings: { lzh: { proofread: true } } };
  const [near, ...far] = endsBy(0).filter((offset) => !endsBy(1).includes(offset));
  const desk = await read(
    apply(await read(openDesk(content), 'first'), { selection: caretAt(near) }),
    'both',
  );
  const found = segmentationOf(desk.blocks).findings.map(({ to }) => to);
  expect([found.includes(near), found.includes(far.at(-1)), found.includes(endsBy(1).at(-1))]).toEqual([
    true,
    false,
    true,
  ]);
});

test('a cursor that a paste or an opening has left somewhere holds nothing', async () => {
  expect(shownEnds(await read(drafted, 'both'))).toEqual(endsBy(1));
  const pasted = await read(typed(apply(drafted, { selection: caretAt(6000) }), '天地矣玄黃乎宇'), 'first');
  expect(shownEnds(await read(pasted, 'both')).at(-1)).toBe(6006);
});

test('a decision counts in a held sentence, and confirming it keeps what was seen', async () => {
  const at = endsBy(0).find((offset) => !endsBy(1).includes(offset));
  const reading = apply(drafted, { selection: caretAt(at), reviewing: true, readsThrough: true });
  const isLit = isIn(reading.lit);
  const desk = await read(reading, 'both');
  expect(desk.lit).toEqual(reading.lit);
  const decided = await read(applied(desk, transactionOf(desk, '!')), 'both');
  expect(segmentationOf(decided.blocks).breaks.find(({ offset }) => offset === at).mark).toBe('！');
  const confirmed = await read(applied(desk, transactionOf(desk, 'Enter')), 'both');
  expect([confirmed.held, shownEnds(confirmed).filter(isLit)]).toEqual([undefined, endsBy(0).filter(isLit)]);
});

test('what is held on request outlasts a new model, but not an edit', async () => {
  const at = endsBy(0).find((offset) => !endsBy(1).includes(offset));
  const desk = await read(holding({ ...drafted, selection: caretAt(at) }), 'last');
  expect(shownEnds(desk)).toContain(at);
  expect(typed(desk, '天').held).toBeUndefined();
});
