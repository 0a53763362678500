// Home reads this too, so it holds no level.
import type { View } from '../engine.ts';
import { stored, tableOf } from '../storage/store.ts';

/** How a day went: its first win or, until then, its latest loss. */
export interface Day {
  /** Games finished. Version 1 also stored a day that was only begun, with 0. */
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

/** A day is one game's facts, so it is taken whole: the win that took fewest tries, or else the loss after most. */
function betterDay(older: Day, newer: Day): Day {
  if (older.won !== newer.won) return older.won ? older : newer;
  if (older.won) return newer.tries < older.tries ? newer : older;
  return older.tries > newer.tries ? older : newer;
}

export const days = stored<Days>('daily', {}, tableOf(BEGUN, betterDay));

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

/** A game that midnight has overtaken counts for its own day until the end of the next. */
export function stillCounts(date: string): boolean {
  return daysBetween(date, today()) <= 1;
}

export function recordEnd(date: string, { status, score, stars, movesMade }: View): void {
  const before = days.get()[date] ?? BEGUN;
  if (before.won || !stillCounts(date)) return;
  const won = status === 'won';
  const day = { tries: before.tries + 1, won, score, stars: won ? stars : 0, moves: movesMade };
  days.update((played) => ({ ...played, [date]: day }));
}
