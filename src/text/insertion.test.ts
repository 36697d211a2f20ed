import { expect, test } from 'vitest';
import { applyEdits } from './finding.ts';
import { insertionsOf } from './insertion.ts';

const pair = (kind, from, to, more) => ({
  kind,
  from,
  to,
  depth: 0,
  holdsMark: false,
  origin: 'model',
  ...more,
});

function write(pairs, style) {
  const breaks = [
    { offset: 1, mark: '，', origin: 'source' },
    { offset: 3, mark: '？', origin: 'model' },
  ];
  const edits = insertionsOf({ breaks, pairs }, style).map(({ offset, mark }) => ({
    from: offset,
    to: offset,
    replacement: mark,
  }));
  return applyEdits('一二三四五', edits);
}

test('marks that meet at one place come out in reading order', () => {
  const pairs = [
    pair('quote', 0, 3, { holdsMark: true }),
    pair('title', 1, 3),
    pair('quote', 3, 5, { depth: 1 }),
  ];
  expect(write(pairs)).toBe('「一《二三》？」『四五』');
  expect(write(pairs, { marks: 'modern', quotes: 'curly' })).toBe('“一《二三》？”‘四五’');
  expect(write(pairs, { marks: 'judou', quotes: 'corner' })).toBe('一二三。四五');
});

test('of two pairs that cross, a person’s stays, or else the earlier', () => {
  expect(write([pair('quote', 0, 2), pair('title', 1, 4)])).toBe('「一二」三？四五');
  expect(write([pair('quote', 0, 2), pair('title', 1, 4, { origin: 'person' })])).toBe('一《二三？四》五');
});
