// The editor through the binary, on files.
import { readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { builtIn, button, dialog, expect, hurry, playTurns, preset, sample } from './support/app.js';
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

async function openFile(page, folder, name = 'a.toml') {
  writeFileSync(folder.path(name), 'size = "4x1"\n');
  const address = await folder.edit();
  await page.goto(address);
  await page.getByRole('link', { name }).click();
  await expectBoard(page, '? ? ? ?');
  return address;
}

for (const opensFirst of [true, false]) {
  test(`a save in one tab leaves another its edits, opened ${opensFirst ? 'before' : 'after'} they were made`, async ({
    page,
    folder,
    context,
  }) => {
    await openFile(page, folder);
    const other = await context.newPage();
    if (opensFirst) await other.goto(page.url());
    if (opensFirst) await expectBoard(other, '? ? ? ?');
    await stroke(page, 'a1');
    if (!opensFirst) await other.goto(page.url());
    if (!opensFirst) await expectBoard(other, 'r ? ? ?');
    await (await textArea(other)).fill('size = "2x1"\n');
    await button(other, 'Save').click();
    await expect(button(other, 'Saved')).toBeVisible();
    for (const _ of [1, 2]) {
      await other.reload();
      await expectBoard(other, '? ?');
      await page.reload();
      await expectBoard(page, 'r ? ? ?');
    }
  });
}

test('unsaved edits follow a renamed file, outlive a removed one, and can be discarded', async ({
  page,
  folder,
}) => {
  const address = await openFile(page, folder);
  await stroke(page, 'a1');
  renameSync(folder.path('a.toml'), folder.path('b: 2.toml'));
  await page.goto(address);
  await page.getByRole('link', { name: 'b: 2.toml (unsaved)' }).click();
  await expectBoard(page, 'r ? ? ?');
  await button(page, 'More').click();
  await button(page, 'Discard unsaved edits').click();
  await expect(button(page, 'Saved')).toBeVisible();
  await button(page.locator('.notice'), 'Undo').click();
  await expectBoard(page, 'r ? ? ?');
  rmSync(folder.path('b: 2.toml'));
  await page.goto(address);
  await expect(page.getByRole('link', { name: /not in the folder/ })).toBeVisible();
  await button(page, 'Discard the unsaved edits to b: 2.toml').click();
  await page.reload();
  await expect(button(page, 'New level')).toBeVisible();
  await expect(page.getByRole('listitem')).toHaveCount(0);
});

test('a tab’s edits come back to it after another has looked at them, and follow a renumbering', async ({
  page,
  folder,
  context,
}) => {
  await openFile(page, folder, '02.toml');
  await stroke(page, 'a1');
  const address = page.url();
  await button(page, 'Back').click();
  const other = await context.newPage();
  await other.goto(address);
  await expectBoard(other, 'r ? ? ?');
  await other.close();
  await page.goto(address);
  await expectBoard(page, 'r ? ? ?');
  renameSync(folder.path('02.toml'), folder.path('03.toml'));
  writeFileSync(folder.path('02.toml'), 'name = "One"\nsize = "2x1"\n');
  await page.reload();
  await expect(page.getByText('02.toml is now 03.toml')).toBeVisible();
  await button(page, 'Save').click();
  await expect(button(page, 'Saved')).toBeVisible();
  expect(readFileSync(folder.path('03.toml'), 'utf8')).toContain('r ? ? ?');
});

test('version 1’s unsaved edits open, and Home leads back to the folder', async ({ page, folder }) => {
  writeFileSync(folder.path('a.toml'), 'size = "4x1"\n');
  await preset(page, `unsaved/${folder.path('a.toml')}`, { text: 'size = "2x1"\n', base: 'size = "4x1"\n' });
  await page.goto(await folder.edit());
  await button(page, 'Back').click();
  await page.getByRole('link', { name: 'More games' }).click();
  await page.getByRole('link', { name: /^Editor/ }).click();
  await page.getByRole('link', { name: 'a.toml (unsaved)' }).click();
  await expectBoard(page, '? ?');
});

test('the curve and tuning obey a level’s own bot', async ({ page, folder }) => {
  test.slow();
  const harbour = sample('harbour.toml');
  writeFileSync(folder.path('a.toml'), harbour);
  writeFileSync(folder.path('b.toml'), builtIn('journey/011-sandcastle'));
  await page.goto(await folder.edit());
  await expect(page.getByRole('link', { name: /Sandcastle/ })).toContainText('solved in 3 moves');
  await expect(page.locator('.dot.greedy')).toHaveCount(1);
  await page.getByRole('link', { name: /Harbour.*greedy wins/ }).click();
  await page.getByRole('radio', { name: /^casual/ }).check();
  await button(page, 'Set moves and stars').click();
  await expect(page.getByText(/greedy wins .* Stars are set too/)).toBeVisible({ timeout: 90_000 });
  const moves = await page.getByRole('textbox', { name: 'Moves', exact: true }).inputValue();
  expect(Math.abs(moves - harbour.match(/^moves = (\d+)/m)[1])).toBeLessThanOrEqual(2);
});

test('an export has the given levels as its journey, under any path', async ({ page, folder }) => {
  writeFileSync(folder.path('pond.toml'), `${POND}gravity = "up"\npieces.egg.token = "e"`);
  folder.run('export', 'site', 'pond.toml');
  const site = await hostPage(folder.path('site'));
  await page.goto(`${site.url}#/journey`);
  await expect(
    page
      .getByRole('link', { name: /Pond/ })
      .or(page.getByRole('button', { name: /Pond/ }))
      .first(),
  ).toBeVisible();
  await page.goto(site.url);
  await page.getByRole('link', { name: 'Play', exact: true }).click();
  await expect(page.locator('h1')).toHaveText('1. Pond');
  await expect.poll(() => [...site.sent.keys()].join()).toContain('assets/looks-');
  await expect.poll(() => [...site.sent.keys()].join()).toContain('assets/shapes-');
  await page.goto(`${site.url}#/edit`);
  await expect(page.locator('[data-bot=casual]')).toContainText('games');
  site.close();
});

test('a long list is come back to where it was left, with its figures', async ({ page, folder }) => {
  for (let number = 1; number <= 30; number++) writeFileSync(folder.path(`${number}.toml`), POND);
  await page.goto(await folder.edit());
  const last = page.getByRole('link', { name: /30\.toml/ });
  await expect(last).toContainText('casual wins');
  await last.click();
  await expect(page.getByRole('grid', { name: 'Board' })).toBeVisible();
  await page.goBack();
  await expect(last).toBeFocused();
  expect(await last.textContent()).toContain('casual wins');
  await expect(last).toBeInViewport();
});
