import fc from 'fast-check';
import { expect, it } from 'vitest';
import { packDecisions, unpackDecisions } from './packed-decisions.ts';

const offset = fc.nat(5_000_000);
const decision = fc.oneof(
  fc.record(
    { type: fc.constant('gap'), offset, mark: fc.constantFrom('，', '。', null), inside: fc.nat(1) },
    { requiredKeys: ['type', 'offset', 'mark'], noNullPrototype: true },
  ),
  fc.record(
    {
      type: fc.constant('pair'),
      kind: fc.constantFrom('quote', 'title'),
      from: offset,
      to: offset,
      present: fc.boolean(),
    },
    { noNullPrototype: true },
  ),
  fc.record({ type: fc.constant('confirmation'), from: offset, to: offset }, { noNullPrototype: true }),
);

it('any decisions come back from their packed form', () => {
  fc.assert(
    fc.property(fc.array(decision, { maxLength: 60, size: 'max' }), (decisions) => {
      expect(unpackDecisions(structuredClone(packDecisions(decisions)))).toEqual(decisions);
    }),
  );
});
