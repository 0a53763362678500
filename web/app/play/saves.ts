import { hasShape, isObject, type Stored, stored } from '../storage/store.ts';

export interface Save {
  /** What was asked for. A save is resumed only for the same level text and seed. */
  level: string;
  seed?: string;
  /** From `Stage.save`. */
  game: string;
  moves: number;
  usedBot: boolean;
  /** Its result has been seen and recorded. */
  ended: boolean;
}

const MODEL: Save = { level: '', game: '', moves: 0, usedBot: false, ended: false };

export function saveSlot(slot: string): Stored<Save | undefined> {
  return stored<Save | undefined>(`game/${slot}`, undefined, {
    valid: (value) => hasShape(value, MODEL),
    slight: (save) => save?.moves === 0,
  });
}

/** Following someone's link with a seed must not cost the player their own game. */
export function slotFor(level: string, seed: string | undefined): string {
  return seed === undefined ? level : `${level}/seeded`;
}

/** The game that Home offers to continue. */
export const latestGame = stored('latest', { slot: '', address: '', title: '', score: 0 });

export const bestScores = stored<Record<string, number>>(
  'best',
  {},
  { merge: 'best', valid: (value) => isObject(value) && Object.values(value).every(Number.isFinite) },
);

/** The styles of play in which the player has made a move. */
export const learned = stored<Record<string, boolean>>('learned', {}, { merge: 'best' });
