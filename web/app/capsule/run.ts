import { builtInLevel } from '../levels.ts';
import type { Outcome } from '../play/setup.ts';
import { hasShape, type Stored, stored } from '../storage/store.ts';

export const SPEEDS = ['low', 'medium', 'high'] as const;
export const LAST_LEVEL = 24;

/** Where a player stands in a run of bottles. */
export interface Run {
  level: number;
  speed: (typeof SPEEDS)[number];
  /** The points from the bottles before this one. */
  carried: number;
  usedBot: boolean;
}

/** The same as the built-in level. */
const FIRST: Run = { level: 4, speed: 'low', carried: 0, usedBot: false };

function isRun(value: unknown): boolean {
  if (!hasShape(value, FIRST)) return false;
  const { level, speed } = value as Run;
  return Number.isInteger(level) && level >= 0 && level <= LAST_LEVEL && SPEEDS.includes(speed);
}

export function runIn(slot: string): Stored<Run> {
  return stored(`run/${slot}`, FIRST, { valid: isRun });
}

export function levelOf({ level, speed }: Run): string {
  return builtInLevel('capsule')
    .replace(/^virus_level = .*/m, `virus_level = ${level}`)
    .replace(/^speed = .*/m, `speed = "${speed}"`);
}

/** The next bottle after a win, or the same one from nothing after a loss. */
export function after(run: Run, { won, score, usedBot }: Outcome): Run {
  if (!won) return { ...run, carried: 0, usedBot: false };
  const level = Math.min(run.level + 1, LAST_LEVEL);
  return { ...run, level, carried: score, usedBot: run.usedBot || usedBot };
}
