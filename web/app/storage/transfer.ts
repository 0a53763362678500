// All progress as one file.
import { disk } from './disk.ts';
import { changesFor, isNewer, isReadable, type Records } from './merge.ts';
import { DAMAGED, type Envelope, isObject, LOCAL, parseJson } from './store.ts';

const KIND = 'tilefall-progress';
const FORMAT = 1;
export const PROGRESS_LIMIT = 32 << 20;

/** What cannot be read as a record goes along as text, so that it is not lost. */
export function exportProgress(): string {
  const records: Record<string, Envelope> = {};
  const unreadable: Record<string, string> = {};
  for (const key of disk.keys().sort()) {
    if (key.startsWith(LOCAL)) continue;
    const text = disk.read(key) ?? '';
    const envelope = parseJson(text);
    if (isReadable(key, envelope) && !key.startsWith(DAMAGED)) records[key] = envelope;
    else unreadable[key] = text;
  }
  return JSON.stringify({ kind: KIND, format: FORMAT, records, unreadable }, null, 1);
}

function parseFile(text: string): Record<string, unknown> {
  const file = parseJson(text);
  return isObject(file) ? file : {};
}

export function isProgressFile(text: string): boolean {
  return parseFile(text).kind === KIND;
}

function recordsIn(text: string): Records {
  const { kind, format, records, actions, versus } = parseFile(text);
  if (actions || versus) throw new Error('That file is a replay. Open it from Replays, under More games.');
  const newer = new Error('That file needs a newer Tilefall.');
  if (kind === KIND && Number(format) > FORMAT) throw newer;
  if (kind !== KIND || !isObject(records))
    throw new Error('That is not a Tilefall progress file, or it is damaged.');
  const listed = Object.entries(records).filter(([key]) => !key.startsWith(LOCAL));
  return new Map(
    listed.map(([key, record]) => {
      if (isNewer(key, record)) throw newer;
      if (!isReadable(key, record)) throw new Error(`That file is damaged, in the part called “${key}”.`);
      return [key, record];
    }),
  );
}

/** Merges a file into what is here, and says how that went. If it cannot, it throws and changes nothing. */
export function importProgress(text: string): string {
  const changes = changesFor(recordsIn(text));
  if (changes.size === 0) return 'That file holds nothing new.';
  if (!disk.hasRoomFor(changes)) throw new Error('This browser’s storage is full.');
  const lasts = [...changes].map(([key, after]) => disk.write(key, after));
  if (lasts.every(Boolean)) return 'Progress imported, and merged with what was here.';
  return 'This browser forbids storage, so that progress will last only until you close the page.';
}
