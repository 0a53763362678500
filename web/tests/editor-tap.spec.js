// Tap mode and power-ups in the editor.
import { button, expect } from './support/app.js';
import { board, expectBoard, openEditor, stroke, test, textArea } from './support/editor.js';
import { press } from './support/play.js';

test('the forms and the palette make a tap level with a bomb and a finale', async ({ page }) => {
  await openEditor(page, 'size = "4x3"\n');
  await page.getByLabel('Specials').selectOption('rockets');
  await expect(page.getByLabel('Squares match')).toHaveValue('true');
  await page.getByLabel('Mode').selectOption('tap');
  await expect(page.getByLabel('Tiles to a match')).toHaveValue('2');
  await page.getByLabel('A finale after a win').selectOption('true');
  await button(page, 'Power-up').click();
  await button(page, 'bomb').click();
  await stroke(page, 'b2');
  await expectBoard(page, '? ? ? ? / ? *@ ? ? / ? ? ? ?');
  await expect(await textArea(page)).toHaveValue(/mode = "tap".*specials = "rockets".*finale = true/s);
});

test('the sandbox taps until a brush is taken up, and undoes a tap', async ({ page }) => {
  await openEditor(page, 'mode = "tap"\nspecials = "rockets"\nrefill = "none"\nboard = "r r r r r y b b"');
  await button(page, 'Sandbox').click();
  await button(page, 'Tap').click();
  await stroke(page, 'c1');
  await expectBoard(page, '. . *- . . y b b');
  await expect(board(page)).toHaveAttribute('aria-busy', 'false');
  await stroke(page, 'c1');
  await expectBoard(page, '. . . . . . . .');
  await press(page, 'Control+z');
  await expectBoard(page, '. . *- . . y b b');
  await button(page, 'Stone').click();
  await stroke(page, 'a1');
  await expectBoard(page, 's . *- . . y b b');
});
