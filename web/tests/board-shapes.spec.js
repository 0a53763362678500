// What a shape does on a bare board.
import { expect } from '@playwright/test';
import { test } from './support/bare-board.js';
import { settled } from './support/play.js';

/** The belt is empty and far from the match, so only its own surface can change there. */
const LEVEL = `
refill = "none"
belts = ["a1 b1 c1"]
board = [". . . . . .", ". . . . . .", ". . . . . .", ". . . . . .", "g y g y p o", "p g p b y b", "o y o g b r"]`;

for (const reducedMotion of [false, true]) {
  test(`a belt’s surface ${reducedMotion ? 'keeps still under reduced motion' : 'moves on its cue'}`, async ({
    page,
    open,
  }) => {
    await open(LEVEL, { reducedMotion });
    await settled(page);
    const surfaces = await page.evaluate(async () => {
      const root = game.host.firstElementChild;
      const canvas = [...root.shadowRoot.querySelectorAll('.picture canvas')].at(-1);
      const { x, y, width, height } = root.querySelector('[data-cell=b1]').getBoundingClientRect();
      const surface = () => canvas.getContext('2d').getImageData(x, y, width, height).data.join();
      const frame = () => new Promise(requestAnimationFrame);
      const seen = [surface()];
      game.stage.act('e7-e6');
      for (game.board.wake(); game.stage.active(); await frame())
        if (game.cues.some(({ type }) => type === 'belt')) seen.push(surface());
      return { frames: seen.length, different: new Set(seen).size };
    });
    expect(surfaces.frames).toBeGreaterThan(2);
    expect(surfaces.different > 1).toBe(!reducedMotion);
  });
}
