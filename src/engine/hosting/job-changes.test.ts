import fc from 'fast-check';
import { expect, test } from 'vitest';
import { changedJob, changeOfJob } from './job-changes.ts';

const DECISIONS = Array.from({ length: 12 }, (_, index) =>
  index % 3
    ? { type: 'gap', offset: index, mark: index % 2 ? '。' : null }
    : { type: 'pair', kind: 'name', from: index, to: index + 2, present: true },
);

const jobs = fc.record(
  {
    decisions: fc.subarray(DECISIONS),
    source: fc.constantFrom('子曰', '學而'),
    like: fc.constantFrom({ text: '子曰。' }, undefined),
  },
  { requiredKeys: ['source', 'decisions'] },
);

test('every job of a series arrives as it was sent', () => {
  fc.assert(
    fc.property(fc.array(jobs), (series) => {
      let held;
      series.forEach((job, index) => {
        held = changedJob(held, structuredClone(changeOfJob(series[index - 1], job)));
        expect(held).toEqual(job);
      });
    }),
  );
});

test('what has not changed is not sent again', () => {
  const job = { source: '學而時習之'.repeat(1000), decisions: DECISIONS };
  const change = changeOfJob(job, {
    ...job,
    decisions: DECISIONS.with(5, { type: 'gap', offset: 5, mark: '！' }),
  });
  expect(change.fields).toEqual({});
  expect(change.splice.middle.sorts).toEqual([{ type: 'gap', offset: 5, mark: '！' }]);
});
