import type { Plugin, Rolldown } from 'vite';

const NAME = 'journey.json';
const EXTENSION = '.toml';

async function journeyOf(fs: Rolldown.PluginContext['fs'], folder: string): Promise<string> {
  const names = (await fs.readdir(folder)).filter((name) => name.endsWith(EXTENSION)).sort();
  const levels = names.map(async (name) => ({
    file: name.slice(0, -EXTENSION.length),
    text: await fs.readFile(`${folder}/${name}`, { encoding: 'utf8' }),
  }));
  // A page that is still cached from the first release then asks for an update, and does not misread the levels.
  return JSON.stringify({ format: 2, endless: true, levels: await Promise.all(levels) });
}

/** Puts `levels/journey` beside index.html as one file, which `tilefall export` can replace. */
export function journeyFile(): Plugin {
  let folder = '';
  let read: () => Promise<string>;
  return {
    name: 'journey-file',
    configResolved({ root }) {
      folder = `${root}/../levels/journey`;
    },
    buildStart() {
      read = () => journeyOf(this.fs, folder);
    },
    configureServer({ middlewares }) {
      middlewares.use(`/${NAME}`, (_request, response, fail) => {
        read().then((json) => response.setHeader('Content-Type', 'application/json').end(json), fail);
      });
    },
    async generateBundle() {
      this.emitFile({ type: 'asset', fileName: NAME, source: await read() });
    },
  };
}
