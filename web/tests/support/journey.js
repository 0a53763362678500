// What the specs of the journey, the daily and the emoji run share.
import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { drag, settled } from './play.js';

/** The recorded wins of `levels/FOLDER`, in order. */
export function wins(folder) {
  const path = new URL(`../../../crates/bots/tests/shipped/wins/${folder}.txt`, import.meta.url);
  return readFileSync(path, 'utf8')
    .trim()
    .split('\n')
    .map((line) => line.split(' '))
    .map(([file, seed, score, ...moves]) => ({ file, seed, score, moves }));
}

/** Drags each move, and waits for it to score and for the board to rest. */
export async function playMoves(page, moves) {
  const score = page.locator('[data-score]');
  for (const move of moves) {
    await settled(page);
    const before = await score.getAttribute('data-score');
    await drag(page, ...move.split('-'));
    await expect(score).not.toHaveAttribute('data-score', before);
  }
}
