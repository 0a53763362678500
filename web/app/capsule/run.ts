import { bottleLevel } from '../engine.ts';
import type { Series } from '../play/SaveSlot.ts';
import { slotFor } from '../play/saves.ts';
import { hasShape } from '../storage/store.ts';

export const SPEEDS = ['low', 'medium', 'high'] as const;
export const LAST_LEVEL = 24;

/** Where a player stands in a run of bottles. */
export interface Run {
  level: number;
  speed: (typeof SPEEDS)[number];
}

/** The same as the built-in level. */
export const FIRST: Run = { level: 4, speed: 'low' };

function isRun(value: unknown): boolean {
  if (!hasShape(value, FIRST)) return false;
  const { level, speed } = value as Run;
  return Number.isInteger(level) && level >= 0 && level <= LAST_LEVEL && SPEEDS.includes(speed);
}

export function levelOf({ level, speed }: Run): string {
  return bottleLevel(level, speed);
}

export function bottles(seed: string | undefined): Series<Run> {
  return {
    slot: slotFor('capsule', seed),
    deal: (run = FIRST) => ({ level: levelOf(run), seed, title: `Capsule ${run.level}`, best: 'capsule' }),
    isRun,
    /** The next bottle after a win, or the same one from nothing after a loss. */
    after({ run = FIRST }, { status, total }) {
      if (status !== 'won') return { run, carried: 0 };
      return { run: { ...run, level: Math.min(run.level + 1, LAST_LEVEL) }, carried: total };
    },
  };
}
