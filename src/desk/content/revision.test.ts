import fc from 'fast-check';
import { expect, it } from 'vitest';
import { revise } from './revision.ts';

const SOURCE = '春水初生春林初盛\r\n山中無曆日寒盡不知年';
const offset = fc.nat(SOURCE.length);
const span = fc.tuple(offset, offset).map(([a, b]) => ({ from: Math.min(a, b), to: Math.max(a, b) }));
const decision = fc.oneof(
  fc.record({ type: fc.constant('gap'), offset, mark: fc.constantFrom('，', '。', null) }),
  fc
    .tuple(span, fc.boolean())
    .map(([place, present]) => ({ type: 'pair', kind: 'quote', present, ...place })),
  span.map((place) => ({ type: 'dismissal', kind: 'spacing', ...place })),
);
const edit = fc
  .tuple(span, fc.constantFrom('', '之', '乎者也'))
  .map(([place, replacement]) => ({ ...place, replacement }));

it('takes back any revision exactly, and takes that back too', () => {
  fc.assert(
    fc.property(
      fc.array(decision),
      fc.array(edit, { maxLength: 1 }),
      fc.array(decision, { maxLength: 2 }),
      (made, edits, make) => {
        const before = revise({ source: SOURCE, decisions: [] }, { make: made }).content;
        const done = revise(before, { edits, make });
        const undone = revise(done.content, done.inverse);
        expect(undone.content).toEqual(before);
        expect(revise(undone.content, undone.inverse).content).toEqual(done.content);
      },
    ),
    { numRuns: 500 },
  );
});

it('lets a later decision on a gap replace the earlier', () => {
  const content = { source: SOURCE, decisions: [{ type: 'gap', offset: 4, mark: '，' }] };
  const make = [{ type: 'gap', offset: 4, mark: null }];
  expect(revise(content, { make }).content.decisions).toEqual(make);
});
