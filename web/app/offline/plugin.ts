import type { Plugin } from 'vite';

const WORKER = 'sw.js';

/** Builds the service worker, with the list of every file and a version that changes when any of them does. */
export function serviceWorker(): Plugin {
  return {
    name: 'service-worker',
    apply: 'build',
    enforce: 'post',
    buildStart() {
      const id = `${this.environment.config.root}/app/offline/worker.ts`;
      this.emitFile({ type: 'chunk', id, fileName: WORKER });
    },
    generateBundle: {
      order: 'post',
      async handler(_, bundle) {
        const { publicDir } = this.environment.config;
        const contents = new Map<string, string | Uint8Array>();
        for (const name of await this.fs.readdir(publicDir)) {
          contents.set(name, await this.fs.readFile(`${publicDir}/${name}`));
        }
        for (const [name, file] of Object.entries(bundle)) {
          if (name !== WORKER) contents.set(name, file.type === 'chunk' ? file.code : file.source);
        }
        const files = [...contents.keys()].sort();
        const whole = new Blob(files.flatMap((name) => [name, contents.get(name) as BlobPart]));
        const hash = await crypto.subtle.digest('SHA-256', await whole.arrayBuffer());
        const worker = bundle[WORKER];
        if (worker?.type !== 'chunk') return this.error('The service worker was not built.');
        const build = { version: new DataView(hash).getBigUint64(0).toString(16), files };
        worker.code = `const BUILD=${JSON.stringify(build)};\n${worker.code}`;
      },
    },
  };
}
