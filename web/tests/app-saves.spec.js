import {
  builtIn,
  button,
  dialog,
  downloaded,
  expect,
  expectTurn,
  hurry,
  playTurns,
  preset,
  sample,
  sampledGame,
  score,
  script,
  tapMove,
  test,
  upload,
  WON_IN_ONE,
} from './support/app.js';
import { drag, rows, settled } from './support/play.js';

const ADDRESS = '#/play/classic?seed=7';
const TURNS = script(builtIn('classic'), 7, 3);
const notice = (page) => page.locator('.notice').last();
const busy = (page) => expect(page.getByRole('grid')).toHaveAttribute('aria-busy', 'true');
const storage = (page) => page.evaluate(() => ({ ...localStorage }));

async function openSettings(page) {
  await page.goto('#/');
  // A warning stays for a long while, over the button.
  await button(page, 'Dismiss').evaluateAll((all) => all.map((dismiss) => dismiss.click()));
  await button(page, 'Settings').click();
}

test('a reload resumes, mid-cascade and during a refused swap', async ({ page }) => {
  await preset(page, 'settings', { speed: 0.25 });
  await page.goto(ADDRESS);
  await expectTurn(page, TURNS[0]);
  await tapMove(page, TURNS[1].move);
  await busy(page);
  await page.reload();
  await expectTurn(page, TURNS[1]);
  await drag(page, 'a8', 'b8');
  await busy(page);
  await page.reload();
  await expectTurn(page, TURNS[1]);
  await button(page, 'Undo').click();
  await page.reload();
  await expectTurn(page, TURNS[0]);
});

test('a reload during the winning move still wins, and a later visit starts afresh', async ({
  page,
  site,
}) => {
  await preset(page, 'settings', { speed: 0.25 });
  site.serve(WON_IN_ONE.swap);
  await page.goto('#/served');
  await tapMove(page, 'b1-b2');
  await page.reload();
  await expect(dialog(page, 'You win!').getByRole('img', { name: '2 of 3 stars' })).toBeVisible();
  await button(page, 'Leave').click();
  await expect(page.getByRole('link', { name: 'Play', exact: true })).toBeVisible();
  await page.goto('#/served');
  await expect(score(page)).toHaveText('0');
});

test('a link with a seed leaves the game in progress alone', async ({ page }) => {
  await page.goto('#/play/classic');
  await settled(page);
  const own = await rows(page);
  await page.goto(ADDRESS);
  await expectTurn(page, TURNS[0]);
  await page.goto('#/play/classic');
  await expectTurn(page, { rows: own, score: '0' });
});

test('two tabs follow one game, and neither undoes the other', async ({ page, context }) => {
  await hurry(page);
  await page.goto(ADDRESS);
  await playTurns(page, TURNS.slice(0, 2));
  const other = await context.newPage();
  await other.goto(ADDRESS);
  await expectTurn(other, TURNS[1]);
  await playTurns(other, [TURNS[2]]);
  await expectTurn(page, TURNS[2]);

  const zen = script(builtIn('zen'), 1, 1);
  await other.goto('#/play/zen?seed=1');
  await playTurns(other, zen);
  await playTurns(page, [TURNS[3]]);
  await other.close({ runBeforeUnload: true });
  await page.reload();
  await expectTurn(page, TURNS[3]);
  await page.goto('#/');
  await expect(page.getByRole('link', { name: /^Classic/ })).toContainText(`Best ${TURNS[3].score}`);
  await expect(page.getByRole('link', { name: /^Zen/ })).toContainText(`Best ${zen[1].score}`);
});

const BROKEN = {
  'forbids storage': () =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('No', 'SecurityError');
      },
    }),
  'storage is full': () => {
    Storage.prototype.setItem = () => {
      throw new DOMException('No', 'QuotaExceededError');
    };
  },
};
for (const [message, breakStorage] of Object.entries(BROKEN)) {
  test(`the game plays, says "${message}", and can still be exported`, async ({ page }) => {
    await page.addInitScript(breakStorage);
    await page.goto(ADDRESS);
    await expect(notice(page)).toContainText(message);
    await playTurns(page, TURNS.slice(0, 2));
    await openSettings(page);
    const { records } = JSON.parse((await downloaded(page, 'Export')).text);
    expect(records.best.value).toEqual({ classic: Number(TURNS[1].score) });
    await page.goto(ADDRESS);
    await expectTurn(page, TURNS[1]);
  });
}

test('damaged records are kept aside, and a newer one is left alone', async ({ page }) => {
  const save = JSON.parse(sample('progress-1.json')).records['game/classic/seeded'];
  const damaged = {
    settings: '{"version":1,"at":1,"value":{"speed":"quick"}}',
    best: '{"version":1,"at":',
    'game/classic/seeded': JSON.stringify({
      ...save,
      value: { ...save.value, game: save.value.game.slice(0, -9) },
    }),
  };
  const newer = '{"version":2,"at":1,"value":[]}';
  await page.goto('licences.txt');
  await page.evaluate(
    (records) => {
      for (const [key, text] of Object.entries(records)) localStorage[`tilefall/${key}`] = text;
    },
    { ...damaged, learned: newer },
  );
  await page.goto(ADDRESS);
  await expect(page.getByText('was damaged')).toBeVisible();
  await expect(page.getByText('needs a newer Tilefall')).toBeVisible();
  await playTurns(page, TURNS.slice(0, 2));
  expect((await storage(page))['tilefall/learned']).toBe(newer);
  await openSettings(page);
  const { unreadable } = JSON.parse((await downloaded(page, 'Export')).text);
  expect(Object.values(unreadable)).toEqual(expect.arrayContaining(Object.values(damaged)));
});

test('the first format of progress imports, merges with what is here, and resumes', async ({ page }) => {
  const here = { version: 1, at: 2, merge: 'best', value: { classic: 20, zen: 900 } };
  await preset(page, 'best', JSON.stringify(here));
  // A game that was only dealt is newer than the file's, and must give way to it all the same.
  await page.goto(ADDRESS);
  await expectTurn(page, TURNS[0]);
  await openSettings(page);
  await upload(page, `\ufeff${sample('progress-1.json').replaceAll('\n', '\r\n')}`);
  await expect(notice(page)).toContainText('Progress imported');
  await upload(page, (await downloaded(page, 'Export')).text);
  await expect(notice(page)).toContainText('nothing new');
  await page.reload();
  await expect(page.getByRole('link', { name: /^Zen/ })).toContainText('Best 900');
  await expect(page.getByRole('link', { name: /^Classic/ })).toContainText(`Best ${sampledGame()[2].score}`);
  await page.getByRole('link', { name: /^Continue/ }).click();
  await expectTurn(page, sampledGame()[2]);
});

test('a bad progress file gets a message and changes nothing', async ({ page }) => {
  const good = JSON.parse(sample('progress-1.json'));
  const spoilt = { ...good.records, best: { ...good.records.best, value: { zen: 'lots' } } };
  await openSettings(page);
  for (const [text, message] of [
    [sample('progress-1.json').slice(0, -20), 'not a Tilefall progress file'],
    [JSON.stringify({ ...good, format: 2 }), 'needs a newer Tilefall'],
    [JSON.stringify({ ...good, records: spoilt }), '“best” is damaged'],
  ]) {
    await upload(page, text);
    await expect(notice(page)).toContainText(message);
  }
  expect(await storage(page)).toEqual({});
});
