import { test as base, expect } from '@playwright/test';

/** Adds `open(level, options)`, which shows a bare board. A test fails if its page throws. */
export const test = base.extend({
  async open({ page }, use) {
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.stack));
    await use(async (level, { frozen = false, ...options } = {}) => {
      if (frozen) await page.clock.install({ time: 0 });
      await page.goto(`${process.env.SOURCES_URL}tests/support/board.html`);
      // Frozen, time passes only by `page.clock.runFor`.
      if (frozen) await page.clock.pauseAt(3_600_000);
      await page.evaluate((given) => addBoard(...given), [level, options]);
    });
    expect(errors).toEqual([]);
  },
});

export const moves = (page) => page.evaluate(() => game.moves);
export const view = (page) => page.evaluate(() => game.stage.view());

/** Nothing refills, so each result is exact. `d6-c6` and `e6-f6` make three, and `h1-h2` is always left. */
export const SWAP = `
refill = "none"
board = """
. . . . . w w c
. . . . . c o w
. . . . . o p c
o p g w c p o g
p g o c w g p o
r r y r b y b b
"""`;

/** Sliding the bottom row one to the left wraps a red round to join the other two. */
export const SLIDE = `
mode = "slide"
refill = "none"
board = """
w c o w c
c o w p g
o p g c w
r y b r r
"""`;

/** The capsule enters on c1 and d1; stood upright in column a, it clears the bottle. */
export const BOTTLE = `
mode = "capsule"
capsules = "rr"
board = """
.  . . . . .
.  . . . . .
.  . . . . .
.  . . . . .
.  . . . . .
.  . . . . .
r= . . . . .
r= . . . . .
"""`;
