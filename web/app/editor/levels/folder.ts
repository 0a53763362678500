// The folder that `tilefall edit` serves.

const API = 'api/folder';

export interface Listing {
  path: string;
  /** The one file, if the editor was started on a file. */
  only: string | null;
  levels: { file: string; text: string }[];
  problems: string[];
}

/** A text, and the text on disk that it was made from. A new file has none. */
export interface Change {
  text: string;
  base: string | null;
}

/** `edits` is the key of some unsaved edits to open it with. */
export function addressOf(file: string, edits?: string): string {
  return `#/edit/file?${new URLSearchParams({ name: file, ...(edits && { edits }) })}`;
}

export function textIn(listing: Listing, file: string): string | null {
  return listing.levels.find((level) => level.file === file)?.text ?? null;
}

/** Only `tilefall edit` serves one, and only on this computer, so no other host is asked. */
export async function isFolderServed(): Promise<boolean> {
  if (!['127.0.0.1', 'localhost'].includes(location.hostname)) return false;
  return listFolder().then(
    ({ levels }) => Array.isArray(levels),
    () => false,
  );
}

async function request(init?: RequestInit): Promise<Response> {
  const response = await fetch(API, init).catch(() => undefined);
  if (!response || response.status === 404) {
    throw new Error(
      'No folder is being served. Start “tilefall edit” on it; your edits are kept in this browser.',
    );
  }
  if (!response.ok && response.status !== 409) throw new Error(await response.text());
  return response;
}

export async function listFolder(): Promise<Listing> {
  return (await request()).json();
}

/** Resolves to nothing once it is saved, or else to what the disk has in place of `base`. */
export async function saveFile(file: string, change: Change): Promise<{ text: string | null } | undefined> {
  const headers = { 'Content-Type': 'application/json' };
  const response = await request({ method: 'PUT', headers, body: JSON.stringify({ file, ...change }) });
  return response.ok ? undefined : response.json();
}
