// Home reads this too, so it holds no level and no art.
import { stored } from '../storage/store.ts';

export const HEARTS = 3;

export interface Run {
  /** Counted from 0. */
  stage: number;
  hearts: number;
  /** From the stages cleared. */
  score: number;
  /** Of the stage's present try. It is empty before the first. */
  seed: string;
}

export const NEW_RUN: Run = { stage: 0, hearts: HEARTS, score: 0, seed: '' };

export const savedRun = stored('emoji', NEW_RUN);
