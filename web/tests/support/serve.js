import { fileURLToPath } from 'node:url';
import { createServer } from 'vite';

/** Serves the sources on a free port, named in `process.env.SOURCES_URL`. Returns what stops the server. */
export default async function serve() {
  const server = await createServer({
    root: fileURLToPath(new URL('../..', import.meta.url)),
    logLevel: 'error',
    server: { host: '127.0.0.1', port: 0, watch: null, hmr: false },
  });
  await server.listen();
  process.env.SOURCES_URL = server.resolvedUrls.local[0];
  return () => server.close();
}
