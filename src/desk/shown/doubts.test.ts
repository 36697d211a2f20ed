import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Memo } from '../memo.ts';
import { adjacentDoubt, countDoubts, doubtsOf } from './doubts.ts';

const gap = (offset, confidence, markConfidence = 1, origin = 'model') => ({
  offset,
  mark: '，',
  confidence,
  markConfidence,
  origin,
});
const block = (from, found) => ({
  from,
  to: from + 50,
  memo: new Memo(),
  segmentation: {
    breaks: [],
    declined: [],
    pairs: [],
    findings: [],
    offered: [],
    settled: new Set(),
    ...found,
  },
});

const CHINESE = block(0, {
  breaks: [gap(2, 0.99), gap(4, 0.55), gap(6, 0.99, 0.5), gap(8, 0.2, 1, 'person')],
  declined: [gap(10, 0.45), gap(12, 0.1)],
  findings: [{ kind: 'wrong-mark', from: 19, to: 20, replacement: '？', confidence: 0.96 }],
});

it.each([
  ['marks', [4, 6, 10, 20]],
  ['circles', [4, 10, 20]],
  ['findings', [20]],
])('finds what is in doubt among %s', (matter, offsets) => {
  expect(
    doubtsOf(CHINESE, { matter, below: 0.6, counts: ['breaks', 'marks', 'pairs'] }).map(({ to }) => to),
  ).toEqual(offsets);
});

it('visits every doubt once and in order, then goes round, and retraces its steps', () => {
  const rule = { matter: 'marks', below: 0.6, counts: ['breaks', 'marks', 'pairs'] };
  const confidences = fc.array(fc.constantFrom(0.3, 0.4, 0.5, 0.9), { maxLength: 8 });
  fc.assert(
    fc.property(fc.array(confidences), fc.constantFrom('reading', 'least-sure'), (parts, order) => {
      const blocks = parts.map((part, index) =>
        block(50 * index, { breaks: part.map((confidence, place) => gap(place + 1, confidence)) }),
      );
      const step = (current, direction = 1) => adjacentDoubt(blocks, rule, { order, direction, current });
      const visited = [];
      while (visited.length < countDoubts(blocks, rule)) visited.push(step(visited.at(-1)));
      expect(new Set(visited.map(({ to }) => to)).size).toBe(
        parts.flat().filter((each) => each < 0.6).length,
      );
      const keys = visited.map((doubt) => (order === 'reading' ? doubt.to : doubt.sureness));
      expect(keys).toEqual(keys.toSorted((a, b) => a - b));
      expect(step(visited.at(-1))).toEqual(visited[0]);
      expect(visited.slice(1).map((doubt) => step(doubt, -1))).toEqual(visited.slice(0, -1));
    }),
  );
});
