import { expect } from '@playwright/test';
import { BOTTLE, SWAP, test, view } from './support/bare-board.js';
import { watchFlashes } from './support/flashes.js';
import { cell, drag, rows, settled } from './support/play.js';

/** How many animation frames were asked for and sprites drawn while `ms` passed. */
async function workDuring(page, ms) {
  await page.evaluate(() => {
    if (!window.work) {
      const count = (owner, name, tally) => {
        const original = owner[name];
        owner[name] = function (...given) {
          work[tally]++;
          return original.apply(this, given);
        };
      };
      count(window, 'requestAnimationFrame', 'frames');
      count(CanvasRenderingContext2D.prototype, 'drawImage', 'sprites');
    }
    window.work = { frames: 0, sprites: 0 };
  });
  await page.clock.runFor(ms);
  return page.evaluate(() => work);
}

const NONE = { frames: 0, sprites: 0 };

test('nothing is drawn while idle, and idleness is reported once', async ({ page, open }) => {
  await open(SWAP, { frozen: true });
  await drag(page, 'd6', 'c6');
  expect((await workDuring(page, 2500)).sprites).toBeGreaterThan(100);
  expect(await workDuring(page, 30_000)).toEqual(NONE);
  expect(await page.evaluate(() => game.idles)).toBe(1);
});

test('a hint and a pointing hand leave the board idle again', async ({ page, open }) => {
  await open(SWAP, { frozen: true });
  await page.evaluate(() => {
    game.stage.showHint('d6-c6');
    game.board.wake();
    game.board.point('d6-c6');
  });
  await page.clock.runFor(4000);
  expect(await workDuring(page, 10_000)).toEqual(NONE);
  await expect(page.locator('.floating')).toHaveCount(1);
  await drag(page, 'd6', 'c6');
  await page.clock.runFor(100);
  await expect(page.locator('.floating')).toHaveCount(0);
});

test('a clock runs without frames, and ends the game', async ({ page, open }) => {
  await open(`seconds = 10${SWAP}`, { frozen: true });
  await page.clock.runFor(2000);
  expect(await workDuring(page, 3500)).toEqual(NONE);
  expect(Math.ceil((await view(page)).secondsLeft)).toBe(5);
  await page.clock.runFor(6000);
  expect(await page.evaluate(() => game.cues.filter((cue) => cue.type === 'end').length)).toBe(1);
});

for (const [why, stop] of Object.entries({
  paused: (stopped) => game.board.set({ paused: stopped }),
  hidden(stopped) {
    Object.defineProperty(document, 'hidden', { value: stopped, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  },
})) {
  test(`no time passes while ${why}`, async ({ page, open }) => {
    await open(BOTTLE, { frozen: true });
    // Half-way between two falls, which come three times a second.
    await page.clock.runFor(1160);
    await page.evaluate(stop, true);
    const { capsule } = await view(page);
    await page.clock.runFor(60_000);
    await page.evaluate(stop, false);
    await page.clock.runFor(16);
    expect((await view(page)).capsule).toEqual(capsule);
    await page.clock.runFor(700);
    expect((await view(page)).capsule).not.toEqual(capsule);
  });
}

test('two boards do not interfere, and a destroyed one does no more', async ({ page, open }) => {
  await open(SWAP, { frozen: true });
  await page.evaluate((level) => addBoard(level), SWAP);
  const [first, second] = [page.locator('.host').first(), page.locator('.host').last()];
  const before = await rows(first);
  await cell(second, 'd6').click();
  await cell(second, 'c6').click();
  await page.clock.runFor(400);
  expect(await rows(second)).not.toEqual(before);
  expect(await rows(first)).toEqual(before);
  await page.evaluate(() => {
    games[1].stage.free();
    games[1].board.destroy();
  });
  await expect(second.locator('*')).toHaveCount(0);
  expect(await workDuring(page, 10_000)).toEqual(NONE);
  expect(await page.evaluate(() => games.map((each) => each.idles))).toEqual([1, 0]);
});

test('a listener may free the stage and show another mid-cascade', async ({ page, open }) => {
  await open(SWAP);
  await page.evaluate((level) => {
    game.board.on('cue', (cue) => {
      if (cue.type !== 'burst') return;
      game.stage.free();
      game.board.show(new Stage(level, '1'));
    });
  }, 'size = "5x4"');
  await drag(page, 'd6', 'c6');
  await expect(page.getByRole('gridcell')).toHaveCount(20);
  await expect(page.locator('[role=gridcell]:focus')).toHaveCount(1);
  await settled(page);
});

test('the board fills its host at any size, with square cells', async ({ page, open }) => {
  await open('size = "8x8"');
  for (const [width, height] of [
    [320, 568],
    [844, 390],
    [1440, 900],
  ]) {
    await page.setViewportSize({ width, height });
    await expect(async () => {
      const grid = await page.getByRole('grid').boundingBox();
      expect(grid.width).toBe(grid.height);
      expect(grid.width / Math.min(width, height)).toBeCloseTo(0.93, 1);
      expect(grid.x + grid.width / 2).toBeCloseTo(width / 2, -0.5);
    }).toPass();
  }
});

test('a board never stretches its host, but gives a height to one that has none', async ({ page, open }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await open('size = "8x4"');
  const host = page.locator('.host');
  await host.evaluate((node) => Object.assign(node.style, { minWidth: 'auto' }));
  expect(await host.boundingBox()).toMatchObject({ width: 320, height: 568 });
  await host.evaluate((node) => Object.assign(node.style, { alignSelf: 'start' }));
  await expect.poll(() => host.boundingBox()).toMatchObject({ width: 320, height: 160 });
});

for (const reducedMotion of [false, true]) {
  test(`collected tiles ${reducedMotion ? 'stay put with reduced motion' : 'fly to their counter'}`, async ({
    page,
    open,
  }) => {
    await open(`goals = { red = 3 }${SWAP}`, { reducedMotion });
    await page.evaluate(() => {
      window.flown = 0;
      const shadow = game.host.firstChild.shadowRoot;
      game.board.on('cue', () => {
        flown = Math.max(flown, shadow.querySelectorAll('.floating').length);
      });
    });
    await drag(page, 'd6', 'c6');
    await page.waitForFunction(() => game.cues.some((cue) => cue.type === 'end'));
    expect(await page.evaluate(() => flown)).toBe(reducedMotion ? 0 : 3);
    await expect(page.locator('.floating')).toHaveCount(0);
  });
}

test('sound plays after a gesture, and not when muted', async ({ page, open }) => {
  await page.addInitScript(() => {
    window.notes = 0;
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (when) {
      notes++;
      start.call(this, when);
    };
  });
  await open(SWAP);
  await expect(async () => {
    await cell(page, 'a4').click();
    expect(await page.evaluate(() => notes)).toBeGreaterThan(0);
  }).toPass();
  const heard = await page.evaluate(() => {
    game.board.set({ muted: true });
    return notes;
  });
  await drag(page, 'd6', 'c6');
  await page.waitForFunction(() => game.cues.some((cue) => cue.type === 'land'));
  expect(await page.evaluate(() => notes)).toBe(heard);
});

test('no quarter of the board flashes more than three times a second in a chain of blasts', async ({
  page,
  open,
}) => {
  const row = (middle) => `? ? ${middle} ? ?\n`;
  const board = ['r% ? ? g&', '? b+ ? ?', '? * r- ?', 'y% ? ? g%', '? b& y@ ?'].map(row).join('');
  await page.setViewportSize({ width: 240, height: 150 });
  await open(`colors = 4\nspecials = "sweets"\nboard = """\n${board}"""`, { frozen: true });
  const mostSwings = await watchFlashes(page);
  await drag(page, 'd3', 'e3');
  await page.clock.runFor(4000);
  const swings = await mostSwings();
  expect(swings).toBeGreaterThan(0);
  expect(swings).toBeLessThanOrEqual(6);
});

test('no points are printed over other points or over words, even in a finale', async ({ page, open }) => {
  await open('size = "7x7"\ncolors = 4\nspecials = "sweets"\nmoves = 12\nfinale = true\ngoals.tiles = 3', {
    frozen: true,
  });
  await page.evaluate(async () => {
    const { Effects } = await import('/board/effects/effects.ts');
    const { draw, claim } = Effects.prototype;
    let shown = [];
    window.seen = { most: 0, overlaps: 0 };
    Effects.prototype.claim = function (box, plane, life, paint) {
      claim.call(this, box, plane, life, (...all) => [shown.push(box), paint(...all)]);
    };
    Effects.prototype.draw = function (pen) {
      shown = [];
      draw.call(this, pen);
      const isBefore = (a, b) => a.left + a.width < b.left + 0.02 || a.top + a.height < b.top + 0.02;
      for (const a of shown)
        for (const b of shown) seen.overlaps += a !== b && !isBefore(a, b) && !isBefore(b, a);
      seen.most = Math.max(seen.most, shown.length);
    };
    game.stage.act(game.stage.openMoves()[0]);
    game.board.wake();
  });
  await page.clock.runFor(5000);
  const { most, overlaps } = await page.evaluate(() => seen);
  expect([most > 3, overlaps]).toEqual([true, 0]);
});
