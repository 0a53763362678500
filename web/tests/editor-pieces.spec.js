// A level's own pieces in the editor.
import { button, dialog, expect, notice } from './support/app.js';
import { expectAccessible } from './support/axe.js';
import { board, expectBoard, openEditor, square, stroke, test, textArea } from './support/editor.js';
import { press } from './support/play.js';

const palette = (page) => page.getByRole('region', { name: 'Palette' });
const expectWords = (page, name, words) => expect(square(page, name)).toHaveAccessibleName(words);

async function takeFromShelf(page, name) {
  await button(page, 'More pieces').click();
  await button(dialog(page, 'Add a piece'), name).click();
}

test('ready-made pieces are painted in every place, mirrored, cut and erased', async ({ page }) => {
  await openEditor(page, 'size = "6x3"\n');
  await takeFromShelf(page, 'cake');
  await stroke(page, 'a3');
  await takeFromShelf(page, 'timer');
  await page.getByRole('group', { name: 'Variant' }).getByRole('textbox').fill('7');
  await stroke(page, 'a1');
  await takeFromShelf(page, 'coin');
  await stroke(page, 'c1');
  await button(page, 'Wet paint').click();
  await stroke(page, 'c1');
  await takeFromShelf(page, 'ice');
  await button(page, 'More layers').click();
  await stroke(page, 'b1', 'c1');
  await button(page, 'More').click();
  await button(page, 'Mirror left onto right').click();
  await expectBoard(page, '?t7 ? ? ? ? ?t7 / a a ? ? a a / a a ? ? a a');
  await expectWords(page, 'd1', /(?=.*ice, 2 layers)(?=.*jelly)(?=.*coin)(?=.*paint)/);
  await stroke(page, 'd1', 'd1', 'right');
  await expectWords(page, 'd1', /(?!.*ice)^d1(?=.*jelly)(?=.*coin)(?=.*paint)/);
  await button(page, 'Fewer columns').click();
  await expectBoard(page, '?t7 ? ? ? ? / a a ? ? ? / a a ? ? ?');
});

test('a piece is invented, renamed as text, played and removed', async ({ page }) => {
  const name = '<i>owl</i>';
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await openEditor(page, 'size = "5x5"\n');
  await takeFromShelf(page, 'Invent one');
  const form = dialog(page, 'Your piece');
  await form.getByLabel('or any emoji').fill('owl');
  await expect(form.getByLabel('or any emoji')).toHaveAttribute('aria-invalid', 'true');
  await form.getByLabel('or any emoji').fill('🦉');
  await form.getByLabel('Falls').check();
  await expect(form.locator('.summary')).toContainText('It falls');
  await expectAccessible(page);
  await button(form, 'Done').click();
  await stroke(page, 'a5');
  await button(page, 'Change thing').click();
  await form.getByLabel('Name').fill(name);
  await form.getByLabel('Letter').selectOption('z');
  await button(form, 'Done').click();
  await page
    .getByRole('region', { name: 'Level' })
    .getByRole('button', { name: `Clear the ${name}` })
    .click();
  await expect(await textArea(page)).toHaveValue(
    /goals = \{ "<i>owl<\/i>" = "all" \}[\s\S]*\[pieces."<i>owl<\/i>"\]\ntoken = "z"\nlook = "🦉"\nfalls = true\n/,
  );
  await page.getByRole('button', { name: /^Play from here/ }).click();
  await expect(page.locator('.play [data-cell=a5]')).toHaveAccessibleName(`a5: ${name}`);
  await page.goBack();

  await button(page, `Change ${name}`).click();
  await button(form, 'Remove').click();
  await expect(notice(page)).toContainText(`Removed ${name}, and with it 1 on the board and its goal.`);
  await expect(square(page, 'a5')).toHaveAttribute('data-piece', '?');
  await button(notice(page), 'Undo').click();
  await expect(square(page, 'a5')).toHaveAttribute('data-piece', 'z');
});

const PANTRY = `refill = "none"
board = [". . . .", ". . . .", "r r . k2"]
pieces.biscuit = { token = "k", falls = true }
pieces.ice = { token = "i", on = "cover" }
`;

test('the sandbox breaks a level’s own pieces, takes covers, and Keep brings both', async ({ page }) => {
  await openEditor(page, PANTRY);
  await press(page, 's');
  await square(page, 'c1').click();
  await expectBoard(page, '. . . . / . . . . / . . . k');
  await button(palette(page), 'ice').click();
  await square(page, 'a3').click();
  await button(palette(page), 'biscuit').click();
  await square(page, 'a1').click();
  await expectBoard(page, '. . . . / k . . . / . . . k');
  await button(page, 'Keep').click();
  await expect(page.locator('.sandbox')).toHaveCount(0);
  await expectBoard(page, '. . . . / k . . . / . . . k');
  await expectWords(page, 'a3', /ice/);
});

test('forms set a spawn’s rate and place, points and a goal of specials', async ({ page }) => {
  await openEditor(
    page,
    'size = "5x5"\nspecials = "sweets"\npieces.biscuit = { token = "k", falls = true }\n',
  );
  for (const name of ['Spawns', 'Points']) await page.getByText(name, { exact: true }).click();
  await page.getByLabel('Spawn 1: piece').selectOption('biscuit, 2 layers');
  await page.getByLabel('Spawn 1: chance, %').fill('25');
  await page.getByLabel('Spawn 1: moves between two').fill('3');
  await page.locator('details', { hasText: 'Points' }).getByRole('textbox').first().fill('5');
  await button(page, 'Inlet').click();
  await stroke(page, 'b1', 'c1');
  await expect(board(page).locator('[data-cell=c1] > .inlet')).toHaveText('1');
  await page.getByRole('region', { name: 'Level' }).getByLabel('Add a goal').selectOption('stripe');
  const text = await textArea(page);
  for (const line of [
    'spawn = { piece = "k2", chance = 0.25, every = 3, at = "b1 c1" }',
    'points = { tile = 5 }',
    'goals = { stripe = 1 }',
  ])
    expect((await text.inputValue()).split('\n')).toContain(line);
  await expect(page.getByRole('list', { name: 'Faults' })).toHaveCount(0);
});

test('the heat map shows where a cover is left', async ({ page }) => {
  await openEditor(
    page,
    `size = "4x4"\nmoves = 1\ngoals.ice = "all"\ncover = ["....", "....", "....", ". . i9 ."]
pieces.ice = { token = "i", on = "cover" }`,
  );
  await expect(page.locator('.heat')).toContainText('Most often c4, in 100% of games.');
  await expect(page.locator('.heat .hot')).toHaveCount(1);
});
