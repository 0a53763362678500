// Home reads this too, so it holds no level and no art.
import { SAVES, saveRecord } from '../play/saves.ts';

export const SLOT = 'emoji';
export const HEARTS = 3;

export interface Run {
  /** Counted from 0. */
  stage: number;
  hearts: number;
}

export const FIRST: Run = { stage: 0, hearts: HEARTS };

export const savedRun = saveRecord<Run>(SAVES + SLOT);
