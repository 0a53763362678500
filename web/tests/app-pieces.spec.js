// Levels with pieces of their own, in the built page.
import {
  button,
  dialog,
  expect,
  expectTurn,
  hurry,
  playTurns,
  Stage,
  script,
  tapMove,
  test,
} from './support/app.js';
import { live, MIXED, SMALL } from './support/own-pieces.js';
import { cell, settled } from './support/play.js';

const LOOKS = /assets\/looks-/;
const hasFetchedLooks = (site) => [...site.sent.keys()].some((name) => LOOKS.test(name));
const label = (page, name, words) =>
  expect(cell(page, name)).toHaveAttribute('aria-label', `${name}: ${words}`);
const labels = (page) => page.getByRole('gridcell').evaluateAll((all) => all.map((each) => each.ariaLabel));

/** Whether anything is drawn on each canvas. */
const inked = (canvases) =>
  canvases.evaluateAll((all) =>
    all.map(
      ({ width, height }, index) =>
        width > 0 && all[index].getContext('2d').getImageData(0, 0, width, height).data.some(Boolean),
    ),
  );

async function open(page, site, level) {
  await hurry(page, { idleHints: false });
  site.serve(level);
  await page.goto('#/served?seed=3');
  await settled(page);
}

for (const [name, level] of Object.entries({
  swap: MIXED,
  slide: `mode = "slide"\n${MIXED}`,
  live: live(MIXED),
})) {
  test(`a ${name} level with pieces in every place plays, undoes and resumes`, async ({ page, site }) => {
    const turns = script(level, 3, 4);
    await open(page, site, level);
    await playTurns(page, turns.slice(0, 4));
    const before = await labels(page);
    await playTurns(page, turns.slice(4));
    await button(page, 'Undo').click();
    await expectTurn(page, turns[3]);
    expect(await labels(page)).toEqual(before);
    await page.reload();
    await expectTurn(page, turns[3]);
    expect(await labels(page)).toEqual(before);
    await playTurns(page, turns.slice(4));
  });
}

test('a plain level never fetches the looks, even for Help', async ({ page, site }) => {
  await open(page, site, 'board = ["? ? ? ?", "? #2 ? s", "? ? r! ?", "? ? ? ?"]');
  await button(page, 'Pause').click();
  await button(page, 'How to play').click();
  await expect(dialog(page, 'How to play')).toContainText('crate: It stays where it is.');
  await expect(dialog(page, 'How to play')).not.toContainText('In this level');
  expect(hasFetchedLooks(site)).toBe(false);
  site.serve(SMALL);
  await page.reload();
  await expect.poll(() => hasFetchedLooks(site)).toBe(true);
});

test('until the looks arrive the board is blank and busy, and its clock stands still', async ({
  page,
  site,
}) => {
  const held = [];
  await page.route(LOOKS, (route) => held.push(route));
  await page.clock.install();
  site.serve(SMALL.replace('moves = 5', 'seconds = 60'));
  await page.goto('#/served');
  await expect(page.getByRole('grid', { includeHidden: true })).toHaveAttribute('aria-busy', 'true');
  await page.clock.runFor(30_000);
  await expect(page.locator('.limit')).toContainText('1:00');
  const canvases = page.locator('.picture canvas, [data-goal=bone] canvas');
  expect(await inked(canvases)).toEqual([false, false, false, false]);
  await expect.poll(() => held.length).toBe(1);
  await held[0].continue();
  await settled(page);
  await expect.poll(() => inked(canvases)).toEqual([true, true, true, true]);
});

test('a level still plays if the looks cannot be fetched', async ({ page, site }) => {
  await page.route(LOOKS, (route) => route.abort());
  await open(page, site, SMALL);
  await playTurns(page, script(SMALL, 3, ['c1-c2']));
  expect(await inked(page.locator('.goal canvas'))).toEqual([true, true, true]);
});

test('each cell says all that it holds, and a move says what it found', async ({ page, site }) => {
  await open(page, site, SMALL);
  await label(page, 'a2', 'red, on jelly, bone buried here');
  await label(page, 'b2', 'red, painted');
  await label(page, 'd2', 'green, under ice, 2 layers');
  await label(page, 'b3', 'biscuit, 2 layers');
  await label(page, 'd3', 'blue with timer, 2 moves left');
  await label(page, 'f3', 'cake, 2 wide and 1 tall');
  await expect(page.locator('[data-goal=paint]')).toHaveText('cells to paint, left:9');
  await tapMove(page, 'c1-c2');
  await expect(page.locator('.speech')).toContainText(/Found bone\..*The timer on d3 is at 1\./);
  await label(page, 'a2', 'empty, painted');
  await label(page, 'd2', 'green, under ice');
  await label(page, 'b3', 'biscuit');
  await expect(page.locator('[data-goal=bone]')).toHaveText('bone: done');
});

test('Help describes the level’s pieces in the engine’s words, with names as text', async ({
  page,
  site,
}) => {
  const level = SMALL.replace('cake =', '"<i>cake</i>" =');
  await open(page, site, level);
  await button(page, 'Pause').click();
  await button(page, 'How to play').click();
  const own = new Stage(level, '3').view().pieces.filter(({ token }) => token);
  expect(own.map(({ name }) => name)).toContain('<i>cake</i>');
  await expect(page.locator('.level-pieces .piece')).toHaveText([
    ...own.map(({ name, about }) => `${name}: ${about}`),
    /^paint: /,
  ]);
  expect(await inked(page.locator('.level-pieces canvas'))).toEqual(Array(6).fill(true));
});

test('a game that a countdown lost says which, and undo brings it back', async ({ page, site }) => {
  await open(page, site, SMALL.replace('bt2', 'bt1'));
  await tapMove(page, 'c1-c2');
  const result = dialog(page, 'A countdown ran out');
  await expect(result).toContainText('The timer on d3 reached 0.');
  await expect(result.getByRole('button')).toHaveText(['', 'Try again', 'Undo', 'Review', 'Replay', 'Leave']);
  await button(result, 'Undo').click();
  await label(page, 'd3', 'blue with timer, 1 move left');
});

test('a journey’s map draws a level’s own pieces', async ({ page, site }) => {
  const levels = ['biscuit', 'barrel', 'biscuit'].map((look, index) => ({
    file: `level-${index}`,
    text: SMALL.replace('token = "k"', `token = "k", look = "${look}"`),
  }));
  site.files.set('journey.json', JSON.stringify({ format: 1, levels }));
  await page.goto('#/journey');
  const miniatures = page.locator('main canvas');
  await expect.poll(() => inked(miniatures)).toEqual([true, true, true]);
  const [one, two, three] = await miniatures.evaluateAll((all) => all.map((each) => each.toDataURL()));
  expect([one === two, one === three]).toEqual([false, true]);
});

test.describe('with the service worker', () => {
  test.use({ serviceWorkers: 'allow' });

  test('the looks are there offline, though no level has asked for them', async ({ page, site }) => {
    site.files.set(
      'journey.json',
      JSON.stringify({ format: 1, levels: [{ file: 'small', text: `gravity = "up"\n${SMALL}` }] }),
    );
    await page.goto('#/replay');
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    site.close();
    const chunks = Promise.all([LOOKS, /assets\/shapes-/].map((name) => page.waitForResponse(name)));
    await page.goto('?offline#/journey/small');
    for (const chunk of await chunks) expect([chunk.ok(), chunk.fromServiceWorker()]).toEqual([true, true]);
    await settled(page);
  });
});
