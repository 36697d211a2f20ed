import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { editBetween, EditMap, editsByLine, invertEdits } from './change.ts';
import { applyEdits } from './finding.ts';

// Every character differs, so a character's new place can be looked up.
const SOURCE = '天地玄黃宇宙洪荒日月盈昃辰宿列張寒來暑往秋收冬藏';
const offset = fc.integer({ min: 0, max: SOURCE.length });
const edits = fc
  .array(fc.tuple(offset, offset, fc.stringMatching(/^[a-z]{0,3}$/)), { maxLength: 4 })
  .map((drafts) => {
    const cuts = drafts.flatMap(([a, b]) => [a, b]).sort((a, b) => a - b);
    return drafts.map(([, , replacement], index) => ({
      from: cuts[2 * index],
      to: cuts[2 * index + 1],
      replacement,
    }));
  });

describe('a decision carried through edits', () => {
  it('stays just after its character', () => {
    fc.assert(
      fc.property(edits, fc.integer({ min: 1, max: SOURCE.length }), (made, gap) => {
        const place = applyEdits(SOURCE, made).indexOf(SOURCE[gap - 1]);
        fc.pre(place >= 0);
        expect(new EditMap(made).points([{ type: 'gap', offset: gap, mark: '，' }])).toEqual([
          { type: 'gap', offset: place + 1, mark: '，' },
        ]);
      }),
    );
  });

  it('covers, if it is a span, what is left of its text and nothing else of the source', () => {
    fc.assert(
      fc.property(edits, offset, offset, (made, from, to) => {
        fc.pre(from < to);
        const edited = applyEdits(SOURCE, made);
        const span = new EditMap(made).span({ from, to });
        const left = [...SOURCE.slice(from, to)].filter((character) => edited.includes(character)).join('');
        expect(span ? edited.slice(span.from, span.to).replace(/[a-z]/g, '') : '').toBe(left);
      }),
    );
  });

  it('never lands on the gap of another', () => {
    const everyGap = [...SOURCE].map((_, index) => ({ offset: index + 1 }));
    fc.assert(
      fc.property(edits, (made) => {
        const offsets = new EditMap(made).points(everyGap).map((gap) => gap.offset);
        expect(offsets).toEqual([...new Set(offsets)].sort((a, b) => a - b));
      }),
    );
  });

  it('outlives a corrected character, but not a deleted one or a replaced text', () => {
    expect(new EditMap([{ from: 3, to: 4, replacement: '𪏙' }]).gap(4)).toBe(5);
    expect(new EditMap([{ from: 3, to: 4, replacement: '' }]).gap(4)).toBeUndefined();
    expect(new EditMap([{ from: 0, to: 24, replacement: '閏餘成歲' }]).gap(24)).toBeUndefined();
  });
});

it('takes edits back', () => {
  fc.assert(
    fc.property(edits, (made) => {
      expect(applyEdits(applyEdits(SOURCE, made), invertEdits(SOURCE, made))).toBe(SOURCE);
    }),
  );
});

it('finds the edit between two texts', () => {
  const text = fc.stringMatching(/^[ab]{0,8}$/);
  fc.assert(
    fc.property(text, text, (before, after) => applyEdits(before, [editBetween(before, after)]) === after),
  );
  expect(editBetween('天地玄黃', '天地元黃')).toEqual({ from: 2, to: 3, replacement: '元' });
});

it('edits by line make the one text into the other, and take in no line end while the lines are as many', () => {
  const text = fc.stringMatching(/^[ab\n]{0,12}$/);
  fc.assert(
    fc.property(text, text, (before, after) => {
      const made = editsByLine(before, after);
      expect(applyEdits(before, made)).toBe(after);
      if (before.split('\n').length === after.split('\n').length)
        expect(made.filter(({ from, to }) => before.slice(from, to).includes('\n'))).toEqual([]);
    }),
    { seed: 1, numRuns: 500 },
  );
});
