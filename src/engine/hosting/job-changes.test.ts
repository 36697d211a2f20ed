import fc from 'fast-check';
import { expect, test } from 'vitest';
import { changeReceiver, changeSender } from './job-changes.ts';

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
  { requiredKeys: ['decisions'] },
);

test('every job of a series arrives as it was sent, and so does any other argument', () => {
  fc.assert(
    fc.property(fc.array(fc.oneof(jobs, fc.constantFrom(3, undefined, ['a'], { position: 1 }))), (values) => {
      const [send, receive] = [changeSender(), changeReceiver()];
      expect(values.map((value) => receive(structuredClone(send(value))))).toEqual(values);
    }),
  );
});

test('what has not changed is not sent again', () => {
  const send = changeSender();
  const job = { source: '學而時習之'.repeat(1000), decisions: DECISIONS };
  send(job);
  const message = send({ ...job, decisions: DECISIONS.with(5, { type: 'gap', offset: 5, mark: '！' }) });
  expect(message.changed).toEqual({});
  expect(message.splice.middle.sorts).toEqual([{ type: 'gap', offset: 5, mark: '！' }]);
});
