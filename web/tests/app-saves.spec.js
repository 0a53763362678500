import {
  builtIn,
  button,
  dialog,
  downloaded,
  expect,
  expectTurn,
  hurry,
  notice,
  openSettings,
  playHint,
  playTurns,
  preset,
  sample,
  sampledGame,
  score,
  script,
  shown,
  tapMove,
  test,
  upload,
  WON_IN_ONE,
} from './support/app.js';
import { packed } from './support/editor.js';
import { drag } from './support/play.js';

const ADDRESS = '#/play/classic?seed=7';
const TURNS = script(builtIn('classic'), 7, 3);
const busy = (page) => expect(page.getByRole('grid')).toHaveAttribute('aria-busy', 'true');
const storage = (page) => page.evaluate(() => ({ ...localStorage }));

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

test('no link with a seed or a level costs the player another game', async ({ page }) => {
  await hurry(page);
  const shared = (colors) => `#/level/${packed(`size = "6x6"\ncolors = ${colors}`)}`;
  const addresses = [
    '#/play/zen',
    '#/play/zen?seed=1',
    '#/play/zen?seed=2',
    '#/journey/tulip',
    '#/journey/tulip?seed=5',
  ];
  const games = new Map();
  for (const address of [...addresses, shared(5), shared(6)]) {
    await page.goto('#/');
    await page.goto(address);
    games.set(address, await playHint(page));
  }
  for (const [address, game] of games) {
    await page.goto(address);
    await expectTurn(page, game);
  }
});

test('Home tells the score of a game that was left in mid-cascade', async ({ page }) => {
  await preset(page, 'settings', { speed: 0.25 });
  await page.goto(ADDRESS);
  await tapMove(page, TURNS[1].move);
  await button(page, 'Back').click();
  await expect(page.getByRole('link', { name: /^Continue/ })).toHaveText(
    `Continue Classic · ${TURNS[1].score}`,
  );
  await page.getByRole('link', { name: 'More games' }).click();
  await expect(page.getByRole('link', { name: /^Classic/ })).toContainText(`Best ${TURNS[1].score}`);
});

test('a level that is left during its winning move has its stars', async ({ page, site }) => {
  await preset(page, 'settings', { speed: 0.25 });
  site.files.set(
    'journey.json',
    JSON.stringify({ format: 1, levels: [{ file: 'first', text: WON_IN_ONE.swap }] }),
  );
  await page.goto('#/journey/first');
  await tapMove(page, 'b1-b2');
  await button(page, 'Back').click();
  await expect(page.getByRole('img', { name: '2 of 3 stars' })).toBeVisible();
});

test('a game that New replaced is taken back from Home, or later from the pause menu', async ({ page }) => {
  await hurry(page);
  await page.goto('#/');
  await page.goto('#/play/classic');
  const game = await playHint(page);
  await button(page, 'New game').click();
  await button(page, 'Back').click();
  await expect(page.locator('.home')).toBeVisible();
  await button(page, 'Take back').click();
  await expectTurn(page, game);
  await button(page, 'New game').click();
  await button(page, 'New game').click();
  await page.reload();
  await button(page, 'Pause').click();
  await button(page, `Earlier game Classic · ${game.score}`).click();
  await expectTurn(page, game);
});

test('“New best!” is for a final score that nothing has beaten', async ({ page }) => {
  await hurry(page);
  await page.clock.install();
  const turns = script(builtIn('blitz'), 7, 2);
  const finish = async () => {
    await page.clock.runFor(62_000);
    await expect(dialog(page, 'Time’s up!')).toBeVisible();
  };
  await page.goto('#/play/blitz?seed=7');
  await playTurns(page, turns);
  await button(page, 'Undo').click();
  await expectTurn(page, turns[1]);
  await finish();
  await expect(page.getByText('New best!')).toHaveCount(0);
  await button(page, 'Play again').click();
  await playTurns(page, script(builtIn('blitz'), 7, 4));
  await finish();
  await expect(page.getByText('New best!')).toBeVisible();
});

test('all that version 1 stored in a browser opens', async ({ page }) => {
  const { storage, games } = JSON.parse(sample('browser-1.json'));
  await page.clock.setFixedTime('2026-01-01T13:00Z');
  await page.goto('licences.txt');
  await page.evaluate((records) => Object.assign(localStorage, records), storage);
  await page.goto('');
  await expect(page.getByRole('link', { name: 'Continue Emoji 2 of 8 · 10200' })).toBeVisible();
  await page.getByRole('link', { name: 'More games' }).click();
  for (const name of ['Journey 3 stars', 'Emoji On stage 2', 'Capsule Best 800']) {
    await expect(page.getByRole('link', { name })).toBeVisible();
  }
  for (const [address, game] of Object.entries(games)) {
    await page.goto(address);
    await expectTurn(page, game);
  }
  await expect(page.getByRole('img', { name: '2 of 3 hearts left' })).toBeVisible();
  await page.goto('#/edit/drafts');
  await expect(page.getByRole('link', { name: /New level/ }).first()).toBeVisible();
  await expect(page.locator('.notice')).toHaveCount(0);
  expect(await page.evaluate(() => ({ ...localStorage }))).toMatchObject(storage);
});

test('a progress file with version 2 of the saves imports', async ({ page }) => {
  await page.clock.setFixedTime('2026-01-01T13:00Z');
  await openSettings(page);
  await upload(page, sample('progress-1-saves-2.json'));
  await expect(notice(page)).toContainText('Progress imported');
  for (const [address, game] of Object.entries(JSON.parse(sample('browser-1.json')).games)) {
    await page.goto(address);
    if (address === '#/emoji') await button(page, `Earlier game Emoji 2 of 8 · ${game.score}`).click();
    await expectTurn(page, game);
  }
});

test('an import that does not fit fails, and changes nothing', async ({ page }) => {
  await openSettings(page);
  await page.evaluate(() => {
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.filler = (localStorage.filler ?? '') + 'x'.repeat(size);
      } catch {}
    }
    // Room for the file's small records, but not for its game.
    localStorage.filler = localStorage.filler.slice(600);
  });
  await upload(page, sample('progress-1.json'));
  await expect(notice(page)).toContainText('Nothing was imported. This browser’s storage is full.');
  expect(await page.evaluate(() => Object.keys(localStorage))).toEqual(['filler']);
  await page.goto('#/games');
  await expect(page.getByRole('link', { name: /^Classic/ })).not.toContainText('Best');
});

test('of two games in one place, an import keeps the later and can go back to the other', async ({
  page,
}) => {
  await hurry(page);
  await page.goto('#/play/classic');
  const older = await playHint(page);
  await openSettings(page);
  const { text } = await downloaded(page, 'Export');
  await page.evaluate(() => localStorage.clear());
  await page.goto('about:blank');
  await page.goto('#/play/classic');
  const newer = await playHint(page);
  await openSettings(page);
  await upload(page, text);
  await expect(notice(page)).toContainText('Progress imported');
  await page.goto('#/play/classic');
  expect(await shown(page)).toEqual(newer);
  await button(page, 'Pause').click();
  await page.getByRole('button', { name: /^Earlier game/ }).click();
  await expectTurn(page, older);
});

test('the best earlier games outlast lesser ones, through New and an import', async ({ page }) => {
  await hurry(page);
  await page.goto(ADDRESS);
  await playTurns(page, TURNS);
  await openSettings(page);
  const { text } = await downloaded(page, 'Export');
  await page.evaluate(() => localStorage.clear());
  await page.goto('about:blank');
  const giveUpGames = async () => {
    await page.goto(ADDRESS);
    for (const _ of [1, 2, 3, 4]) {
      await button(page, 'New game').click();
      await playTurns(page, TURNS.slice(0, 2));
    }
  };
  await giveUpGames();
  await openSettings(page);
  await upload(page, text);
  await expect(notice(page)).toContainText('Progress imported');
  await giveUpGames();
  await button(page, 'Pause').click();
  await expect(page.getByRole('button', { name: /^Earlier game/ })).toHaveCount(3);
  await button(page, `Earlier game Classic · ${TURNS[3].score}`).click();
  await expectTurn(page, TURNS[3]);
});

test('Continue opens a game whose level is no longer served, or has left the journey', async ({
  page,
  site,
}) => {
  await hurry(page);
  const level = 'size = "8x8"\ngoals = { red = 900 }';
  const journey = (file) =>
    site.files.set('journey.json', JSON.stringify({ format: 1, levels: [{ file, text: level }] }));
  site.serve(level);
  journey('pond');
  for (const [address, takeAway] of [
    ['#/served', () => site.serve(WON_IN_ONE.swap)],
    ['#/served?seed=4', () => site.files.delete('api/level')],
    ['#/journey/pond', () => journey('lake')],
  ]) {
    await page.goto('about:blank');
    await page.goto(address);
    const game = await playHint(page);
    takeAway();
    await page.goto('about:blank');
    await page.goto('');
    await page.getByRole('link', { name: /^Continue/ }).click();
    await expectTurn(page, game);
    site.serve(level);
  }
});

test('a site that has been played takes nothing more from version 1’s shared records', async ({ page }) => {
  await hurry(page);
  await page.goto(ADDRESS);
  await playTurns(page, TURNS.slice(0, 2));
  await preset(page, 'journey', { 'journey/first': { stars: 3, unaided: 3, losses: 0 } });
  await page.goto('about:blank');
  await page.goto('');
  await expect(page.getByRole('link', { name: /^Journey/ })).toContainText('Levels on a map');
});

test('a game that went further in another browser can be gone back to, though it was played here last', async ({
  page,
}) => {
  await hurry(page);
  await page.goto(ADDRESS);
  await playTurns(page, TURNS);
  await openSettings(page);
  const { text } = await downloaded(page, 'Export');
  await page.goto(ADDRESS);
  await button(page, 'Undo').click();
  await expectTurn(page, TURNS[2]);
  await openSettings(page);
  for (const message of ['Progress imported', 'nothing new']) {
    await upload(page, text);
    await expect(notice(page)).toContainText(message);
  }
  await page.goto(ADDRESS);
  await expectTurn(page, TURNS[2]);
  await button(page, 'Pause').click();
  await button(page, `Earlier game Classic · ${TURNS[3].score}`).click();
  await expectTurn(page, TURNS[3]);
});

for (const isGranted of [false, true]) {
  test(`storage is asked to persist, and a player is ${isGranted ? 'not advised if it does' : 'advised once if not'}`, async ({
    page,
  }) => {
    await hurry(page);
    await page.addInitScript((answer) => {
      navigator.storage.persist = async () => {
        window.wasAsked = true;
        return answer;
      };
    }, isGranted);
    const advice = page.getByRole('complementary', { name: 'Keep your progress' });
    await page.goto('');
    await expect(page.locator('.home')).toBeVisible();
    expect(await page.evaluate(() => window.wasAsked)).toBeUndefined();
    await page.goto(ADDRESS);
    await playTurns(page, TURNS.slice(0, 2));
    await button(page, 'Back').click();
    await page.waitForFunction(() => window.wasAsked);
    await expect(advice).toHaveCount(isGranted ? 0 : 1);
    if (!isGranted) expect((await downloaded(page, 'Export progress')).text).toContain('"classic"');
    await page.reload();
    await page.waitForFunction(() => window.wasAsked);
    await expect(advice).toHaveCount(0);
  });
}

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
  await page.goto('#/games');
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
  await page.getByRole('link', { name: 'More games' }).click();
  await expect(page.getByRole('link', { name: /^Zen/ })).toContainText('Best 900');
  await expect(page.getByRole('link', { name: /^Classic/ })).toContainText(`Best ${sampledGame()[2].score}`);
  await page.goBack();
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
    [JSON.stringify({ ...good, records: spoilt }), 'damaged, in the part called “best”'],
  ]) {
    await upload(page, text);
    await expect(notice(page)).toContainText(message);
  }
  expect(await storage(page)).toEqual({});
});
