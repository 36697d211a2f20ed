import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';
import { CONTENT_SECURITY_POLICY, SITE_HOST, SITE_PORT } from './site.ts';

/** The installed command is bundled two folders deep as well, so this holds for both. */
const BUILT_SITE = fileURLToPath(new URL('../../dist', import.meta.url));

interface ServeOptions {
  /** 0 takes any free port. */
  readonly port?: number;
  readonly folder?: string;
  readonly signal?: AbortSignal;
}

/** Serves the built app to this machine only, and gives its address. */
export async function serve({
  port = SITE_PORT,
  folder = BUILT_SITE,
  signal,
}: ServeOptions = {}): Promise<string> {
  if (!existsSync(join(folder, 'index.html')))
    throw new Error('The app is not built. Run `npm run build` first.');
  const files = sirv(folder, {
    // Files are looked up on each request, so an update is served without a restart.
    dev: true,
    etag: true,
    setHeaders: (response) => response.setHeader('Content-Security-Policy', CONTENT_SECURITY_POLICY),
  });
  const server = createServer(files).listen({ host: SITE_HOST, port, signal });
  await once(server, 'listening').catch((error: NodeJS.ErrnoException) => {
    if (error.code !== 'EADDRINUSE') throw error;
    // Moving to a free port would show the person an empty library.
    throw new Error(
      `Port ${port} is in use, perhaps by Caesura itself: try http://${SITE_HOST}:${port}/, or pass --port.`,
    );
  });
  return `http://${SITE_HOST}:${(server.address() as AddressInfo).port}/`;
}
