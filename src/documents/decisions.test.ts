// The decisions are made from the table of kinds, so a new kind or field is tested as soon as it is declared.
import 'fake-indexeddb/auto';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { EMPTY_CONTENT } from '../desk/content/content.ts';
import { isSameDecision } from '../desk/content/decisions.ts';
import { apply, openDesk } from '../desk/transaction.ts';
import { DECISION_KINDS } from '../text/decision-kinds.ts';
import { isPlace } from '../text/decision.ts';
import { writeBackup } from './backup.ts';
import { Database } from './database.ts';
import { newDocument } from './document.ts';
import { readBackup } from './read-backup.ts';

const PLACES = { offset: 6, from: 4, to: 8 };

function arbitraryOf({ def }) {
  const inner = () => arbitraryOf(def.innerType);
  return {
    literal: () => fc.constantFrom(...def.values),
    enum: () => fc.constantFrom(...Object.values(def.entries)),
    boolean: fc.boolean,
    number: () => fc.nat(3),
    string: () => fc.constantFrom('。', '，', '之'),
    nullable: () => fc.option(inner()),
    optional: inner,
    array: () => fc.array(arbitraryOf(def.element), { maxLength: 2 }),
    object: () =>
      fc.record(
        Object.fromEntries(Object.entries(def.shape).map(([name, field]) => [name, arbitraryOf(field)])),
      ),
  }[def.type]();
}

function decisionsOf({ shape }) {
  const fields = Object.entries(shape);
  return fc.record(
    Object.fromEntries(
      fields.map(([name, field]) => [name, isPlace(name) ? fc.constant(PLACES[name]) : arbitraryOf(field)]),
    ),
    {
      requiredKeys: fields.filter(([, { def }]) => def.type !== 'optional').map(([name]) => name),
      noNullPrototype: true,
    },
  );
}

const shifted = (decision, by) =>
  Object.fromEntries(
    Object.entries(decision).map(([name, value]) => [name, isPlace(name) ? value + by : value]),
  );

test.each(Object.entries(DECISION_KINDS))(
  'a %s keeps every field through an edit, undo, saving and a backup',
  async (_, { schema }) => {
    const database = await Database.open();
    await fc.assert(
      fc.asyncProperty(decisionsOf(schema), async (decision) => {
        const desk = openDesk({ ...EMPTY_CONTENT, source: '天地玄黃宇宙洪荒日月', decisions: [decision] });
        const edited = apply(desk, { edits: [{ from: 1, to: 1, replacement: '之也' }] });
        const moved = [shifted(decision, 2)];
        expect(edited.content.decisions).toEqual(moved);

        const erased = apply(edited, { edits: [{ from: 2, to: 11, replacement: '' }] });
        expect(apply(erased, { travel: 'undo' }).content.decisions).toEqual(moved);

        const saved = newDocument(edited.content);
        await database.write(saved);
        const { stored } = await database.read(saved.id);
        const [restored] = readBackup(await writeBackup({ documents: [stored] }).text()).documents;
        expect(restored.content.decisions).toEqual(moved);
      }),
      { numRuns: 40 },
    );
  },
);

test.each(Object.entries(DECISION_KINDS))(
  'two of a %s are the same only if every field is',
  (_, { schema }) => {
    const entries = (decision) => JSON.stringify(Object.entries(decision).sort());
    fc.assert(
      fc.property(decisionsOf(schema), decisionsOf(schema), (a, b) => {
        expect(isSameDecision(a, b)).toBe(entries(a) === entries(b));
      }),
    );
  },
);
