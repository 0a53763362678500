import { button, dialog, expect, hinted, hurry, openSettings, test } from './support/app.js';
import { expectBoard, openEditor, square, stroke } from './support/editor.js';
import { cell, press, settled } from './support/play.js';

const CONTROL = 2;

/** Presses the key that a US keyboard has `letter` on, and that this layout has `key` on. */
async function pressOnLayout(page, key, letter, modifiers = 0) {
  const session = await page.context().newCDPSession(page);
  for (const type of ['keyDown', 'keyUp']) {
    await session.send('Input.dispatchKeyEvent', { type, key, code: `Key${letter}`, modifiers });
  }
}

test.beforeEach(({ page }) => hurry(page, { idleHints: false }));

test('letters go by place on a Russian layout, and by letter on a French one', async ({ page }) => {
  await page.goto('#/play/classic?seed=7');
  await cell(page, 'd4').focus();
  await pressOnLayout(page, 'ф', 'A');
  await pressOnLayout(page, 'a', 'Q');
  await expect(cell(page, 'b4')).toBeFocused();
  await pressOnLayout(page, 'р', 'H');
  await expect(hinted(page)).toHaveCount(2);
  await pressOnLayout(page, 'з', 'P');
  await expect(dialog(page, 'Paused')).toBeVisible();
});

test('the editor’s keys work on a Russian layout', async ({ page }) => {
  await openEditor(page, 'board = """\nr g b\ng b r\nb r g\n"""');
  await pressOnLayout(page, 'у', 'E');
  await stroke(page, 'a1');
  await expect(square(page, 'a1')).not.toHaveAttribute('data-piece', 'r');
  await pressOnLayout(page, 'я', 'Z', CONTROL);
  await expectBoard(page, 'r g b / g b r / b r g');
});

test('Home and End reach the ends of a row, and with Ctrl of the board, in a game and in the editor', async ({
  page,
}) => {
  for (const open of [
    () => page.goto('#/play/classic'),
    () => openEditor(page, 'name = "Drawn"\nsize = "8x8"'),
  ]) {
    await open();
    await square(page, 'd4').focus();
    for (const [key, reached] of [
      ['Home', 'a4'],
      ['End', 'h4'],
      ['Control+Home', 'a1'],
      ['Control+End', 'h8'],
    ]) {
      await press(page, key);
      await expect(square(page, reached)).toBeFocused();
    }
  }
});

test('a key is rebound, trades places with the one that had it, or is turned off', async ({ page }) => {
  await openSettings(page);
  await button(page, 'Change keys').click();
  const box = (name) => dialog(page, 'Keys').getByRole('textbox', { name, exact: true });
  await box('Hint').press('a');
  await expect(box('Left')).toHaveValue('H');
  await box('Pause').press('Backspace');
  await page.goto('#/play/classic?seed=7');
  await cell(page, 'd4').focus();
  await press(page, 'p h');
  await expect(cell(page, 'c4')).toBeFocused();
  await expect(button(page, 'Hint')).toHaveAttribute('title', 'Hint (A)');
  await press(page, 'a');
  await expect(hinted(page)).toHaveCount(2);
});

test('with letter shortcuts off no letter or digit does anything, and the arrows still work', async ({
  page,
}) => {
  await openSettings(page);
  await page.getByLabel('Letter shortcuts').uncheck();
  await page.goto('#/play/classic?seed=7');
  await settled(page);
  await cell(page, 'd4').focus();
  await press(page, 'p b m a w ArrowRight');
  await expect(cell(page, 'e4')).toBeFocused();
  await expect(button(page, 'Show all moves')).toHaveAttribute('aria-pressed', 'false');
  await openEditor(page, 'size = "8x8"');
  const pressed = () => page.locator('[aria-pressed=true]').allTextContents();
  const before = await pressed();
  await square(page, 'a1').focus();
  await press(page, 'e m s 3 ArrowRight');
  await expect(square(page, 'b1')).toBeFocused();
  expect(await pressed()).toEqual(before);
});

test('a row that is held by keys is let go when a bot takes over', async ({ page }) => {
  await page.clock.install();
  await page.goto('#/play/slide?seed=1');
  await settled(page);
  await press(page, 'Enter ArrowRight b');
  await expect(page.locator('[aria-selected=true]')).toHaveCount(1);
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.getByRole('button', { name: /^Casual/ }).evaluate((choice) => choice.click());
  await expect(page.locator('[aria-selected=true]')).toHaveCount(0);
});
