// Local storage that never throws. What the browser will not take is held in memory for this visit.
import { warnOnce } from '../ui/notices.tsx';

/** Sites on one host share its storage, so each keeps to a prefix: by the id that it was exported with, or its folder. */
const ID = document.querySelector<HTMLMetaElement>('meta[name=tilefall-id]')?.content;
const FOLDER_PREFIX = `tilefall ${location.pathname.replace(/[^/]*$/, '')} `;
const PREFIX = ID ? `tilefall ${ID} ` : FOLDER_PREFIX;
/** Where this site's records were before: with all other sites' in version 1, and by its folder until it had an id. */
export const SHARED_PREFIX = 'tilefall/';
const EARLIER_PREFIXES = ID ? [SHARED_PREFIX, FOLDER_PREFIX] : [SHARED_PREFIX];

const held = new Map<string, string | undefined>();
const leftAlone = new Set<string>();
const changes = new EventTarget();

function isFull(error: unknown): boolean {
  return error instanceof DOMException && error.name === 'QuotaExceededError';
}

function attempt<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch (error) {
    const cause = isFull(error) ? 'This browser’s storage is full' : 'This browser forbids storage';
    warnOnce(`${cause}, so progress is not being saved. You can play on, and export it from Settings.`);
    return undefined;
  }
}

function put(key: string, text: string | null | undefined): void {
  if (typeof text === 'string') localStorage.setItem(PREFIX + key, text);
  else localStorage.removeItem(PREFIX + key);
}

function keysUnder(prefix: string): string[] {
  const all = attempt(() => Object.keys(localStorage)) ?? [];
  return all.filter((key) => key.startsWith(prefix)).map((key) => key.slice(prefix.length));
}

function announce(key: string): void {
  changes.dispatchEvent(new CustomEvent('change', { detail: key }));
}

addEventListener('storage', ({ key }) => key?.startsWith(PREFIX) && announce(key.slice(PREFIX.length)));
// A page that was frozen, or kept for the Back button, may have missed those events.
document.addEventListener('visibilitychange', () => document.hidden || keysUnder(PREFIX).forEach(announce));

export const disk = {
  read(key: string): string | undefined {
    return held.has(key) ? held.get(key) : (attempt(() => localStorage.getItem(PREFIX + key)) ?? undefined);
  },

  /** Writes, or with no text removes. False if it will last only as long as the page. */
  write(key: string, text: string | undefined): boolean {
    held.set(key, text);
    if (!leftAlone.has(key)) {
      attempt(() => {
        put(key, text);
        held.delete(key);
      });
    }
    announce(key);
    return !held.has(key);
  },

  /** Whether the browser has room for all of these at once. It changes nothing. */
  hasRoomFor(texts: Map<string, string>): boolean {
    const before: [string, string | null][] = [];
    try {
      for (const [key, text] of texts) {
        const old = localStorage.getItem(PREFIX + key);
        // What shrinks is left as it is, so that putting everything back can need no room.
        if (old !== null && old.length >= text.length) continue;
        put(key, text);
        before.push([key, old]);
      }
      return true;
    } catch (error) {
      return !isFull(error);
    } finally {
      for (const [key, old] of before) put(key, old);
    }
  },

  /** From now on treats a key as empty, and never writes over what the browser has under it. */
  leaveAlone(key: string): void {
    leftAlone.add(key);
    held.set(key, undefined);
  },

  /** The keys that start with `start`. */
  keys(start = ''): string[] {
    const all = [...new Set([...keysUnder(PREFIX), ...held.keys()])];
    return all.filter((key) => key.startsWith(start) && (!held.has(key) || held.get(key) !== undefined));
  },

  /** The texts in each place where this site's records once were, by key. */
  earlierPlaces(): [place: string, texts: Map<string, string>][] {
    return EARLIER_PREFIXES.map((prefix) => [
      prefix,
      new Map(keysUnder(prefix).map((key) => [key, localStorage.getItem(prefix + key) ?? ''])),
    ]);
  },

  /** Calls back with each key that changes, in any tab. Returns what stops that. */
  watch(listener: (key: string) => void): () => void {
    const relay = (event: Event): void => listener((event as CustomEvent).detail);
    changes.addEventListener('change', relay);
    return () => changes.removeEventListener('change', relay);
  },
};
