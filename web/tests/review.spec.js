import { button, dialog, expect, hinted, hurry, tapMove, test } from './support/app.js';
import { expectAccessible } from './support/axe.js';
import { settled } from './support/play.js';

/** `c3-c4` breaks the crate. `a1-b1` lets it stand, and no refill can reach it. */
const ONE_CHANCE = `moves = 1
goals = { crate = 1 }
board = """
g y g g o w
o w p y p o
p b r b y w
w r b r o p
_ _ #1 _ _ _
"""`;

const serve = (site, text) =>
  site.files.set('journey.json', JSON.stringify({ format: 1, levels: [{ file: 'crate', text }] }));

test.beforeEach(({ page }) => hurry(page));

test('a review marks the move that lost the game, and the player wins from there', async ({ page, site }) => {
  serve(site, ONE_CHANCE);
  await page.goto('#/journey/crate?seed=0');
  await tapMove(page, 'a1-b1');
  await button(page, 'Review').click();
  const review = dialog(page, 'Review');
  await expect(review.locator('.verdict')).toHaveText('One move cost you.');
  await expect(review).toContainText('The better one gives over 99%.');
  await expect(review.getByRole('gridcell', { name: /hint: c3 to c4/ })).toHaveCount(2);
  await expectAccessible(page);
  await review.getByRole('radio', { name: 'Yours' }).check();
  await expect(review.getByRole('gridcell', { name: /hint: a1 to b1/ })).toHaveCount(2);

  await button(page, 'Try from here').click();
  await settled(page);
  await expect(hinted(page).first()).toHaveAccessibleName(/hint: c3 to c4/);
  await tapMove(page, 'c3-c4');
  await expect(dialog(page, 'Journey’s end!')).toContainText('Played with undo.');
});

test('a review that cannot start says so, and leads back to the result', async ({ page, site }) => {
  serve(site, ONE_CHANCE);
  await page.route('**/bots*.wasm', (route) => route.abort());
  await page.goto('#/journey/crate?seed=0');
  await tapMove(page, 'a1-b1');
  await button(page, 'Review').click();
  await expect(page.getByRole('alert')).toContainText('The coach could not be started.');
  // A second press of Enter must not give the game up.
  await expect(button(page, 'Try from here')).toBeDisabled();
  await expect(button(page, 'Close')).toBeFocused();
  await button(page, 'Close').click();
  await expect(button(page, 'Try again')).toBeVisible();
});
