import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { builtIn, button, expect, hurry, playTurns, script, test } from './support/app.js';
import { firstLoad } from './support/first-load.js';
import { rows, settled } from './support/play.js';

const TURNS = script(builtIn('classic'), 7, 2);
const FIRST_LEVEL = builtIn('journey/001-sweetheart');
const FIRST_LOAD_BYTES = 200_000;

test('the first load, up to a board that can be played, is under 200 KB gzipped', async ({ page, site }) => {
  const elsewhere = [];
  page.on('request', (request) => request.url().startsWith(site.url) || elsewhere.push(request.url()));
  const sizes = await firstLoad(page, site);
  expect([...site.sent.keys()].filter((name) => name.endsWith('.wasm'))).toEqual([
    expect.stringContaining('tilefall'),
  ]);
  expect(
    sizes.reduce((sum, [, size]) => sum + size, 0),
    sizes.join('\n'),
  ).toBeLessThan(FIRST_LOAD_BYTES);
  expect(elsewhere).toEqual([]);
});

test('the first download alone plays any game of the first level, with all that its screen offers', () => {
  const script = fileURLToPath(new URL('support/first-download.js', import.meta.url));
  const play = (module) => JSON.parse(execFileSync(process.execPath, [script, module], { encoding: 'utf8' }));
  const { seen, digest } = play('tilefall_start');
  // Data that the first download lacks would read as zeros, and trap nothing.
  expect(digest).toBe(play('tilefall_bg').digest);
  expect(seen).toEqual(expect.arrayContaining(['finale', 'beam', 'refused', 'won', 'lost', 'no resume']));
});

test('a first game follows another tab, though that takes the second download', async ({ page, context }) => {
  await page.goto('#/journey/sweetheart?seed=7');
  await settled(page);
  const other = await context.newPage();
  await other.goto('#/journey/sweetheart?seed=7');
  await playTurns(other, script(FIRST_LEVEL, 7, 1));
  await expect.poll(() => rows(page)).toEqual(await rows(other));
});

test('a game that is taken back waits for the second download, and no move is lost meanwhile', async ({
  page,
}) => {
  let arrive;
  const arrival = new Promise((resolve) => {
    arrive = resolve;
  });
  await page.route('**/*rest*.wasm', (route) => arrival.then(() => route.continue()));
  await page.goto('#/journey/sweetheart?seed=7');
  await playTurns(page, script(FIRST_LEVEL, 7, 2));
  const played = await rows(page);
  await button(page, 'New game').click();
  await button(page, 'Take back').click();
  await expect(page.getByRole('progressbar', { name: 'Loading' })).toBeAttached();
  await expect(page.getByRole('grid')).toHaveCount(0);
  arrive();
  await expect.poll(() => rows(page)).toEqual(played);
});

test.describe('with the service worker', () => {
  test.use({ serviceWorkers: 'allow' });

  const kept = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

  test('after one visit it installs, and all of it plays offline but `api/`', async ({
    page,
    site,
    context,
  }) => {
    test.slow();
    await hurry(page, { theme: { emojiSet: 'animals' } });
    site.serve(builtIn('zen'));
    await page.goto('#/served');
    await kept(page);
    await page.reload();
    await settled(page);
    const session = await context.newCDPSession(page);
    const { installabilityErrors } = await session.send('Page.getInstallabilityErrors');
    expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);

    site.close();
    await page.reload();
    await expect(page.getByRole('alert')).toContainText('tilefall play');
    await page.goto('?from=home#/play/classic?seed=7');
    await playTurns(page, TURNS.slice(0, 2));
    await button(page, 'Hint').click();
    await expect(page.getByRole('gridcell', { name: /hint:/ })).toHaveCount(2);
    await page.goto('#/games');
    await expect(page.locator('.entries a')).toHaveCount(5);
    const addresses = await page
      .locator('.entries a, .styles a')
      .evaluateAll((all) => all.map((a) => a.hash));
    for (const address of [...addresses, '#/journey/endless/1']) {
      await page.goto(address);
      await expect(button(page, 'Back')).toBeVisible();
      await expect(page.locator('.problem')).toHaveCount(0);
      await page.goto('#/');
      await expect(page.locator('.home')).toBeVisible();
    }
  });

  async function publishNextVersion(site) {
    site.files.set('sw.js', String(await site.read('sw.js')).replace('"version":"', '"version":"next'));
    site.files.set('index.html', String(await site.read('index.html')).replace('<body', '<body data-next'));
  }

  test('a journey that is too new for the kept page brings the new version in', async ({ page, site }) => {
    await page.goto('#/games');
    await kept(page);
    await publishNextVersion(site);
    site.files.set('journey.json', '{"format": 99}');
    await page.goto('#/journey');
    await expect(page.getByRole('alert')).toContainText('needs a newer Tilefall');
    await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
    await expect(page.locator('[data-next]')).toHaveCount(1);
  });

  test('a new version waits until the game is left, and the game survives it', async ({ page, site }) => {
    await hurry(page);
    await page.goto('#/play/classic?seed=7');
    await kept(page);
    await playTurns(page, TURNS.slice(0, 2));
    await publishNextVersion(site);
    await page.evaluate(async () => {
      window.registration = await navigator.serviceWorker.ready;
      document.dispatchEvent(new Event('visibilitychange'));
    });
    await page.waitForFunction(() => registration.waiting);
    await playTurns(page, [TURNS[2]]);
    await expect(page.locator('[data-next]')).toHaveCount(0);

    await button(page, 'Back').click();
    await expect(page.locator('[data-next]')).toHaveCount(1);
    await page.getByRole('link', { name: /^Continue/ }).click();
    await playTurns(page, [{ ...TURNS[2], move: undefined }]);
    expect(await page.evaluate(() => caches.keys())).toEqual([expect.stringContaining('next')]);
  });
});
