// Tap mode, power-ups and the finale, in the built page.
import {
  builtIn,
  button,
  dialog,
  expect,
  expectTurn,
  hinted,
  hurry,
  pictures,
  playTurns,
  script,
  test,
} from './support/app.js';
import { cell, drag, press, rows, settled } from './support/play.js';

const GROUPS = 'mode = "tap"\nspecials = "rockets"\nrefill = "none"\nboard = "r r r r r y b b"';
const FINALE = 'size = "7x7"\nspecials = "rockets"\nmoves = 9\nfinale = true\ngoals = { tiles = 1 }';
const caption = (page) => page.locator('.caption');

async function open(page, site, level) {
  site.serve(level);
  await page.goto('#/served?seed=3');
  await settled(page);
}

test('Home leads to Tap and Rockets, and only they fetch the art of power-ups', async ({ page, site }) => {
  const hasFetched = () => [...site.sent.keys()].some((name) => name.includes('power-ups-'));
  await page.goto('#/play/gems');
  await settled(page);
  await button(page, 'Back').click();
  await expect(page.locator('.home')).toBeVisible();
  expect(hasFetched()).toBe(false);
  await page.getByRole('link', { name: 'More games' }).click();
  await expect(page.locator('.styles a')).toHaveCount(4);
  await expect(page.locator('.levels a[href="#/play/tap"]')).toBeVisible();
  await page.getByRole('link', { name: /^Rockets/ }).click();
  await settled(page);
  expect(hasFetched()).toBe(true);
  await expect(cell(page, 'e4')).toHaveAccessibleName('e4: bomb');
});

test('a newcomer is shown a tap, and then plays Tap as the engine does', async ({ page }) => {
  await hurry(page, { idleHints: false });
  await page.goto('#/play/tap?seed=7');
  await expect(caption(page)).toContainText('Tap a group');
  await expect(page.locator('.board .floating')).toBeVisible();
  const turns = script(builtIn('tap'), 7, 5);
  await playTurns(page, turns);
  await expect(caption(page)).not.toContainText('Tap a group');
  await button(page, 'Undo').click();
  await expectTurn(page, turns[4]);
});

test('cells say their groups, a hint names one, and keys take it', async ({ page, site }) => {
  await hurry(page, { idleHints: false });
  await open(page, site, GROUPS);
  await expect(cell(page, 'b1')).toHaveAccessibleName('b1: red, group of 5, makes a row rocket');
  await expect(cell(page, 'f1')).toHaveAccessibleName('f1: yellow');
  await cell(page, 'h1').focus();
  await press(page, 'Enter');
  await expect.poll(() => rows(page)).toEqual(['r r r r r y . .']);
  await settled(page);
  await button(page, 'Hint').click();
  await expect(hinted(page)).toHaveCount(5);
  await expect(caption(page)).toContainText('Hint: tap a1.');
});

test('a cell’s label follows its group, though its own tile stays', async ({ page, site }) => {
  await hurry(page, { idleHints: false });
  await open(page, site, 'mode = "tap"\nrefill = "none"\nboard = ["r .", "b .", "b r"]');
  await expect(cell(page, 'b3')).toHaveAccessibleName('b3: red');
  await cell(page, 'a2').click();
  await expect(cell(page, 'b3')).toHaveAccessibleName('b3: red, group of 2');
});

test('a first power-up is explained until one is set off', async ({ page, site }) => {
  await hurry(page, { idleHints: false });
  await open(page, site, 'mode = "tap"\nrefill = "none"\nboard = "*| y r r y *|"');
  await cell(page, 'c1').click();
  await expect(caption(page)).toContainText('Tap a power-up');
  await settled(page);
  await cell(page, 'a1').click();
  await expect.poll(() => rows(page)).toEqual(['. y . . y *|']);
  await expect(caption(page)).toBeEmpty();
});

test('the result waits for the finale, which a click hurries', async ({ page, site }) => {
  const [, won] = script(FINALE, 3, 1);
  await open(page, site, FINALE);
  const [from, to] = won.move.split('-');
  await drag(page, from, to);
  await expect(caption(page)).toContainText('to hurry');
  await page.waitForTimeout(1200);
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await cell(page, 'a1').click();
  await expect(dialog(page, 'You win!')).toBeVisible();
  await expect(page.locator('[data-score]')).toHaveAttribute('data-score', won.score);
});

test('goals and Help draw each power-up', async ({ page, site }) => {
  await open(page, site, 'size = "6x6"\nspecials = "rockets"\ngoals = { rocket = 1, bomb = 1, dart = 1 }');
  await expect(page.locator('.goal')).toContainText(['rockets to set off', 'bombs to', 'darts to']);
  await expect.poll(async () => new Set(await pictures(page.locator('.goals'))).size).toBe(3);
  await button(page, 'Pause').click();
  await button(page, 'How to play').click();
  await expect(page.getByRole('heading', { name: 'Tap', exact: true })).toBeVisible();
  // Four large, and five small for the pairs.
  await expect.poll(async () => new Set(await pictures(page.locator('.power-ups'))).size).toBe(9);
});

test('power-ups still play if their art cannot be fetched', async ({ page }) => {
  await page.route(/assets\/power-ups-/, (route) => route.abort());
  await hurry(page, { idleHints: false });
  await page.goto('#/play/tap?seed=7');
  await playTurns(page, script(builtIn('tap'), 7, 5));
});
