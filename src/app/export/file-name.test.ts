import { expect, test } from 'vitest';
import { fileFor, nameGiver } from './file-name.ts';

test.each([
  ['a.docx', 'a.docx', 'a.docx'],
  ['', 'a.docx', 'a.docx'],
  ['論語', 'a.docx', '論語.docx'],
  ['論語.DOCX', 'a.docx', '論語.docx'],
  ['juan 1.2', 'a.txt', 'juan 1.2.txt'],
  ['../上/下', 'a.txt', '_._上_下.txt'],
  ['', undefined, 'caesura.txt'],
])('the title %j and the file %j are downloaded as %j', (title, name, expected) => {
  expect(fileFor(title, name && { name }).name).toBe(expected);
});

test('no two files of a zip share a name', () => {
  expect(['a.txt', 'A.txt', 'a.txt', 'b', 'b'].map(nameGiver())).toEqual([
    'a.txt',
    'A (2).txt',
    'a (3).txt',
    'b',
    'b (2)',
  ]);
});
