// Home reads this too, so it holds nothing of the map.
import type { View } from '../engine.ts';
import { stored, tableOf } from '../storage/store.ts';

/** The best that the player has done on a level. */
export interface Mark {
  stars: number;
  /** The most stars won without undo. */
  unaided: number;
  losses: number;
  /** It was open before a level was put in front of it. */
  isOpen?: boolean;
}

export type Marks = Record<string, Mark>;

const UNPLAYED: Mark = { stars: 0, unaided: 0, losses: 0 };
/** So many losses open the next level, so that no one level ends the journey. */
const LOSSES_TO_PASS = 3;

function bestOfBoth(one: Mark, other: Mark): Mark {
  const higher = (name: 'stars' | 'unaided' | 'losses'): number => Math.max(one[name], other[name]);
  return { ...one, ...other, stars: higher('stars'), unaided: higher('unaided'), losses: higher('losses') };
}

/** The levels that followed each other in version 1, and now have another between them. */
const PARTED =
  'jam-tart>carousel surprise-parcel>first-aid sandcastle>lighthouse harbour>beach-fire old-stump>berry-bunch fireflies>pine-tree caravan>hourglass prickly-pear>mosaic meteor-shower>airlock visitor>constellation';

function keepOpen(marks: Marks): Marks {
  const opened = PARTED.split(' ').flatMap((pair) => {
    const [before = '', after = ''] = pair.split('>').map((name) => `journey/${name}`);
    const isNext = isPassed(markOf(marks, before)) && !isPassed(markOf(marks, after));
    return isNext ? [[after, { ...markOf(marks, after), isOpen: true }]] : [];
  });
  return { ...marks, ...Object.fromEntries(opened) };
}

export const progress = stored<Marks>(
  'journey',
  {},
  { ...tableOf(UNPLAYED, bestOfBoth), version: 2, upgrade: keepOpen },
);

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
