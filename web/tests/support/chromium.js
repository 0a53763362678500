import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The system's Chromium. No browser is ever downloaded. */
export function chromiumPath() {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const found = ['chromium', 'chromium-browser', 'google-chrome']
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find((path) => existsSync(path));
  if (!found) throw new Error('No `chromium` on PATH. On Debian: sudo apt-get install chromium');
  return found;
}
