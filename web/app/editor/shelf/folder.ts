// The folder that `tilefall edit` serves.
import { type Stored, stored } from '../../storage/store.ts';

const API = 'api/folder';

export interface Listing {
  path: string;
  /** The one file, if the editor was started on a file. */
  only: string | null;
  levels: { file: string; text: string }[];
  problems: string[];
}

/** Edits that are not on disk yet, and the text on disk that they were made to. A new file has none. */
export interface Unsaved {
  text: string;
  base: string | null;
}

export function unsavedRecord(path: string, file: string): Stored<Unsaved | undefined> {
  const valid = (value: unknown): boolean => typeof (value as Unsaved | null)?.text === 'string';
  return stored<Unsaved | undefined>(`unsaved/${path}/${file}`, undefined, { valid });
}

export function addressOf(file: string): string {
  return `#/edit/file?${new URLSearchParams({ name: file })}`;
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
export async function saveFile(file: string, edits: Unsaved): Promise<{ text: string | null } | undefined> {
  const headers = { 'Content-Type': 'application/json' };
  const response = await request({ method: 'PUT', headers, body: JSON.stringify({ file, ...edits }) });
  return response.ok ? undefined : response.json();
}
