// Local storage that never throws. What the browser will not take is held in memory for this visit.
import { warnOnce } from '../ui/notices.tsx';

const PREFIX = 'tilefall/';
const held = new Map<string, string | undefined>();
const leftAlone = new Set<string>();
const changes = new EventTarget();

function attempt<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch (error) {
    const full = error instanceof DOMException && error.name === 'QuotaExceededError';
    const cause = full ? 'This browser’s storage is full' : 'This browser forbids storage';
    warnOnce(`${cause}, so progress is not being saved. You can play on, and export it from Settings.`);
    return undefined;
  }
}

addEventListener('storage', ({ key }) => key && changes.dispatchEvent(new Event(key)));

export const disk = {
  read(key: string): string | undefined {
    return held.has(key) ? held.get(key) : (attempt(() => localStorage.getItem(PREFIX + key)) ?? undefined);
  },

  /** Writes, or with no text removes. False if it will last only as long as the page. */
  write(key: string, text: string | undefined): boolean {
    held.set(key, text);
    if (!leftAlone.has(key)) {
      attempt(() => {
        if (text === undefined) localStorage.removeItem(PREFIX + key);
        else localStorage.setItem(PREFIX + key, text);
        held.delete(key);
      });
    }
    changes.dispatchEvent(new Event(PREFIX + key));
    return !held.has(key);
  },

  /** From now on treats a key as empty, and never writes over what the browser has under it. */
  leaveAlone(key: string): void {
    leftAlone.add(key);
    held.set(key, undefined);
  },

  keys(): string[] {
    const ours = (attempt(() => Object.keys(localStorage)) ?? []).filter((key) => key.startsWith(PREFIX));
    return [...new Set([...ours.map((key) => key.slice(PREFIX.length)), ...held.keys()])];
  },

  watch(key: string, listener: () => void): () => void {
    const relay = (): void => listener();
    changes.addEventListener(PREFIX + key, relay);
    return () => changes.removeEventListener(PREFIX + key, relay);
  },
};
