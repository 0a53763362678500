import { rm } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { createServer } from 'vite';
import { buildPage } from './site.js';

/** Builds the page into `PAGE_FOLDER`, and serves the sources at `SOURCES_URL`. Returns what clears up. */
export default async function serve() {
  process.env.PAGE_FOLDER = await buildPage();
  const server = await createServer({
    root: fileURLToPath(new URL('../..', import.meta.url)),
    logLevel: 'error',
    server: { host: '127.0.0.1', port: 0, watch: null, hmr: false },
  });
  await server.listen();
  process.env.SOURCES_URL = server.resolvedUrls.local[0];
  return () => Promise.all([server.close(), rm(process.env.PAGE_FOLDER, { recursive: true })]);
}
