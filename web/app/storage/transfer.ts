// All progress as one file. It knows no record by name: each says for itself how it is to be merged.
import { disk } from './disk.ts';
import { accepts, type Envelope, isEnvelope, isObject, parseJson, VERSION } from './store.ts';

const KIND = 'tilefall-progress';
const FORMAT = 1;
export const PROGRESS_LIMIT = 32 << 20;
/** No record nests nearly this deep. */
const DEEPEST = 16;

/** What cannot be read as a record goes along as text, so that it is not lost. */
export function exportProgress(): string {
  const records: Record<string, Envelope> = {};
  const unreadable: Record<string, string> = {};
  for (const key of disk.keys().sort()) {
    const text = disk.read(key);
    if (text === undefined) continue;
    const envelope = parseJson(text);
    if (isEnvelope(envelope) && !key.startsWith('damaged/') && accepts(key, envelope.value))
      records[key] = envelope;
    else unreadable[key] = text;
  }
  return JSON.stringify({ kind: KIND, format: FORMAT, records, unreadable }, null, 1);
}

function bestOf(older: unknown, newer: unknown, depth = 0): unknown {
  if (typeof older === 'number' && typeof newer === 'number') return Math.max(older, newer);
  if (typeof older === 'boolean' && typeof newer === 'boolean') return older || newer;
  if (!isObject(older) || !isObject(newer) || depth > DEEPEST) return newer ?? older;
  const [before, after] = [new Map(Object.entries(older)), new Map(Object.entries(newer))];
  const keys = [...new Set([...before.keys(), ...after.keys()])];
  return Object.fromEntries(keys.map((key) => [key, bestOf(before.get(key), after.get(key), depth + 1)]));
}

function merged(ours: unknown, theirs: Envelope): Envelope {
  if (!isEnvelope(ours)) return theirs;
  if (ours.version > VERSION) return ours;
  const [older, newer] = theirs.at > ours.at ? [ours, theirs] : [theirs, ours];
  return ours.merge === 'best' ? { ...newer, value: bestOf(older.value, newer.value) } : newer;
}

function recordsIn(text: string): [string, Envelope][] {
  const file = parseJson(text);
  if (!isObject(file) || file.kind !== KIND || !isObject(file.records)) {
    throw new Error('That is not a Tilefall progress file, or it is damaged.');
  }
  const newer = new Error('That file needs a newer Tilefall.');
  if (Number(file.format) > FORMAT) throw newer;
  return Object.entries(file.records).map(([key, record]) => {
    if (isEnvelope(record) && record.version > VERSION) throw newer;
    if (!isEnvelope(record) || !accepts(key, record.value))
      throw new Error(`Its record “${key}” is damaged.`);
    return [key, record];
  });
}

/** Merges a file into what is here, and says whether that changed anything. A bad file throws, and changes nothing. */
export function importProgress(text: string): boolean {
  const changes = recordsIn(text)
    .map(([key, theirs]) => {
      const before = disk.read(key);
      return { key, before, after: JSON.stringify(merged(parseJson(before ?? ''), theirs)) };
    })
    .filter(({ before, after }) => before !== after);
  for (const { key, after } of changes) disk.write(key, after);
  return changes.length > 0;
}
