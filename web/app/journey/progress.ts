// Home reads this too, so it holds nothing of the map.
import type { View } from '../engine.ts';
import { stored, tableOf } from '../storage/store.ts';

/** The best that the player has done on a level. */
export interface Mark {
  stars: number;
  /** The most stars won without undo. */
  unaided: number;
  losses: number;
}

export type Marks = Record<string, Mark>;

const UNPLAYED: Mark = { stars: 0, unaided: 0, losses: 0 };
/** So many losses open the next level, so that no one level ends the journey. */
const LOSSES_TO_PASS = 3;

function bestOfBoth(one: Mark, other: Mark): Mark {
  const higher = (name: keyof Mark): number => Math.max(one[name], other[name]);
  return { stars: higher('stars'), unaided: higher('unaided'), losses: higher('losses') };
}

export const progress = stored<Marks>('journey', {}, tableOf(UNPLAYED, bestOfBoth));

export function markOf(marks: Marks, id: string): Mark {
  return marks[id] ?? UNPLAYED;
}

export function isPassed({ stars, losses }: Mark): boolean {
  return stars > 0 || losses >= LOSSES_TO_PASS;
}

export function totalStars(marks: Mark[]): number {
  return marks.reduce((sum, { stars }) => sum + stars, 0);
}

export function recordOutcome(id: string, { status, stars, usedUndo }: View): void {
  const won = status === 'won';
  progress.update((marks) => {
    const before = markOf(marks, id);
    const unaided = Math.max(before.unaided, usedUndo ? 0 : stars);
    const change = won ? { stars: Math.max(before.stars, stars), unaided } : { losses: before.losses + 1 };
    return { ...marks, [id]: { ...before, ...change } };
  });
}
