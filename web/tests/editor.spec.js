import { button, downloaded, expect, sample } from './support/app.js';
import { expectAccessible } from './support/axe.js';
import {
  board,
  expectBoard,
  openEditor,
  packed,
  paste,
  square,
  stroke,
  test,
  textArea,
  wins,
} from './support/editor.js';
import { press, touchscreen } from './support/play.js';

const SMALL = '# Mine\nname = "Small"\nmoves = 5 # few\ngoals = { red = 9 }\nsize = "4x3"\n';
const BOTTLE = 'mode = "capsule"\nsize = "2x6"\n';

test('paints by mouse and keys, and undoes a stroke at a time', async ({ page }) => {
  await openEditor(page, SMALL);
  await press(page, '4 v');
  await stroke(page, 'a3', 'd3');
  await stroke(page, 'b3', 'b3', 'right');
  await press(page, '2 c ArrowUp Enter m 0 ArrowUp ArrowLeft Space');
  await expectBoard(page, '_ ? ? _ / ? y- ? ? / #2 ? #2 #2');
  await press(page, 'Control+z Control+z Control+z');
  await expectBoard(page, '? ? ? ? / ? ? ? ? / #2 #2 #2 #2');
  await press(page, 'Control+z Control+y f 6');
  await stroke(page, 'd3');
  await button(page, 'More columns').click();
  await expectBoard(page, '? ? ? ? ? / ? ? ? ? ? / s s s s ?');
  await page.getByLabel('Moves', { exact: true }).fill('12');
  await expect(await textArea(page)).toHaveValue(/^# Mine\n.*\nmoves = 12 # few\n[\s\S]*\ns s s s \?\n/);
});

test('marks a fault on its cell, and keeps an invalid draft through a reload', async ({ page }) => {
  await openEditor(page, SMALL);
  const text = await textArea(page);
  await text.fill('board = """\n? ? ?\n? r> ?\n"""');
  await expect(square(page, 'b2')).toHaveAccessibleName(/capsule half, which needs/);
  await expect(square(page, 'b2')).toHaveClass('faults');
  await text.fill('board = """\nnot even TOML');
  await page.reload();
  await expect(text).toHaveValue('board = """\nnot even TOML');
  await expect(page.getByRole('list', { name: 'Faults' })).toContainText('not TOML');
});

test('builds a capsule chain in the sandbox, a phase at a time', async ({ page }) => {
  await openEditor(page, BOTTLE);
  await stroke(page, 'a4', 'a6');
  await press(page, 'c c');
  await stroke(page, 'b4', 'b6');
  await press(page, 's k 2 c c');
  await stroke(page, 'a1');
  await expectBoard(page, 'r> b< / . . / . . / r= b= / r= b= / r= b=');
  await press(page, 'n p');
  await expect(page.locator('[data-score]')).toBeVisible();
  await expectBoard(page, '. . / . . / . . / . . / . . / . .');
  await press(page, 'p');
  await expectBoard(page, '. . / . . / r> b< / r= b= / r= b= / r= b=');
  await press(page, 'r 3 c');
  await stroke(page, 'a6');
  await press(page, 'c c c');
  await stroke(page, 'a1');
  await press(page, '1');
  await stroke(page, 'a3');
  await press(page, '2');
  await stroke(page, 'a1');
  for (const picture of [
    '. . / r> b< / r= . / r= b= / r= b= / y b=',
    '. . / . . / . b / . b= / . b= / y b=',
    '. . / . . / . . / . . / . . / y .',
  ]) {
    await press(page, 'n');
    await expectBoard(page, picture);
    await expect(board(page)).toHaveAttribute('aria-busy', 'false');
  }
  await press(page, 'r k');
  await stroke(page, 'a1');
  await expectBoard(page, '. . / . . / . . / . . / . . / . .');
  await press(page, 's');
  await expectBoard(page, '. . / . . / . . / r= b= / r= b= / r= b=');
});

test('one key plays the level and returns, and a bot can be watched', async ({ page }) => {
  await openEditor(page, SMALL);
  await press(page, 'p');
  await expect(page.locator('[data-score]')).toBeVisible();
  await press(page, 'p');
  await wins(page);
  await button(page, 'A loss').click();
  await page.getByRole('slider', { name: 'Move' }).press('End');
  await expect(page.getByText('· lost')).toBeVisible();
});

test('no figure of an earlier text is ever on show', async ({ page }) => {
  await openEditor(page, 'size = "6x6"\nmoves = 3\ngoals = { red = 900 }\n');
  expect(await wins(page)).toBe(0);
  await page.getByRole('radio', { name: 'expert' }).click();
  await page.getByRole('textbox', { name: 'red' }).fill('800');
  await page.evaluate(() => {
    window.seen = new Set();
    const note = () => {
      const { games, wins } = document.querySelector('[data-bot=casual]').dataset;
      if (document.querySelector('.goal-entry input').value === '0' && games > 0)
        window.seen.add(wins / games);
      requestAnimationFrame(note);
    };
    note();
  });
  await page.getByRole('textbox', { name: 'red' }).fill('0');
  expect(await wins(page)).toBe(1000);
  await expect.poll(() => page.evaluate(() => [...window.seen])).toEqual([1]);
});

test('an edit does not wait for games that would take hours', async ({ page }) => {
  await openEditor(page, 'size = "26x26"\nmoves = 1000000\ngoals = { score = 900000000000 }\n');
  await expect(page.locator('[data-bot=casual]')).toContainText('playing…');
  await (await textArea(page)).fill(SMALL);
  expect(await wins(page)).toBeGreaterThan(0);
});

test('opens a pasted grid and a dropped mask, and loses no draft by it', async ({ page }) => {
  await openEditor(page, SMALL);
  await paste(page, '\t?\t?\n?\t#2\t?\n');
  await expectBoard(page, '_ ? ? / ? #2 ?');
  await paste(page, '?\t?\n?\ttree');
  await expect(page.getByText('row 2, column 2')).toBeVisible();
  const dataTransfer = await page.evaluateHandle(() => {
    const data = new DataTransfer();
    data.items.add(new File(['{"tiles": [[0, 1], [1, 1]], "moves": 7,}'], 'mask.json'));
    return data;
  });
  await board(page).dispatchEvent('drop', { dataTransfer });
  await expectBoard(page, '_ ? / ? ?');
  await button(page, 'Share').click();
  expect((await downloaded(page, 'Download the file')).text).toContain('name = "mask"\nmoves = 7');
  await page.goto('./#/edit/drafts');
  await expect(page.getByRole('listitem')).toHaveText([/Small/, /Untitled/, /mask/]);
});

test('a level’s name stays text everywhere', async ({ page }) => {
  const name = '<img src=x onerror=alert(1)>';
  await openEditor(page, SMALL);
  await page.getByLabel('Name').fill(name);
  await button(page, 'Share').click();
  const field = page.getByRole('dialog').getByRole('textbox');
  await expect(field).toHaveValue(/#\/level\/1\./);
  for (const address of [page.url(), await field.inputValue(), './#/edit/drafts']) {
    await page.goto(address);
    await expect(page.getByText(name).first()).toBeVisible();
    await expect(page.locator('img[src=x]')).toHaveCount(0);
  }
});

test('a damaged or oversized link gets a message, and an old one still opens', async ({ page }) => {
  for (const route of ['level', 'edit/link']) {
    await page.goto(`./#/${route}/${packed(SMALL).slice(0, -9)}`);
    await expect(page.getByRole('alert')).toContainText('damaged');
    await page.goto(`./#/${route}/${packed('#'.repeat(2 ** 21))}`);
    await expect(page.getByRole('alert')).toContainText('too large');
  }
  const { link, storage } = JSON.parse(sample('editor-1.json'));
  await page.evaluate((records) => Object.assign(localStorage, records), storage);
  for (const [address, title] of [
    [link, 'Linked'],
    ['#/edit/draft/a', 'Drafted'],
  ]) {
    await page.goto(`./${address}`);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(title);
  }
});

test('axe finds nothing', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce', colorScheme: 'dark' });
  await openEditor(page, `${SMALL}jelly = "1111\\n....\\n...."`);
  await wins(page);
  await expectAccessible(page);
  await page.emulateMedia({ colorScheme: 'light' });
  await press(page, 's');
  await textArea(page);
  await expectAccessible(page);
  await paste(page, 'size = "5x5"\ngoals = { red = 3 }');
  await page.goto('./#/edit/drafts');
  await expect(page.getByText(/casual wins/)).toHaveCount(2);
  await expectAccessible(page);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 700 }, hasTouch: true, isMobile: true });

  test('a finger paints, with the board, palette and win rate in sight', async ({ page }) => {
    await openEditor(page, SMALL);
    await button(page, 'Stone').tap();
    await page.getByRole('radio', { name: 'Text' }).dispatchEvent('click');
    await (await touchscreen(page)).swipe('b3', 'd3');
    await expectBoard(page, '? ? ? ? / ? ? ? ? / ? s s s');
    for (const part of ['.toolbar', '.palette', '.glance', '.bar-end']) {
      await expect(page.locator(part)).toBeInViewport({ ratio: 1 });
    }
  });
});
