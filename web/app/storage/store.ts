// Each record has a key of its own and is read afresh before every change, so two tabs do not undo each other.
import { useLayoutEffect, useReducer } from 'preact/hooks';
import { warnOnce } from '../ui/notices.tsx';
import { disk } from './disk.ts';

export const VERSION = 1;
const checks = new Map<string, (value: unknown) => boolean>();

/**
 * How an imported record meets the one here. `newest` keeps the one written last. `best` joins objects key by key,
 * and keeps the higher of two numbers and the true of two flags.
 */
export type Merge = 'newest' | 'best';

export interface Envelope {
  version: number;
  /** When it was written, in milliseconds since 1970. */
  at: number;
  merge: Merge;
  value: unknown;
}

export interface Stored<T> {
  get(): T;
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

/** Whether a value would do for a record, so far as the screens that have been loaded can tell. */
export function accepts(key: string, value: unknown): boolean {
  return checks.get(key)?.(value) ?? true;
}

interface Options<T> {
  merge?: Merge;
  valid?: (value: unknown) => boolean;
  /** A value that holds no effort of the player's, and so gives way to any that is imported. */
  slight?: (value: T) => boolean;
}

/** A value that outlives the page, and is part of exported progress. By default it must be shaped as `fallback` is. */
export function stored<T>(key: string, fallback: T, options: Options<T> = {}): Stored<T> {
  const { merge = 'newest', valid = (value) => hasShape(value, fallback), slight } = options;
  checks.set(key, valid);
  let seen: { text: string; value: T } | undefined;

  const setAside = (): void => {
    const kept = disk.write(`damaged/${key}/${Date.now()}`, disk.read(key));
    if (kept) disk.write(key, undefined);
    else disk.leaveAlone(key);
    warnOnce('Some saved data was damaged. It has been kept aside, and Export progress includes it.');
  };

  const get = (): T => {
    const text = disk.read(key);
    if (text === undefined) return fallback;
    if (text === seen?.text) return seen.value;
    const envelope = parseJson(text);
    if (isEnvelope(envelope) && envelope.version > VERSION) {
      disk.leaveAlone(key);
      warnOnce('Some saved data needs a newer Tilefall. It is left as it is.');
    } else if (isEnvelope(envelope) && valid(envelope.value)) {
      seen = { text, value: envelope.value as T };
      return seen.value;
    } else setAside();
    return fallback;
  };

  const update = (change: (value: T) => T): void => {
    const value = change(get());
    seen = {
      text: JSON.stringify({ version: VERSION, at: slight?.(value) ? 0 : Date.now(), merge, value }),
      value,
    };
    disk.write(key, seen.text);
  };

  return {
    get,
    update,
    set: (value) => update(() => value),
    clear: () => void disk.write(key, undefined),
    setAside,
    watch: (listener) => disk.watch(key, listener),
  };
}

/** The record's value. The component is drawn again when it changes, in any tab. */
export function useStored<T>(record: Stored<T>): T {
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  useLayoutEffect(() => record.watch(redraw), [record]);
  return record.get();
}
