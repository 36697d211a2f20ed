import { expect, test } from 'vitest';
import { IGNORED } from './task.ts';
import { softTargetsOf } from './teacher.ts';

test('a target is the teacher’s share, as far as its head’s condition holds, and the text’s rest', () => {
  const heads = ['break', 'mark', 'name'].map((name) => ({ name, classes: 2 }));
  const teacher = {
    shape: { heads },
    share: 0.5,
    taughtHeads: ['break', 'mark'],
    conditions: { mark: { head: 'break', classes: [1] } },
  };
  const probabilities = Float32Array.of(0.75, 0.25, 0.5, 0.5, 0.5, 0.5, 0, 1, 0.25, 0.75, 0.5, 0.5);
  const targets = Int32Array.of(0, IGNORED, IGNORED, 1, 0, 1);
  const soft = [...softTargetsOf(teacher, probabilities, targets)];
  expect(soft.slice(0, 6)).toEqual([0.875, 0.125, 0.0625, 0.0625, 0, 0]);
  expect(soft.slice(6)).toEqual([0, 1, 0.625, 0.375, 0, 1]);
});
