// Installs Caesura outside the checkout, from `npm pack` and from the last commit, and uses it.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { LANGUAGES } from '../../src/text/language.ts';
import { checkLibrary } from './check-library.ts';
import { CHINESE, run, URDU } from './support.ts';

async function checkServe(command: string): Promise<void> {
  const server = spawn(command, ['serve', '--port', '0'], { stdio: ['ignore', 'pipe', 'inherit'] });
  try {
    const [line] = await once(server.stdout, 'data', { signal: AbortSignal.timeout(60_000) });
    const [address] = /http:\S+/.exec(String(line)) ?? [];
    const manifests = LANGUAGES.map((language) => `models/${language}/manifest.json`);
    for (const path of ['', 'service-worker.js', ...manifests]) {
      assert.equal((await fetch(`${address}${path}`)).status, 200, path);
    }
  } finally {
    server.kill();
  }
}

async function check(source: string, folder: string): Promise<void> {
  mkdirSync(folder);
  run(folder, 'npm', 'install', '--global', '--install-links', '--prefix', folder, source);
  writeFileSync(join(folder, 'lzh.txt'), CHINESE);
  writeFileSync(join(folder, 'ur.txt'), URDU);
  const command = join(folder, 'bin/caesura');
  const marked = run(folder, command, 'lzh.txt');
  assert.notEqual(marked, CHINESE);
  assert.equal(marked.replace(/\p{P}/gu, ''), CHINESE);
  assert.equal(run(folder, command, '--format', 'sentences', 'ur.txt').split('\n').length, 2);
  assert.match(run(folder, command, 'evaluate', 'ur.txt'), /breaks/);
  await checkServe(command);
  console.log(`Installed from ${source}, the command and the server work.`);
}

const scratch = mkdtempSync(join(tmpdir(), 'caesura-'));
try {
  const archive = run('.', 'npm', 'pack', '--silent', '--pack-destination', scratch);
  await check(join(scratch, archive), join(scratch, 'packed'));
  await checkLibrary(join(scratch, archive), join(scratch, 'project'));
  await check(`git+${pathToFileURL('.').href}`, join(scratch, 'cloned'));
} finally {
  rmSync(scratch, { recursive: true });
}
