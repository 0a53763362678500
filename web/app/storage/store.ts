// Each record has a key of its own and is read afresh before every change, so two tabs do not undo each other.
import { warnOnce } from '../ui/notices.tsx';
import { useWatched } from '../ui/watched.ts';
import { disk } from './disk.ts';

/** Keys that start so are about this browser, and no part of a player's progress. */
export const LOCAL = 'local/';
/** Keys that start so hold what could not be read. */
export const DAMAGED = 'damaged/';

export function asideKey(key: string): string {
  return `${DAMAGED}${key}/${Date.now()}`;
}

/** What is known of one kind of record. */
export interface Kind<T = unknown> {
  /** The version that is written; 1 by default. */
  version?: number;
  valid(value: unknown): boolean;
  /** Makes today's of a valid value of an earlier version. */
  upgrade?(value: T): T;
  /** How one from elsewhere meets the one here. By default, the one written last is kept. */
  merge?(ours: T, theirs: T, isTheirsNewer: boolean): T;
}

export interface Envelope<T = unknown> {
  version: number;
  /** When it was written, in milliseconds since 1970. */
  at: number;
  value: T;
}

export interface Stored<T> {
  readonly key: string;
  readonly kind: Kind<T>;
  /** The same object for as long as nobody changes the record. */
  get(): T;
  writtenAt(): number;
  set(value: T): void;
  update(change: (value: T) => T): void;
  clear(): void;
  /** For a value that proved unusable: keeps it under another key, and tells the player. */
  setAside(): void;
  /** Calls back after any change, in any tab. Returns what stops that. */
  watch(listener: () => void): () => void;
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function isEnvelope(value: unknown): value is Envelope {
  return (
    isObject(value) && typeof value.version === 'number' && typeof value.at === 'number' && 'value' in value
  );
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Whether `value` has every field of `model`, each of the same type. */
export function hasShape(value: unknown, model: unknown): boolean {
  if (model === undefined) return true;
  if (!isObject(model)) return typeof value === typeof model && Array.isArray(value) === Array.isArray(model);
  return isObject(value) && Object.entries(model).every(([key, part]) => hasShape(value[key], part));
}

/** An object of like entries under any names. Two are merged entry by entry. */
export function tableOf<T>(model: T, better: (older: T, newer: T) => T): Kind<Record<string, T>> {
  return {
    valid: (value) => isObject(value) && Object.values(value).every((entry) => hasShape(entry, model)),
    merge(ours, theirs, isTheirsNewer) {
      const merged = new Map(Object.entries(ours));
      for (const [name, entry] of Object.entries(theirs)) {
        const here = merged.get(name) ?? entry;
        merged.set(name, isTheirsNewer ? better(here, entry) : better(entry, here));
      }
      return Object.fromEntries(merged);
    },
  };
}

/** A valid record, in today's version if its kind can make that. */
export function upToDate<T>(record: Envelope<T>, { version = 1, upgrade }: Kind<T>): Envelope<T> {
  return upgrade && record.version < version ? { ...record, version, value: upgrade(record.value) } : record;
}

let latestStamp = 0;

/** Later than any before it, though the clock be coarse or set back. */
function stamp(): number {
  latestStamp = Math.max(Date.now(), latestStamp + 1);
  return latestStamp;
}

/** A value that outlives the page. By default it must be shaped as `fallback` is. */
export function stored<T>(
  key: string,
  fallback: T,
  kind: Kind<T> = { valid: (value) => hasShape(value, fallback) },
): Stored<T> {
  const { version = 1 } = kind;
  let seen: { text: string; at: number; value: T } | undefined;

  const setAside = (): void => {
    const kept = disk.write(asideKey(key), disk.read(key));
    if (kept) disk.write(key, undefined);
    else disk.leaveAlone(key);
    warnOnce('Some saved data was damaged. It has been kept aside, and Export progress includes it.');
  };

  const get = (): T => {
    const text = disk.read(key);
    if (text === undefined) return fallback;
    if (text === seen?.text) return seen.value;
    const envelope = parseJson(text);
    if (isEnvelope(envelope) && envelope.version > version) {
      disk.leaveAlone(key);
      warnOnce('Some saved data needs a newer Tilefall. It is left as it is.');
    } else if (isEnvelope(envelope) && kind.valid(envelope.value)) {
      latestStamp = Math.max(latestStamp, envelope.at);
      seen = { text, at: envelope.at, value: upToDate(envelope as Envelope<T>, kind).value };
      return seen.value;
    } else setAside();
    return fallback;
  };

  const update = (change: (value: T) => T): void => {
    const value = change(get());
    const at = stamp();
    seen = { text: JSON.stringify({ version, at, value }), at, value };
    disk.write(key, seen.text);
  };

  return {
    key,
    kind,
    get,
    writtenAt: () => (get() === seen?.value ? (seen?.at ?? 0) : 0),
    update,
    set: (value) => update(() => value),
    clear: () => void disk.write(key, undefined),
    setAside,
    watch: (listener) => disk.watch((changed) => changed === key && listener()),
  };
}

/** The record's value. The component is drawn again when it changes, in any tab. */
export function useStored<T>(record: Stored<T>): T {
  useWatched(record);
  return record.get();
}
