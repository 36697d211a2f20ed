import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { collate, segment } from '../api/index.ts';
import { caesura, CHINESE, folderOf, jsonLines } from './command.test-support.ts';

const SECOND = '晉太元中武陵人捕魚為業緣溪行忘路之遠近忽逢桃花林夾岸數百步中無雜樹';
const THEIRS = CHINESE.replace('有朋', '友朋') + SECOND.replace('魚', '鱼').replace('之', '');
const folder = folderOf({ 'base/2.txt': CHINESE, 'base/10.txt': SECOND, 'other.txt': THEIRS });
const [base, other] = [join(folder, 'base'), join(folder, 'other.txt')];
const VARIANTS = [
  [{ from: 11, to: 12, reads: '友', kind: 'substitution' }],
  [
    { from: 8, to: 9, reads: '鱼', kind: 'form' },
    { from: 16, to: 17, reads: '', kind: 'omission' },
  ],
];

test('the command and the library give the same variants for a book', async () => {
  const expected = VARIANTS.map((variants) => [{ siglum: '四庫本', variants }]);
  const { stdout } = caesura([base, '--book', '--quick', '--format', 'json', '--witness', `四庫本=${other}`]);
  expect(jsonLines(stdout)).toMatchObject(expected.map((witnesses) => ({ witnesses })));
  expect(await collate([CHINESE, SECOND], [{ siglum: '四庫本', text: THEIRS }])).toEqual(expected);
  const result = await segment(CHINESE, {
    quick: true,
    witnesses: [{ text: [CHINESE.replace('有朋', '友朋')] }],
  });
  expect(result.witnesses).toEqual([{ siglum: '甲本', variants: VARIANTS[0] }]);
  await expect(collate([CHINESE], [{ text: 'none' }])).rejects.toThrow(TypeError);
});

test('a book has one apparatus, and a witness with no siglum has its file’s name', () => {
  const out = join(folder, 'out');
  expect(caesura([base, '--book', '--format', 'apparatus', '--witness', other, '--out', out]).status).toBe(0);
  const rows = readFileSync(join(out, 'apparatus.csv'), 'utf8').trim().split('\r\n');
  expect(rows.slice(1)).toEqual([
    expect.stringMatching(/^2\.txt,11,12,.*,有,.*,other,友,substitution,$/),
    expect.stringMatching(/^10\.txt,16,17,.*,之,.*,other,,omission,$/),
  ]);
});

test.each([[[]], [['--witness', join(folder, 'absent')]]])('no apparatus is written with %j', (args) => {
  const { status, stdout, stderr } = caesura([base, '--format', 'apparatus', ...args]);
  expect([status, stdout]).toEqual([1, '']);
  expect(stderr).toContain('--witness');
});
