// The built page on a plain static host, under a sub-path.
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { extname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const PATH = '/games/tilefall/';
const TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.wasm': 'application/wasm',
  '.svg': 'image/svg+xml',
};

/** Builds the page into a new folder. It is another process, since a development server sets `NODE_ENV` in this one. */
export async function buildPage() {
  const folder = await mkdtemp(join(tmpdir(), 'tilefall-page-'));
  execFileSync(
    process.execPath,
    ['node_modules/vite/bin/vite.js', 'build', '-l', 'error', '--outDir', folder],
    {
      cwd: fileURLToPath(new URL('../..', import.meta.url)),
      env: { ...process.env, NODE_ENV: 'production' },
    },
  );
  return folder;
}

/**
 * Serves a folder. `files` holds texts to serve in place of the folder's, `sent` what has been asked for, and
 * `others` more folders by their paths.
 */
export async function hostPage(folder) {
  const [files, sent, others] = [new Map(), new Map(), new Map()];
  const read = async (name, from = folder) => files.get(name) ?? readFile(join(from, name));
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, 'http://host');
    const [path = '', from] = [[PATH, folder], ...others].find(([start]) => pathname.startsWith(start)) ?? [];
    const name = pathname.slice(path.length) || 'index.html';
    const body = from && (await read(name, from).catch(() => undefined));
    if (body) sent.set(name, body);
    response
      .writeHead(body ? 200 : 404, { 'content-type': TYPES[extname(name)] ?? 'text/plain' })
      .end(body || '');
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const close = () => server.close().closeAllConnections();
  return { url: `http://127.0.0.1:${server.address().port}${PATH}`, files, sent, others, read, close };
}
