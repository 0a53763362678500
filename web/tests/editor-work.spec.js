// A designer's work is never lost or misread.
import { builtIn, button, expect, notice } from './support/app.js';
import {
  board,
  expectBoard,
  openEditor,
  paste,
  square,
  stroke,
  test,
  textArea,
  wins,
} from './support/editor.js';
import { centre, press, touchscreen } from './support/play.js';

const DRAWN = 'name = "Pond"\nrefill = "none"\nboard = """\n. . .\n. . .\nr r g\n"""';
const sandbox = (page) => page.locator('.sandbox');
const inSandbox = (page, name) => sandbox(page).locator(`[data-cell=${name}]`);

test('the sandbox has its own undo, takes all that can be painted, and Keep brings it all', async ({
  page,
}) => {
  await openEditor(page, DRAWN);
  await stroke(page, 'c2');
  await press(page, 's 6');
  await inSandbox(page, 'a1').click();
  await expect(inSandbox(page, 'a2')).toHaveAttribute('data-piece', 's');
  await inSandbox(page, 'b1').click();
  await expectBoard(page, '. . . / s s r / r r g');
  await press(page, 'Control+z');
  await expectBoard(page, '. . . / s . r / r r g');
  await press(page, 'Control+z Control+z Control+z');
  await expectBoard(page, '. . . / . . r / r r g');
  await press(page, 'Control+y');
  for (const [keys, name] of [
    ['3', 'a3'],
    ['8 v', 'b3'],
    ['0', 'c1'],
    ['0', 'b1'],
  ]) {
    await press(page, keys);
    await inSandbox(page, name).click();
  }
  await expect(inSandbox(page, 'b1')).toHaveCount(0);
  await button(page, 'Undo').click();
  await button(page, 'Keep').click();
  await expectBoard(page, '. . _ / s . r / r r g');
  await expect(square(page, 'a3')).toHaveAccessibleName(/jelly/);
  await expect(square(page, 'b3')).toHaveAccessibleName(/cargo exit/);
});

test('Back from Play from here returns to the editor, and leaving it keeps the history too', async ({
  page,
}) => {
  await openEditor(page, 'size = "5x5"');
  await stroke(page, 'a1');
  for (const back of [() => page.goBack(), () => button(page, 'Back').click(), () => page.goBack()]) {
    await page.getByRole('button', { name: /^Play from here/ }).click();
    await expect(page.locator('.play')).toBeVisible();
    await back();
    await expect(page.locator('.editor')).toBeVisible();
  }
  await button(page, 'Back').click();
  await page.getByRole('link', { name: /Untitled/ }).click();
  await button(page, 'Undo').click();
  await expect(square(page, 'a1')).toHaveAttribute('data-piece', '?');
});

test('a paste says that it opened another draft, and what it did not read', async ({ page }) => {
  await openEditor(page, DRAWN);
  await paste(page, '?\t?\t?\n\t\t\n?\t?\t?\n');
  await expectBoard(page, '? ? ? / _ _ _ / ? ? ?');
  await expect(notice(page)).toContainText('“Pond” is kept');
  await button(page, 'Go back').click();
  await expectBoard(page, '. . . / . . . / r r g');
  await paste(page, '{"tiles": [[1, 1, 1]], "move_count": 3}');
  await expect(notice(page)).toContainText('Not imported: the keys “move_count”');
});

test('a puzzle shows its solution in place of win rates', async ({ page }) => {
  const puzzle = builtIn('journey/011-sandcastle');
  await openEditor(page, puzzle);
  const panel = page.getByRole('region', { name: 'Difficulty' });
  await expect(panel).toContainText('No fewer than 3 moves can win.');
  await expect(panel).not.toContainText('%');
  await page.getByRole('textbox', { name: 'Moves', exact: true }).fill('2');
  await expect(panel).toContainText('needs 3 moves');
  await button(page, 'Watch the solution').click();
  await expect(page.getByText('Move 3 of 3')).toBeVisible();
  await page.goBack();
  await press(page, '9');
  await stroke(page, 'a1');
  await expect(panel).toContainText('cannot be solved');
});

test('forms set stars as they are typed, weights, spawns and a target', async ({ page }) => {
  await openEditor(page, 'size = "6x6"\n');
  for (const name of ['Weights', 'Spawns']) await page.getByText(name, { exact: true }).click();
  await page.getByLabel('Spawn 1: piece').selectOption('$');
  for (const [label, typed] of [
    ['Scores for 1, 2 and 3 stars', '1,000 2,000 3,000'],
    ['Target win rate, %', '55'],
    ['blue', '2'],
    ['Spawn 1: in all', '12'],
  ]) {
    await page.getByRole('textbox', { name: label, exact: true }).pressSequentially(typed);
  }
  await expect(await textArea(page)).toHaveValue(
    'size = "6x6"\nweights = { blue = 2 }\nstars = [1000, 2000, 3000]\ntarget_win_rate = 0.55\nspawn = { piece = "$", total = 12 }\n',
  );
});

test('the deepest tables can be edited, and deeper ones are named as a fault', async ({ page }) => {
  const dotted = Array(79).fill('a').join('.');
  const nested = (times) =>
    `size = "5x5"\ngoals.red = 3\n[meta.${dotted}]\n${`${dotted} = { `.repeat(times)}z = 1${' }'.repeat(times)}\n`;
  await openEditor(page, nested(3));
  await stroke(page, 'a1');
  await expect(square(page, 'a1')).toHaveAttribute('data-piece', 'r');
  await wins(page);
  await paste(page, nested(79));
  await expect(page.getByRole('list', { name: 'Faults' })).toContainText('nested over 256 deep');
  await page.getByRole('textbox', { name: 'Level text' }).fill('size = "3x1"');
  await expectBoard(page, '? ? ?');
  await paste(page, `{tiles: [[1]], deep: ${'['.repeat(490)}${']'.repeat(490)}}`);
  await expect(notice(page)).toContainText(/“deep”|Cannot paste/);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 700 }, hasTouch: true, isMobile: true });

  test('the goals are a tap away, the queue scrolls, and any file can be chosen', async ({ page }) => {
    await openEditor(page, 'size = "6x6"\ngoals.red = 3');
    await expect(board(page)).toBeInViewport();
    await expect(button(page, 'Goals')).toBeInViewport();
    await button(page, 'Goals').tap();
    await expect(page.getByRole('textbox', { name: 'red' })).toBeInViewport();

    const queue = page.getByRole('grid', { name: 'Queue' });
    const scrolled = () => page.locator('.editor').evaluate((editor) => editor.scrollTop);
    await queue.scrollIntoViewIfNeeded();
    const [before, { x, y }, screen] = [await scrolled(), await centre(queue, 'b1'), await touchscreen(page)];
    await screen.down({ x, y });
    for (const down of [5, 20, 50, 80]) await screen.move({ x, y: y + down });
    await screen.up();
    await expect.poll(scrolled).toBeLessThan(before);
    await expect(queue.locator('[data-piece=r]')).toHaveCount(0);
    await queue.locator('[data-cell=a2]').tap();
    await expect(queue.locator('[data-piece=r]')).toHaveCount(1);

    await button(page, 'More').tap();
    await expect(page.locator('[type=file]')).not.toHaveAttribute('accept');
  });
});
