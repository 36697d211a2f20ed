import fc from 'fast-check';
import { expect, it } from 'vitest';
import { segmentationOf } from '../../engine/analysis.ts';
import { EditMap } from '../../text/change.ts';
import { blocksThroughEdits } from './predictions.ts';

const gap = (offset) => ({ offset, mark: '，', confidence: 0.7, markConfidence: 0.8, origin: 'model' });
const BLOCKS = [0, 10, 20].map((from) => ({
  from,
  to: from + 10,
  outline: { markup: [], notes: [], atoms: [], ends: [], landmarks: [], runs: [], ends: [] },
  segmentation: {
    breaks: [1, 4, 10].map(gap),
    declined: [gap(7)],
    pairs: [],
    findings: [{ kind: 'spacing', from: 5, to: 6, replacement: '', confidence: 1 }],
  },
}));
const edit = fc
  .tuple(fc.nat(30), fc.nat(30), fc.constantFrom('', '之', '乎者也'))
  .map(([a, b, replacement]) => ({ from: Math.min(a, b), to: Math.max(a, b), replacement }));

it('carries marks through an edit just as decisions are carried, whatever blocks it crosses', () => {
  fc.assert(
    fc.property(edit, (made) => {
      const { breaks } = segmentationOf(blocksThroughEdits(BLOCKS, [made]));
      expect(breaks).toEqual(new EditMap([made]).points(segmentationOf(BLOCKS).breaks));
    }),
    { numRuns: 2000 },
  );
});

it('withdraws a fix for text that has changed', () => {
  const { findings } = segmentationOf(
    blocksThroughEdits(BLOCKS, [{ from: 15, to: 16, replacement: '乎者' }]),
  );
  expect(findings.map(({ from }) => from)).toEqual([5, 26]);
});
