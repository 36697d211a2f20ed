import { expect, it } from 'vitest';
import { landmarkFinder } from './landmarks.ts';

it.each([
  ['12', '卷十二'],
  ['卷二', '卷二'],
  ['424b10', '0424b10'],
  ['X65n1289_p0424b01', '0424b01'],
  ['3a', '001-3a'],
  ['', '卷二'],
])('goes from %s to %s', (query, label) => {
  const labels = {
    line: ['0424b01', '0424b10', '0424b12'],
    page: ['001-13a', '001-3a'],
    juan: ['卷二', '卷十二'],
  };
  const landmarks = Object.entries(labels).flatMap(([kind, all]) =>
    all.map((each) => ({ kind, label: each, offset: 0 })),
  );
  expect(landmarkFinder(landmarks)(query)[0].label).toBe(label);
});
