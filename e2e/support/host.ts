import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { BUILD_FOLDER } from './site.ts';
import { test as base } from './test.ts';

const PREFIX = '/tools/caesura/';
const TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.wasm': 'application/wasm',
  '.svg': 'image/svg+xml',
};

const sha256 = (bytes) => createHash('sha256').update(bytes).digest('hex');

/** The plainest of static hosts: the build under a sub-path, with a content type and no other header. */
export async function startHost() {
  const paths = readdirSync(BUILD_FOLDER, { recursive: true, encoding: 'utf8' });
  const files = new Map(
    paths
      .filter((path) => statSync(join(BUILD_FOLDER, path)).isFile())
      .map((path) => [path.replaceAll('\\', '/'), readFileSync(join(BUILD_FOLDER, path))]),
  );
  const requested: string[] = [];
  const server = createServer(({ url }, response) => {
    const path = url.split('?')[0].replace(PREFIX, '') || 'index.html';
    requested.push(path);
    const type = TYPES[extname(path)] ?? 'application/octet-stream';
    response.writeHead(files.has(path) ? 200 : 404, { 'Content-Type': type }).end(files.get(path));
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');

  return {
    url: `http://127.0.0.1:${server.address().port}${PREFIX}`,
    files,
    requested,
    stop() {
      server.close();
      server.closeAllConnections();
    },
    /** Deploys a release in which every script has a new name, and the old ones are gone. */
    deployUpdate() {
      const scripts = [...files.keys()].filter((path) => /^assets\/.*\.js$/.test(path));
      const names = new RegExp(scripts.map((path) => path.slice('assets/'.length)).join('|'), 'g');
      const rename = (text) => text.replace(names, (name) => name.replace(/\.js$/, '-next.js'));
      let worker = rename(String(files.get('service-worker.js')));
      for (const path of [...scripts, 'index.html']) {
        const [before, after] = [files.get(path), Buffer.from(rename(String(files.get(path))))];
        files.delete(path);
        files.set(rename(path), after);
        worker = worker.replaceAll(sha256(before), sha256(after));
      }
      files.set('service-worker.js', Buffer.from(worker));
    },
  };
}

/** `test`, with a host of its own for each test that asks for one. */
export const test = base.extend({
  host: async ({ context }, use) => {
    const host = await startHost();
    await use(host);
    await context.close();
    host.stop();
  },
});
