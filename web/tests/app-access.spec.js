import { button, dialog, expect, hurry, sample, tapMove, test, WON_IN_ONE } from './support/app.js';
import { expectAccessible } from './support/axe.js';
import { press, settled } from './support/play.js';

const SIZES = [
  [320, 568],
  [390, 844],
  [568, 320],
  [844, 390],
  [1440, 900],
];

/** Runs in the page: controls that are too small for a finger, out of reach or under the board. */
function misplacedControls() {
  const within = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document;
  const board = within.querySelector('[role=grid]')?.getBoundingClientRect();
  return [...within.querySelectorAll('a, button, input, .caption p')].flatMap((control) => {
    const { width, height, left, right, top, bottom } = control.getBoundingClientRect();
    const overlaps =
      board && left < board.right && right > board.left && top < board.bottom && bottom > board.top;
    const isOutside = left < 0 || right > innerWidth || (board && (top < 0 || bottom > innerHeight));
    const isUnusable = control.matches('a, button, input') && (width < 43.9 || height < 43.9 || overlaps);
    const isBad = width > 0 && (isOutside || isUnusable);
    return isBad ? `${innerWidth}: ${control.outerHTML.slice(0, 120)} ${width}x${height}` : [];
  });
}

async function audit(page, sizes) {
  await expectAccessible(page);
  for (const [width, height] of sizes) {
    await page.setViewportSize({ width, height });
    await expect.poll(() => page.evaluate(misplacedControls), { timeout: 5000 }).toEqual([]);
  }
}

const LOOKS = [
  [{ scheme: 'dark' }, SIZES.slice(0, 3)],
  [{ scheme: 'light' }, SIZES.slice(3)],
];
for (const [look, sizes] of LOOKS) {
  test(`axe finds nothing, and every control can be touched: ${look.scheme}`, async ({ page, site }) => {
    test.slow();
    await hurry(page, { ...look, reducedMotion: true, relaxed: true, pad: true });
    const auditDialog = async (opener, name = opener) => {
      await button(page, opener).click();
      await expect(dialog(page, name)).toBeVisible();
      await audit(page, sizes);
      await press(page, 'Escape');
    };
    const auditScreen = async (address, heading) => {
      await page.goto(address);
      await expect(page.locator('h1')).toHaveText(heading);
      await audit(page, sizes);
    };
    await auditScreen('', 'Tilefall');
    await auditDialog('Settings');
    await button(page, 'Settings').click();
    await auditDialog('Change keys', 'Keys');
    await button(dialog(page, 'Settings'), 'Close').click();
    await auditDialog('How to play');
    await auditScreen('#/play/capsule', 'Capsule 4');
    await auditDialog('New game');
    await auditScreen('#/replay', 'Replays');
    await auditScreen(sample('replay-link-1.txt').trim(), 'Classic replay');
    await auditDialog('Share', 'Replay');
    await auditScreen('#/nowhere', 'That did not open');
    site.serve(WON_IN_ONE.swap);
    await auditScreen('#/served', 'Served');
    await auditDialog('Watch a bot');
    await auditDialog('Pause');
    await tapMove(page, 'b1-b2');
    await expect(dialog(page, 'You win!')).toBeVisible();
    await audit(page, sizes);
  });
}

test('four goals, a limit and stars fit the narrowest phone', async ({ page, site }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  site.serve(
    'size = "8x8"\nmoves = 30\nstars = [1, 2, 3]\ngoals = { red = 100, blue = 20, green = 20, score = 12000 }',
  );
  await page.goto('#/served');
  await expect(page.locator('.stat')).toHaveCount(3);
  for (const stat of await page.locator('.stat').all()) await expect(stat).toBeInViewport({ ratio: 0.99 });
});

test('the menus work by keyboard alone, and the board gets the keys back', async ({ page }) => {
  await page.goto('');
  await expect(page.locator('h1')).toBeFocused();
  await press(page, 'Tab Enter');
  await settled(page);
  await press(page, 'p');
  await expect(button(page, 'Resume')).toBeFocused();
  await press(page, 'Tab Enter');
  await expect(dialog(page, 'Settings')).toBeVisible();
  await press(page, 'Tab Space Escape');
  await expect(button(page, 'Settings')).toBeFocused();
  await press(page, 'Escape');
  await expect(page.locator('[role=gridcell]:focus')).toHaveCount(1);
  await expect(button(page, 'Turn sound on')).toBeVisible();
  await press(page, 'h');
  await expect(page.getByText(/^Hint: \w+ to \w+/)).toBeAttached();
});

test('settings follow the system until they are chosen, and are then remembered', async ({ page }) => {
  await page.emulateMedia({ colorScheme: 'dark', reducedMotion: 'reduce' });
  await page.goto('');
  await button(page, 'Settings').click();
  await expect(page.getByLabel('Reduced motion')).toBeChecked();
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'dark');
  const heart = () =>
    page
      .locator('.crown .art')
      .nth(2)
      .evaluate((canvas) => canvas.toDataURL());
  const asGem = await heart();
  await page.getByLabel('Your emoji').fill('A, B 👩‍🚀');
  await expect.poll(heart).not.toBe(asGem);
  const chosen = ['Light', 'Fast', 'High contrast', 'Relaxed capsules'];
  for (const name of chosen) await page.getByLabel(name).check();
  await page.getByLabel('Volume').fill('3');

  await page.reload();
  await button(page, 'Settings').click();
  for (const name of [...chosen, 'yours']) await expect(page.getByLabel(name)).toBeChecked();
  await expect(page.getByLabel('Volume')).toHaveValue('3');
  await expect(page.locator('html')).toHaveCSS('color', 'rgb(0, 0, 0)');
});
