import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { caesura, CHINESE, COMMAND, folderOf, URDU } from './command.test-support.ts';

const LONG = `${CHINESE}\n\n`.repeat(40);

/** Runs a shell line in which `"$@"` is the command, and no file may grow past a block. */
const withFullDisk = (line, folder) =>
  spawnSync('sh', ['-c', `ulimit -f 1; ${line}`, 'sh', process.execPath, ...COMMAND], {
    env: { ...process.env, F: folder, TSX_DISABLE_CACHE: '1' },
    encoding: 'utf8',
  });

async function withClosed(stream, args) {
  const child = spawn(process.execPath, [...COMMAND, ...args], { stdio: ['ignore', 'pipe', 'pipe'] });
  child[stream].destroy();
  const other = child[stream === 'stdout' ? 'stderr' : 'stdout'].toArray();
  const [status] = await once(child, 'close');
  return { status, other: (await other).join('') };
}

describe.skipIf(process.platform === 'win32')('on a full disk', () => {
  it.each(['"$@" "$F/a.txt" > "$F/out"', '"$@" --jsonl < "$F/a.jsonl" > "$F/out"'])(
    '%s fails with a message',
    (line) => {
      const folder = folderOf({ 'a.txt': LONG, 'a.jsonl': JSON.stringify({ text: LONG }) });
      const { stderr, status } = withFullDisk(line, folder);
      expect([stderr, status]).toEqual([
        expect.stringMatching(/^caesura: standard output: .*larger.*\n$/),
        1,
      ]);
    },
  );

  it('a list of findings that is cut short fails the run', () => {
    const folder = folderOf({ 'a.txt': `${URDU}\n\n`.repeat(40) });
    expect(withFullDisk('"$@" "$F/a.txt" 2> "$F/findings"', folder).status).toBe(1);
  });

  it('an earlier result stays whole, nothing is left behind, and the other files go on', () => {
    const folder = folderOf({
      'in/a.txt': LONG,
      'in/b.txt': LONG,
      'in/c.txt': CHINESE,
      'out/a.txt': 'earlier',
    });
    const { stderr, status } = withFullDisk('"$@" "$F/in" --out "$F/out"', folder);
    expect([stderr.match(/could not be written/g).length, status]).toEqual([2, 1]);
    expect(readdirSync(join(folder, 'out'))).toEqual(['a.txt', 'c.txt']);
    expect(readFileSync(join(folder, 'out/a.txt'), 'utf8')).toBe('earlier');
  });
});

it.skipIf(process.platform === 'win32')('a replaced result keeps its permissions and the link to it', () => {
  const folder = folderOf({ 'a.txt': CHINESE, 'out/kept.txt': 'earlier' });
  const [link, kept] = ['out/a.txt', 'out/kept.txt'].map((path) => join(folder, path));
  chmodSync(kept, 0o600);
  symlinkSync(kept, link);
  caesura([join(folder, 'a.txt'), '--out', join(folder, 'out')]);
  expect([lstatSync(link).isSymbolicLink(), statSync(kept).mode & 0o777]).toEqual([true, 0o600]);
  expect(readFileSync(kept, 'utf8')).toContain('學而時習');
});

const twentyFiles = () =>
  folderOf(Object.fromEntries(Array.from({ length: 20 }, (_, n) => [`${n}.txt`, URDU])));

it('writes every result though nobody reads its messages', async () => {
  const folder = twentyFiles();
  const { status } = await withClosed('stderr', [folder, '--out', join(folder, 'out')]);
  expect([readdirSync(join(folder, 'out')).length, status]).toEqual([20, 0]);
});

it('stops quietly when nobody reads its results', async () => {
  expect(await withClosed('stdout', [twentyFiles()])).toEqual({ status: 0, other: '' });
});
