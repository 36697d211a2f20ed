import { expect, it } from 'vitest';
import { keyName } from './key-map.ts';

it.each([
  ['a US keyboard', { key: ',', code: 'Comma' }, ','],
  ['a French keyboard, whose comma is elsewhere', { key: ',', code: 'KeyM' }, ','],
  ['a Chinese input method', { key: 'Process', code: 'Period' }, '.'],
  ['a Chinese input method, with Shift', { key: 'Process', code: 'Slash', shiftKey: true }, '?'],
  ['a Chinese input method, on a named key', { key: 'Process', code: 'Enter' }, 'Enter'],
  ['a full-width mark', { key: '、', code: 'Slash' }, '\\'],
  ['a full-width space', { key: '\u3000', code: 'Space' }, ' '],
  ['an Urdu full stop', { key: '۔', code: 'Period' }, '.'],
  ['an Urdu digit', { key: '۲', code: 'Digit2' }, '2'],
  ['an Urdu letter, as for undo', { key: 'ز', code: 'KeyZ' }, 'z'],
  ['the number pad', { key: 'Enter', code: 'NumpadEnter' }, 'Enter'],
])('reads %s', (_, keystroke, name) => {
  expect(keyName({ shiftKey: false, ...keystroke })).toBe(name);
});
