import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { serve } from './serve.ts';

function site(files) {
  const folder = mkdtempSync(join(tmpdir(), 'caesura-'));
  for (const name of files) writeFileSync(join(folder, name), name);
  const stop = new AbortController();
  onTestFinished(() => {
    stop.abort();
    rmSync(folder, { recursive: true });
  });
  return { folder, port: 0, signal: stop.signal };
}

test('serves the site on loopback, under the policy', async () => {
  const address = await serve(site(['index.html']));
  const response = await fetch(address);
  expect([new URL(address).hostname, await response.text()]).toEqual(['127.0.0.1', 'index.html']);
  expect(response.headers.get('Content-Security-Policy')).toContain("default-src 'self'");
  expect((await fetch(`${address}missing.js`)).status).toBe(404);
});

test('says when the port is taken or the site is not built', async () => {
  const options = site(['index.html']);
  const port = Number(new URL(await serve(options)).port);
  await expect(serve({ ...options, port })).rejects.toThrow(`Port ${port} is in use`);
  await expect(serve(site([]))).rejects.toThrow('npm run build');
});
