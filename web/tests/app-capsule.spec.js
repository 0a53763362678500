import { Stage } from '../wasm/tilefall.js';
import { builtIn, button, dialog, expect, hurry, preset, score, test, WON_IN_ONE } from './support/app.js';
import { press, rows, settled } from './support/play.js';

test.use({ hasTouch: true });

const viruses = (page) => page.locator('[data-piece$="="]');

test('the first bottle is the built-in level, and its first capsule waits for a newcomer', async ({
  page,
}) => {
  await page.clock.install();
  await page.goto('#/play/capsule?seed=3');
  await settled(page);
  await page.clock.fastForward(60_000);
  const { board } = new Stage(builtIn('capsule'), '3').view();
  expect((await rows(page)).slice(1)).toEqual(board.slice(1).map((row) => row.join(' ')));
  await expect(page.getByText('Line up four alike')).toBeVisible();
  await expect(page.locator('.next').getByRole('img')).toHaveAccessibleName(/^(red|yellow|blue) and /);
  await press(page, 'Space');
  await expect(page.getByText('Line up four alike')).toHaveCount(0);
  // Now it is a race, so a reload comes back paused.
  await page.reload();
  await expect(dialog(page, 'Paused')).toBeVisible();
});

test('a bottle is cleared with the on-screen buttons', async ({ page, site }) => {
  await hurry(page, { relaxed: true });
  site.serve(WON_IN_ONE.capsule.replace('r= . . r=', '. . r= r='));
  await page.goto('#/served');
  await settled(page);
  for (const name of ['Turn right', 'Turn left', 'Down', 'Left', 'Drop']) await button(page, name).tap();
  await expect(dialog(page, 'You win!')).toBeVisible();
});

test('a chosen level is cleared, and the next keeps the score, through a reload too', async ({ page }) => {
  await hurry(page);
  await preset(page, 'learned', { capsule: true });
  await page.goto('#/play/capsule');
  await page.getByRole('slider', { name: 'Level' }).fill('1');
  await button(page, 'Lower level').tap();
  await expect(page.getByText('4 viruses')).toBeVisible();
  await page.getByRole('radio', { name: 'High' }).check();
  await button(page, 'Start').tap();
  await expect(viruses(page)).toHaveCount(4);
  await button(page, 'Watch a bot').tap();
  await page.getByRole('button', { name: /^Expert/ }).tap();
  await expect(dialog(page, 'Level 0 clear!')).toBeVisible({ timeout: 45_000 });
  const kept = await score(page).getAttribute('data-score');
  expect(Number(kept)).toBeGreaterThanOrEqual(4 * 300);
  await button(page, 'Next level').tap();
  await expect(viruses(page)).toHaveCount(8);
  await page.reload();
  await expect(page.locator('h1')).toHaveText('Capsule 1');
  await expect(score(page)).toHaveText(kept);
});
