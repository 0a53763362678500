// Home reads this too, so it holds no level.
import type { Outcome } from '../play/setup.ts';
import { hasShape, isObject, stored } from '../storage/store.ts';

/** How a day went: its first win or, until then, its latest loss. */
export interface Day {
  /** Games finished. It is 0 during the first. */
  tries: number;
  won: boolean;
  score: number;
  stars: number;
  moves: number;
}

/** By date, such as `2027-01-31`. */
export type Days = Record<string, Day>;

const BEGUN: Day = { tries: 0, won: false, score: 0, stars: 0, moves: 0 };
const DAY_MS = 86_400_000;

export const days = stored<Days>(
  'daily',
  {},
  {
    merge: 'best',
    valid: (value) => isObject(value) && Object.values(value).every((day) => hasShape(day, BEGUN)),
  },
);

/** The date on the player's own calendar. */
export function today(): string {
  const now = new Date();
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate())).toISOString().slice(0, 10);
}

export function daysBetween(from: string, to: string): number {
  return (Date.parse(to) - Date.parse(from)) / DAY_MS;
}

export function daysBefore(date: string, count: number): string {
  return new Date(Date.parse(date) - count * DAY_MS).toISOString().slice(0, 10);
}

/** Days won in a row. A streak stands until `date` has gone by without a win. */
export function streakOn(date: string, played: Days): number {
  const from = played[date]?.won ? 0 : 1;
  let length = 0;
  while (played[daysBefore(date, from + length)]?.won) length++;
  return length;
}

export function recordStart(date: string): void {
  if (!days.get()[date]) days.update((played) => ({ ...played, [date]: BEGUN }));
}

export function recordEnd(date: string, { won, score, stars, view }: Outcome): void {
  const before = days.get()[date] ?? BEGUN;
  if (before.won) return;
  const day = { tries: before.tries + 1, won, score, stars: won ? stars : 0, moves: view.movesMade };
  days.update((played) => ({ ...played, [date]: day }));
}
