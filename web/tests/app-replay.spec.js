import { execFileSync } from 'node:child_process';
import { deflateSync } from 'node:zlib';
import {
  button,
  dialog,
  downloaded,
  expect,
  expectTurn,
  hurry,
  notice,
  openSettings,
  playTurns,
  sample,
  sampledGame,
  tapMove,
  test,
  upload,
  WON_IN_ONE,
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
  await page.clock.install();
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
  await expect(button(page, 'Play')).toBeVisible();
  await page.clock.runFor(10_000);
  await expect(page.getByText(/Move [01] of 2/)).toBeVisible();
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

test('Back from watching a finished game returns to its result', async ({ page, site }) => {
  await hurry(page);
  site.serve(WON_IN_ONE.swap);
  await page.goto('#/served');
  await tapMove(page, 'b1-b2');
  for (const back of [() => button(page, 'Back').click(), () => page.goBack()]) {
    await button(dialog(page, 'You win!'), 'Replay').click();
    await page.getByRole('link', { name: 'Watch' }).click();
    await expect(page.getByText('Move 1 of 1')).toBeVisible();
    await back();
  }
  await expect(dialog(page, 'You win!')).toContainText('560');
});

test('a link opens as chat programs and mail paste it', async ({ page }) => {
  const { replay } = JSON.parse(
    JSON.parse(sample('progress-1.json')).records['game/classic/seeded'].value.game,
  );
  const spellings = Array.from({ length: 3000 }, (_, count) =>
    pack(JSON.stringify(replay) + ' '.repeat(count % 50) + '\n'.repeat(count / 50)),
  );
  const link = `#/replay/${spellings.find((packed) => packed.endsWith('_'))}`;
  for (const pasted of [
    `${link}).`,
    `${link}%3E,`,
    `${link}/`,
    `${link}_`,
    link.slice(0, -1),
    link.replaceAll('_', '\\_'),
    `${link.slice(0, 76)}%0D%0A${link.slice(76)}`,
    `${link}?utm_source=chat`,
    `${link}&fbclid=1`,
    `#${encodeURIComponent(link.slice(1))}`,
  ]) {
    await page.goto('#/');
    await page.goto(pasted);
    await expect(page.getByText(/^Move \d of 2/), pasted).toBeVisible();
  }
  for (const pasted of [
    '#/play/classic?seed=7.',
    '#/play/classic/?seed=07)',
    '#/play/classic?seed=7&amp;ref=a',
  ]) {
    await page.goto('#/');
    await page.goto(pasted);
    await expectTurn(page, TURNS[0]);
  }
  await page.goto('#/daily!');
  await expect(page.locator('h1')).toHaveText('Daily');
});

test('a file that is opened in the wrong place is sent to the right one', async ({ page }) => {
  const progress = sample('progress-1.json');
  await page.goto('#/replay');
  await upload(page, progress);
  await expect(page.getByRole('alert')).toHaveText(
    'That file holds progress, not a replay. Import it from Settings.',
  );
  await upload(page, '{"format": 1}');
  await expect(page.getByRole('alert')).toHaveText(
    'This replay cannot be shown: it is damaged, or is not a Tilefall game',
  );
  await openSettings(page);
  await upload(
    page,
    JSON.stringify(JSON.parse(JSON.parse(progress).records['game/classic/seeded'].value.game).replay),
  );
  await expect(notice(page)).toContainText('That file is a replay.');
});
