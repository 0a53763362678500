// The editor through the binary, on files.
import { readFileSync, writeFileSync } from 'node:fs';
import { button, dialog, expect, hurry, playTurns } from './support/app.js';
import { expectBoard, stroke, test, textArea, wins } from './support/editor.js';
import { press } from './support/play.js';
import { hostPage } from './support/site.js';

const POND =
  '# Keep me\r\nname = "Pond"\r\nsize = "6x6"\r\ncolors = 4\r\nmoves = 4 # and me\r\ngoals = { red = 12 }\r\n';

test('draws a level, tunes it, saves it, and wins it from its link', async ({ page, folder, browser }) => {
  test.slow();
  writeFileSync(folder.path('pond.toml'), POND);
  writeFileSync(folder.path('sea.toml'), 'size = "5x5"\ngoals = { red = 3 }');
  await page.goto(await folder.edit());
  await expect(page.getByRole('region', { name: 'Difficulty curve' }).locator('.dot')).toHaveCount(2);
  await page.getByRole('link', { name: 'Pond' }).click();
  const before = await wins(page);
  await press(page, '4 v v');
  await stroke(page, 'a5', 'f5');
  await stroke(page, 'a6', 'f6');
  expect(await wins(page)).toBeLessThan(before - 100);

  await page.getByLabel('Wanted, %').fill('70');
  await button(page, 'Set moves and stars').click();
  await expect(page.getByText('Stars are set too')).toBeVisible({ timeout: 45_000 });
  const figures = [await wins(page), await wins(page, 'greedy')];
  expect(Math.abs(figures[0] - 700)).toBeLessThan(80);
  await press(page, 'Control+s');
  await expect(button(page, 'Saved')).toBeVisible();
  const saved = readFileSync(folder.path('pond.toml'), 'utf8');
  expect(saved).toMatch(/^# Keep me\r\n[\s\S]*#3 #3\r\n[\s\S]* # and me\r\nstars = /);
  const reports = JSON.parse(folder.run('playtest', 'pond.toml', '--bot', 'casual,greedy', '--json'));
  expect(reports.map((report) => report.wins)).toEqual(figures);

  await button(page, 'Share').click();
  const field = page.getByRole('dialog').getByRole('textbox');
  await expect(field).toHaveValue(/#\/level\//);
  const link = await field.inputValue();
  const fresh = await browser.newPage({ serviceWorkers: 'block' });
  await hurry(fresh);
  await fresh.goto(`${link}?seed=1`);
  const { moves } = JSON.parse(folder.run('solve', 'pond.toml', '--seed', '1', '--json'));
  await playTurns(
    fresh,
    moves.map((_, made) => turnAfter(folder, moves.slice(0, made + 1))),
  );
  await expect(dialog(fresh, 'You win!')).toBeVisible();
  await fresh.close();
});

function turnAfter(folder, moves) {
  const { board, score } = JSON.parse(folder.run('run', 'pond.toml', '--seed', '1', '--json', ...moves));
  return { move: moves.at(-1), rows: board, score: String(score) };
}

test('never saves over a change on disk, and keeps unsaved edits through a reload', async ({
  page,
  folder,
}) => {
  const file = folder.path('a.toml');
  writeFileSync(file, 'size = "3x1"\n');
  await page.goto(await folder.edit());
  await page.getByRole('link', { name: 'a.toml' }).click();
  await stroke(page, 'a1');
  writeFileSync(file, 'size = "4x1" # theirs\n');
  await page.reload();
  await expectBoard(page, 'r ? ?');
  await button(page, 'Save').click();
  await button(page, 'Load the disk’s version').click();
  expect(readFileSync(file, 'utf8')).toContain('theirs');
  await expect(await textArea(page)).toHaveValue(/theirs/);
  await button(page, 'Undo').click();
  await expectBoard(page, 'r ? ?');
});

test('an export has the given levels as its journey, under any path', async ({ page, folder }) => {
  writeFileSync(folder.path('pond.toml'), POND);
  folder.run('export', 'site', 'pond.toml');
  const site = await hostPage(folder.path('site'));
  await page.goto(`${site.url}#/journey`);
  await expect(
    page
      .getByRole('link', { name: /Pond/ })
      .or(page.getByRole('button', { name: /Pond/ }))
      .first(),
  ).toBeVisible();
  await page.goto(`${site.url}#/edit`);
  await expect(page.locator('[data-bot=casual]')).toContainText('games');
  site.close();
});
