import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The first of these programs that is on PATH, if any. No browser is ever downloaded. */
export function programPath(...names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find((path) => existsSync(path));
}

/** The headless shell comes first, because it opens a page in much less time. */
export function chromiumPath() {
  const found = programPath('chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome');
  if (!found) throw new Error('No `chromium` on PATH. On Debian: sudo apt-get install chromium');
  return found;
}
