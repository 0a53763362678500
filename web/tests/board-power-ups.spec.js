// Power-ups, taps and the finale on a bare board.
import { expect } from '@playwright/test';
import { moves, test, view } from './support/bare-board.js';
import { watchFlashes } from './support/flashes.js';
import { cell, drag, settled } from './support/play.js';

const PAIRS = ['*- *|', '*- *@', '*@ *@', '*^ *^', '*^ *-', '*^ *@', '* *-', '* *@', '* *^'];
const ROW = '? ? ? ? ? ? ? ?';

/** The two stand on d3 and e3. */
function among(pair, keys = '') {
  const board = JSON.stringify([ROW, ROW, `? ? ? ${pair} ? ? ?`, ROW, ROW]);
  return `colors = 4\nspecials = "rockets"\n${keys}\nboard = ${board}`;
}

/** The share of a cell that the front canvas covers. */
function covered(page, name) {
  return page.evaluate((name) => {
    const root = game.host.firstElementChild;
    const canvas = [...root.shadowRoot.querySelectorAll('.picture canvas')].at(-1);
    const { x, y, width, height } = root.querySelector(`[data-cell=${name}]`).getBoundingClientRect();
    const { data } = canvas.getContext('2d').getImageData(x, y, width, height);
    return (data.filter((value, at) => at % 4 === 3 && value > 40).length * 4) / data.length;
  }, name);
}

async function runUntil(page, type) {
  for (let frame = 0; frame < 600; frame++) {
    if (await page.evaluate((type) => game.cues.some((cue) => cue.type === type), type)) return;
    await page.clock.runFor(32);
  }
  throw new Error(`No ${type} cue came.`);
}

test.use({ viewport: { width: 240, height: 150 } });

for (const pair of PAIRS) {
  test(`the pair ${pair} keeps within three flashes a second`, async ({ page, open }) => {
    await open(among(pair), { frozen: true });
    await settled(page);
    const mostSwings = await watchFlashes(page);
    await drag(page, 'd3', 'e3');
    await page.clock.runFor(4000);
    expect(await page.evaluate(() => game.cues.map(({ type }) => type))).toContain('pair');
    expect(await mostSwings()).toBeLessThanOrEqual(6);
  });
}

test('each pair has its own name, emblem and sound', async ({ page, open }) => {
  await open(among('*- *|'));
  const shown = await page.evaluate(async (pairs) => {
    const { GEMS } = await import('/board/index.ts');
    const { pairOf, partsIn } = await import('/board/art/power-ups/pairs.ts');
    const { notesFor } = await import('/board/art/power-ups/index.ts');
    const { drawSprite } = await import('/board/art/paint.ts');
    return pairs.map((pair) => {
      const cue = { type: 'pair', pieces: pair.split(' '), ticks: 26 };
      const pen = document.createElement('canvas').getContext('2d');
      drawSprite(pen, 64, (inner) => pairOf(cue).emblem(inner, partsIn(GEMS)));
      return [pairOf(cue).text, pen.canvas.toDataURL(), JSON.stringify(notesFor(cue))];
    });
  }, PAIRS);
  for (const part of [0, 1, 2]) expect(new Set(shown.map((each) => each[part])).size).toBe(PAIRS.length);
});

for (const speed of [1, 0.5]) {
  test(`at speed ${speed}, a rocket reaches a tile as the tile goes`, async ({ page, open }) => {
    await page.setViewportSize({ width: 600, height: 100 });
    await open('refill = "none"\nboard = "*- . . . . . . . . . r . . ."', { frozen: true, speed });
    await settled(page);
    await cell(page, 'a1').click();
    await runUntil(page, 'burst');
    await page.evaluate(() => (game.cues = []));
    expect(await covered(page, 'j1')).toBe(0);
    await runUntil(page, 'burst');
    expect(await covered(page, 'i1')).toBeGreaterThan(0.3);
    expect(await covered(page, 'n1')).toBe(0);
  });
}

for (const reducedMotion of [false, true]) {
  test(`a bomb ${reducedMotion ? 'only glows with reduced motion' : 'shakes the board and throws fire'}`, async ({
    page,
    open,
  }) => {
    await open('refill = "none"\nboard = [". . . . .", ". . . . .", ". . *@ . ."]', {
      frozen: true,
      reducedMotion,
    });
    await settled(page);
    await page.evaluate(() => {
      const picture = game.host.firstChild.shadowRoot.querySelector('.picture');
      game.board.on('cue', ({ type }) => {
        if (type === 'wave') window.shakes = picture.getAnimations().length;
      });
    });
    await cell(page, 'c3').click();
    await runUntil(page, 'wave');
    await page.clock.runFor(200);
    expect(await page.evaluate(() => shakes)).toBe(reducedMotion ? 0 : 1);
    expect((await covered(page, 'a1')) > 0.2).toBe(!reducedMotion);
  });
}

test('only a group that would leave a special is marked', async ({ page, open }) => {
  await open('mode = "tap"\nspecials = "rockets"\nrefill = "none"\nboard = "p p p p p y p p"');
  await settled(page);
  await expect.poll(() => covered(page, 'c1')).toBeGreaterThan(0.9);
  expect(await covered(page, 'g1')).toBeLessThan(0.7);
});

test('a gamepad taps a group', async ({ page, open }) => {
  await page.addInitScript(() => {
    window.pad = { axes: [], buttons: [{ pressed: false }] };
    navigator.getGamepads = () => [pad];
  });
  await open('mode = "tap"\nrefill = "none"\nboard = "r r y b b"');
  await settled(page);
  await cell(page, 'd1').focus();
  await page.evaluate(() => (pad.buttons[0].pressed = true));
  await expect.poll(() => moves(page)).toEqual(['d1']);
});

for (const [how, hurry] of Object.entries({
  'a tap': (page) => cell(page, 'a1').click(),
  'a key': (page) => page.keyboard.press('Enter'),
})) {
  test(`${how} hurries a finale, within three flashes a second`, async ({ page, open }) => {
    await open(among('*- *@', 'moves = 16\nfinale = true\ngoals = { tiles = 1 }'), { frozen: true });
    await settled(page);
    await drag(page, 'd3', 'e3');
    await runUntil(page, 'finale');
    const mostSwings = await watchFlashes(page);
    await hurry(page);
    // Unhurried, it would take as long just to pay for the spare moves.
    await page.clock.runFor(2800);
    expect(await view(page)).toMatchObject({ status: 'won', finale: false, movesLeft: 0 });
    expect(await mostSwings()).toBeLessThanOrEqual(6);
  });
}

test('a hurried finale of many bright cascades keeps within three flashes a second', async ({
  page,
  open,
}) => {
  await open(among('*- *@', 'moves = 16\nfinale = true\ngoals = { tiles = 1 }'), {
    frozen: true,
    seed: '51',
  });
  await settled(page);
  await drag(page, 'd3', 'e3');
  await runUntil(page, 'finale');
  const mostSwings = await watchFlashes(page);
  await cell(page, 'a1').click();
  await page.clock.runFor(6000);
  expect(await view(page)).toMatchObject({ status: 'won', finale: false });
  expect(await mostSwings()).toBeLessThanOrEqual(6);
});
