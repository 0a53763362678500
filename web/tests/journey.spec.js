import {
  button,
  dialog,
  expect,
  expectTurn,
  hurry,
  playTurns,
  preset,
  Stage,
  sample,
  sampledGame,
  score,
  script,
  tapMove,
  test,
  WON_IN_ONE,
} from './support/app.js';
import { expectAccessible } from './support/axe.js';
import { playMoves, wins } from './support/journey.js';
import { press, rows, settled } from './support/play.js';

const WINS = wins('journey');
const LOST_IN_ONE = WON_IN_ONE.swap
  .replace('moves = 2', 'moves = 1')
  .replace('red = 3', 'red = 3, green = 1');

const stop = (page, name) => page.getByRole('link', { name });
const heading = (page) => page.getByRole('heading', { level: 1 });

function serve(site, levels) {
  const listed = Object.entries(levels).map(([file, text]) => ({ file, text }));
  site.files.set('journey.json', JSON.stringify({ format: 1, levels: listed }));
}

test.beforeEach(({ page }) => hurry(page, { reducedMotion: true, relaxed: true }));

test('the map opens on the first of 100 levels, and a swap level is won', async ({ page }) => {
  test.slow();
  await page.goto('#/journey');
  await expect(page.getByRole('listitem')).toHaveCount(100);
  await expect(page.getByRole('link')).toHaveCount(1);
  await expect(stop(page, 'Sweetheart')).toBeInViewport();
  await expectAccessible(page);
  await press(page, 'Enter');
  await expect(page.getByText('Collect the reds!')).toBeVisible();
  await expect(button(page, 'Bot')).toHaveCount(0);

  await page.goto(`#/journey/sweetheart?seed=${WINS[0].seed}`);
  await page.reload();
  await playMoves(page, WINS[0].moves);
  await expect(button(page, 'Next level')).toBeFocused();
  await expect(score(page)).toHaveAttribute('data-score', WINS[0].score);
  await expectAccessible(page);
  await press(page, 'Enter');
  await expect(heading(page)).toHaveText('2. Tulip');
  await button(page, 'Back').click();
  await expect(stop(page, 'Sweetheart').getByRole('img')).toHaveAccessibleName(/^[123] of 3 stars$/);
  await expect(stop(page, 'Tulip')).toBeFocused();
});

test('a slide level is won', async ({ page }) => {
  test.slow();
  await page.goto(`#/journey/carousel?seed=${WINS[4].seed}`);
  await playMoves(page, WINS[4].moves);
  await expect(button(page, 'Next level')).toBeVisible();
  await expect(score(page)).toHaveAttribute('data-score', WINS[4].score);
});

test('a capsule level is won by keyboard', async ({ page }) => {
  await page.goto('#/journey/first-aid');
  for (const [keys, next] of [
    ['Space', /^blue.* and blue/],
    ['x ArrowLeft ArrowLeft Space', /^yellow.* and yellow/],
    ['x ArrowRight ArrowRight ArrowRight Space', /^blue.* and yellow/],
  ]) {
    // The next capsule is shown once the one before it has entered.
    await expect(page.getByRole('img', { name: next })).toBeVisible();
    await press(page, keys);
  }
  await expect(dialog(page, 'Perfect!')).toBeVisible();
});

test('a win made with undo is marked, until it is made without', async ({ page }) => {
  const { moves } = WINS[10];
  await page.goto('#/journey/sandcastle');
  await playMoves(page, moves.slice(0, 1));
  await expect(button(page, 'Hint')).toHaveCount(0);
  await button(page, 'Undo').click();
  await playMoves(page, moves);
  await expect(page.getByRole('dialog')).toContainText('with undo');
  await button(page, 'Leave').click();
  await expect(stop(page, 'Sandcastle')).toHaveAccessibleName(/3 of 3 stars with undo$/);
  await stop(page, 'Sandcastle').click();
  await playMoves(page, moves);
  await button(page, 'Leave').click();
  await expect(stop(page, 'Sandcastle')).toHaveAccessibleName(/3 of 3 stars$/);
});

test('any levels make a map, and progress follows a level that is renumbered', async ({ page, site }) => {
  const name = '<b>é</b> 50% ?#';
  await preset(page, 'journey', { 'journey/old': { stars: 2, unaided: 2, losses: 0 } });
  serve(site, {
    [`01-${name}`]: WON_IN_ONE.swap,
    '02-broken': 'size = 3',
    '07-old': `name = "<i>Old</i>"\n${WON_IN_ONE.slide}`,
    '08-old': WON_IN_ONE.capsule,
    '09-last': WON_IN_ONE.swap,
  });
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.goto('#/journey');
  await expect(stop(page, '<i>Old</i>')).toHaveAccessibleName(/^3 .*2 of 3 stars$/);
  await expect(stop(page, '08-old')).toHaveAttribute('aria-current', 'step');
  await expect(page.getByRole('link')).toHaveCount(4);
  await expectAccessible(page);
  await stop(page, name).click();
  await expect(heading(page)).toHaveText(`1. 01-${name}`);
  await tapMove(page, 'b1-b2');
  await button(page, 'Next level').click();
  await expect(page.getByRole('alert')).toContainText('size');
});

test('three losses open the next level', async ({ page, site }) => {
  await preset(page, 'journey', { 'journey/hard': { stars: 0, unaided: 0, losses: 1 } });
  serve(site, { hard: LOST_IN_ONE, easy: WON_IN_ONE.swap });
  await page.goto('#/journey/hard');
  await tapMove(page, 'b1-b2');
  await expect(button(page, 'Try again')).toBeVisible();
  await expect(button(page, 'Skip for now')).toHaveCount(0);
  await button(page, 'Try again').click();
  await tapMove(page, 'b1-b2');
  await button(page, 'Skip for now').click();
  await tapMove(page, 'b1-b2');
  await expect(dialog(page, 'Journey’s end!')).toBeVisible();
});

test('a journey that cannot be read says why', async ({ page, site }) => {
  await page.goto('#/journey/nowhere');
  await expect(page.getByRole('alert')).toHaveText('This journey has no such level.');
  for (const [text, message] of [
    ['{"format": 3}', 'needs a newer Tilefall'],
    ['{"format": 1, "levels": []}', 'has no levels'],
    ['{"format": 1, "lev', 'not a list of levels'],
  ]) {
    site.files.set('journey.json', text);
    await page.reload();
    await expect(page.getByRole('alert')).toContainText(message);
  }
});

const WON = { stars: 2, unaided: 2, losses: 0 };
const marksFor = (names) => Object.fromEntries(names.map((name) => [`journey/${name}`, WON]));

test('Home leads a newcomer to the first level, which opens with its goal', async ({ page }) => {
  await page.goto('');
  await expect(page.getByRole('link')).toHaveText(['Play', 'More games']);
  await stop(page, 'Play').click();
  await expect(heading(page)).toHaveText('1. Sweetheart');
  await expect(page.locator('.opening')).toHaveText('Goal18redSwap tiles');
  await expect(page.locator('.backdrop')).toHaveAttribute('data-land', 'Meadow');
  await tapMove(page, 'd3-d4');
  await expect(page.locator('.opening')).toHaveCount(0);
  await expect(score(page)).not.toHaveAttribute('data-score', '0');
});

test('a tap that puts the goals away takes no tiles from under them', async ({ page, site }) => {
  const level = 'mode = "tap"\nmoves = 9\ngoals = { red = 99 }\nboard = ["r r r", "r r r", "r r r"]';
  site.files.set('journey.json', JSON.stringify({ format: 2, levels: [{ file: 'reds', text: level }] }));
  await page.goto('#/journey/reds');
  await page.locator('.opening').click();
  await expect(page.locator('.opening')).toHaveCount(0);
  await settled(page);
  await expect(score(page)).toHaveAttribute('data-score', '0');
  await tapMove(page, 'b2');
  await expect(score(page)).not.toHaveAttribute('data-score', '0');
});

test('Home offers a game that never ends only until the journey is played', async ({ page }) => {
  await page.goto('#/play/classic?seed=7');
  await playTurns(page, sampledGame().slice(0, 2));
  await page.goto('#/');
  await expect(stop(page, /^Continue Classic/)).toBeVisible();
  await page.goto(`#/journey/sweetheart?seed=${WINS[0].seed}`);
  await playMoves(page, WINS[0].moves);
  await page.goto('#/');
  await expect(stop(page, 'Play 2. Tulip')).toBeVisible();
});

test('a player of the first release keeps their stars, their open level and their game', async ({ page }) => {
  const old =
    'sweetheart tulip jam-tart carousel surprise-parcel first-aid hay-barn butterfly sandcastle lighthouse harbour';
  const level = sample('harbour.toml');
  const turns = script(level, 7, 2);
  const stage = new Stage(level, '7');
  stage.act(turns[1].move);
  await preset(page, 'journey', marksFor(old.split(' ')));
  await preset(page, 'game/journey/harbour', {
    level,
    game: stage.save(),
    moves: 1,
    usedBot: false,
    ended: false,
  });
  const slot = 'journey/harbour';
  await preset(page, 'latest', { slot, address: `#/${slot}`, title: '11. Harbour', score: 0 });
  await page.goto('#/');
  await expect(stop(page, /^Continue 14. Harbour/)).toBeVisible();
  await page.goto('#/journey');
  await expect(page.locator('.map-stars b')).toHaveText('22');
  // Seagulls is new, and stands where Beach fire did.
  await expect(stop(page, 'Seagulls')).toHaveAttribute('aria-current', 'step');
  await expect(page.getByRole('link')).toHaveCount(16);
  await expect(stop(page, 'Beach fire')).toBeVisible();
  await stop(page, 'Harbour').click();
  await expectTurn(page, turns[1]);
  await tapMove(page, turns[2].move);
  await expectTurn(page, turns[2]);
  await expect(page.locator('.backdrop')).toHaveAttribute('data-land', 'Shore');
});

test('a level that is won today opens only the one after it', async ({ page }) => {
  await preset(page, 'journey', marksFor(['sweetheart', 'tulip']));
  await page.goto(`#/journey/jam-tart?seed=${WINS[2].seed}`);
  await playMoves(page, WINS[2].moves);
  await button(page, 'Leave').click();
  await expect(page.getByRole('link')).toHaveCount(4);
  await button(page, 'Back').click();
  await expect(page.getByRole('link')).toHaveText([/^Play 4. Daisy/, /^Journey/, /^Daily/, 'More games']);
});

test('after the last level the path goes on, with levels that the device draws and keeps', async ({
  page,
}) => {
  await preset(page, 'journey', marksFor(['throne-room']));
  await page.goto('');
  await stop(page, 'Play Level 101').click();
  await settled(page);
  const [name, board] = [await heading(page).textContent(), await rows(page)];
  expect(name).toMatch(/^101\. \w/);
  await button(page, 'Back').click();
  await expect(page.getByRole('listitem')).toHaveCount(110);
  // The next is drawn ahead, and the rest are not.
  await expect(page.locator('.unmade')).toHaveCount(8);
  await page.route('**/studio*.wasm', (route) => route.abort());
  await page.reload();
  await stop(page, name.slice(5)).click();
  await expect.poll(() => rows(page)).toEqual(board);
  await page.goto('#/journey/endless/7');
  await expect(page.getByRole('alert')).toContainText('could not be drawn');
});
