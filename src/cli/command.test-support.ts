import { spawnSync, type SpawnSyncReturns } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll } from 'vitest';

export const CHINESE = '子曰學而時習之不亦說乎有朋自遠方來不亦樂乎人不知而不慍不亦君子乎';
export const URDU = 'ہم صبح گھر سے نکلے. کیا تم بھی چلو گے?';
export const MARKS = /[，。、；：？！「」『』《》]/g;

export const COMMAND = ['--import', 'tsx', fileURLToPath(new URL('main.ts', import.meta.url))];
export const scratch = mkdtempSync(join(tmpdir(), 'caesura-cli-'));
afterAll(() => rmSync(scratch, { recursive: true }));

export const caesura = (args: string[], input = ''): SpawnSyncReturns<string> =>
  spawnSync(process.execPath, [...COMMAND, ...args], { input, encoding: 'utf8' });
export const jsonLines = (text: string): unknown[] =>
  text
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
export const segmentAll = (texts: string[], ...args: string[]): unknown[] =>
  jsonLines(caesura(['--jsonl', ...args], texts.map((text) => JSON.stringify({ text })).join('\n')).stdout);

export function folderOf(files: Record<string, string | Uint8Array>): string {
  const folder = mkdtempSync(join(scratch, 'in-'));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}
