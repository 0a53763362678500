import { execFileSync } from 'node:child_process';
import { deflateSync } from 'node:zlib';
import {
  button,
  downloaded,
  expect,
  expectTurn,
  hurry,
  playTurns,
  sample,
  sampledGame,
  test,
  upload,
} from './support/app.js';

const TURNS = sampledGame();
const pack = (text) => `1.${deflateSync(text).toString('base64url')}`;

async function playAndShare(page) {
  await hurry(page);
  await page.goto('#/play/classic?seed=7');
  await playTurns(page, TURNS);
  await button(page, 'Pause').click();
  await button(page, 'Replay').click();
}

test('a game goes into a link and a file, and either plays it again', async ({ page }) => {
  await playAndShare(page);
  const link = await page.getByRole('textbox', { name: 'Link' }).inputValue();
  const { text } = await downloaded(page, 'Save file');
  await page.goto(link);
  await expect(page.getByText('Move 2 of 2')).toBeVisible();
  await expectTurn(page, TURNS[2]);
  await page.goto('#/replay');
  await upload(page, text);
  await expect(page).toHaveURL(link);
  await expectTurn(page, TURNS[2]);
});

test('`tilefall replay` verifies the file', async ({ page }) => {
  test.skip(!process.env.TILEFALL, 'TILEFALL must name the binary');
  await playAndShare(page);
  const { path } = await downloaded(page, 'Save file');
  expect(String(execFileSync(process.env.TILEFALL, ['replay', path]))).toContain(TURNS[2].score);
});

test('the first format of link can be scrubbed, stepped, played and paused', async ({ page }) => {
  await page.goto(sample('replay-link-1.txt').trim());
  await page.getByRole('slider', { name: 'Move' }).fill('2');
  await expectTurn(page, TURNS[2]);
  await button(page, 'Step back').click();
  await expectTurn(page, TURNS[1]);
  await button(page, 'Step back').click();
  await button(page, 'Step on').click();
  await expectTurn(page, TURNS[1]);
  await button(page, 'Step back').click();
  // Both in one go, so that a slow machine cannot let the replay finish in between.
  await button(page, 'Play').evaluate(async (toggle) => {
    toggle.click();
    await new Promise((resolve) => setTimeout(resolve));
    toggle.click();
  });
  await page.waitForTimeout(500);
  await expect(page.getByText('Move 2 of 2')).toHaveCount(0);
  await button(page, 'Play').click();
  await expectTurn(page, TURNS[2]);
});

test('a bad link gets a message that names the cause', async ({ page }) => {
  const good = sample('replay-link-1.txt').trim().replace('#/replay/', '');
  const { game } = JSON.parse(sample('progress-1.json')).records['game/classic/seeded'].value;
  for (const [packed, message] of [
    [good.slice(0, -6), 'damaged or incomplete'],
    [good.replace('1.', '2.'), 'needs a newer Tilefall'],
    [`${good.slice(0, 40)}AAAA${good.slice(44)}`, 'damaged or incomplete'],
    [pack(' '.repeat(17 << 20)), 'too large: the limit is 16 MiB'],
    ['%%%', 'damaged or incomplete'],
    [pack('{}'), 'not a Tilefall game'],
    [pack(JSON.stringify({ ...JSON.parse(game).replay, score: 99999 })), 'claims a score of 99999'],
  ]) {
    await page.goto(`#/replay/${packed}`);
    await expect(page.getByRole('alert')).toContainText(message);
  }
});
