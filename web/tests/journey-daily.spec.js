import {
  builtIn,
  button,
  dialog,
  expect,
  expectTurn,
  hurry,
  notice,
  openSettings,
  preset,
  score,
  script,
  shown,
  test,
  upload,
} from './support/app.js';
import { expectAccessible } from './support/axe.js';
import { playMoves, wins } from './support/journey.js';
import { fillBottle, press, rows, settled } from './support/play.js';

/** By days from 1 January 2026. */
const WINS = wins('daily');
const WON = { tries: 1, won: true, score: 9000, stars: 2, moves: 12 };
const THINKING = { timeout: 45_000 };

test.use({ timezoneId: 'Pacific/Auckland', permissions: ['clipboard-read', 'clipboard-write'] });
test.beforeEach(({ page }) => hurry(page, { reducedMotion: true, relaxed: true }));

/** Early in the morning, when the date in Greenwich is still the day before. */
async function visit(page, date) {
  await page.clock.setFixedTime(`${date}T01:00+13:00`);
  await page.goto('about:blank');
  await page.goto('#/daily');
}

async function begin(page, name = 'Play') {
  await page.getByRole('link', { name, exact: true }).click();
  await settled(page);
}

test('two dates are won in two styles, for a streak, a text to share and the expert’s game', async ({
  page,
}) => {
  test.slow();
  for (const [day, date, name] of [
    [0, '2026-01-01', 'Picnic'],
    [1, '2026-01-02', 'Pinwheel'],
  ]) {
    await visit(page, date);
    await expect(page.getByRole('heading', { name })).toBeVisible();
    await begin(page);
    await expect(page.getByRole('button', { name: /^(Undo|Hint|Moves|Bot|New)$/ })).toHaveCount(0);
    await playMoves(page, WINS[day].moves);
    await expect(dialog(page, 'Daily done!').getByRole('button', { name: 'Review' })).toBeVisible();
    await expect(score(page)).toHaveAttribute('data-score', WINS[day].score);
    await press(page, 'Enter');
    await expect(page.getByText(`${day + 1}-day streak`)).toBeVisible();
  }

  await expect(button(page, 'Watch the bot')).toBeEnabled(THINKING);
  await expectAccessible(page);
  await button(page, 'Share').click();
  await expect(page.getByText('Result copied.')).toBeVisible();
  const [title, mine, bots, streak] = (await page.evaluate(() => navigator.clipboard.readText())).split('\n');
  expect([title, streak]).toEqual(['Tilefall daily 2026-01-02', '🔥 2 days in a row']);
  expect(mine).toContain(
    `⭐ ${Number(WINS[1].score).toLocaleString('en')}, won in ${WINS[1].moves.length} moves`,
  );

  await button(page, 'Watch the bot').click();
  await page.getByRole('slider').press('End');
  await expect(score(page)).toHaveAttribute('data-score', /[\d,]+/.exec(bots)[0].replaceAll(',', ''));
});

test('a lost day shows the expert too, and can be tried again on the same tiles', async ({ page }) => {
  test.slow();
  await page.emulateMedia({ colorScheme: 'dark' });
  await visit(page, '2026-01-03');
  await expect(page.getByRole('heading', { name: 'Staircase' })).toBeVisible();
  await expectAccessible(page);
  await begin(page);
  const opening = (await rows(page)).slice(1);
  await fillBottle(page);
  await expect(button(page, 'Try again')).toBeVisible();
  await button(page, 'Review').click();
  await expect(button(page, 'Later move')).toBeVisible();
  await expect(button(page, 'Try from here')).toHaveCount(0);
  await button(page, 'Close').click();
  await button(page, 'Try again').click();
  await expect.poll(async () => (await rows(page)).slice(1)).toEqual(opening);
  await button(page, 'Back').click();
  await expect(page.getByText('Win to start a streak')).toBeVisible();
  await expect(button(page, 'Watch the bot')).toBeEnabled(THINKING);
});

test('a missed day ends a streak, and only a game that was begun outlives midnight', async ({ page }) => {
  const begun = { tries: 0, won: false, score: 0, stars: 0, moves: 0 };
  await preset(page, 'daily', { '2028-02-28': WON, '2028-02-29': WON, '2028-03-01': begun });
  await visit(page, '2028-03-01');
  await expect(page.getByText('2-day streak')).toBeVisible();
  await visit(page, '2028-03-02');
  await expect(page.getByText('Win to start a streak')).toBeVisible();
  await page.goto('#/daily/2028-03-01');
  await expect(page.getByRole('heading', { name: 'Daily · 1 Mar' })).toBeVisible();
  await page.goto('#/daily/2028-03-03');
  await expect(page.getByText(/Thursday,? 2 March/)).toBeVisible();
});

const AUCKLAND_EVENING = '2026-01-01T23:55+13:00';

test('a game that midnight overtakes is offered, outlives today’s, and counts for its own day', async ({
  page,
}) => {
  test.slow();
  await page.clock.setFixedTime(AUCKLAND_EVENING);
  await page.goto('#/daily');
  await begin(page);
  await playMoves(page, WINS[0].moves.slice(0, 2));
  const left = await shown(page);
  await visit(page, '2026-01-02');
  await begin(page);
  await playMoves(page, WINS[1].moves.slice(0, 1));
  await button(page, 'Back').click();
  await expect(page.getByRole('link', { name: 'Continue', exact: true })).toBeVisible();
  await page.getByRole('link', { name: `Finish yesterday’s game Score ${left.score}` }).click();
  await expectTurn(page, left);
  await playMoves(page, WINS[0].moves.slice(2));
  await button(page, 'See today’s').click();
  await expect(page.getByText('1-day streak')).toBeVisible();
  await expect(page.getByRole('link', { name: /^Finish/ })).toHaveCount(0);
});

test('a second try outlives midnight and a reload, and days later is only for fun', async ({ page }) => {
  await preset(page, 'daily', { '2026-01-01': { ...WON, won: false } });
  await page.clock.setFixedTime(AUCKLAND_EVENING);
  await page.goto('#/daily');
  await begin(page, 'Try again');
  await playMoves(page, WINS[0].moves.slice(0, -1));
  const left = await shown(page);
  await page.clock.setFixedTime('2026-01-02T00:05+13:00');
  await page.reload();
  await expectTurn(page, left);
  await visit(page, '2026-01-04');
  await page.getByRole('link', { name: /^Finish Thursday’s game .* Just for fun/ }).click();
  await playMoves(page, WINS[0].moves.slice(-1));
  await button(page, 'See today’s').click();
  await expect(page.locator('.week li')).toHaveCount(7);
  await expect(page.locator('.week .won')).toHaveCount(0);
});

for (const [here, there] of [
  [
    { tries: 1, won: false, score: 9500, stars: 0, moves: 17 },
    { ...WON, moves: 11 },
  ],
  [
    { ...WON, moves: 11 },
    { tries: 3, won: false, score: 9500, stars: 0, moves: 17 },
  ],
  [
    { ...WON, tries: 2, score: 9900, moves: 17 },
    { ...WON, moves: 11 },
  ],
]) {
  test(`an imported day is taken whole or not at all: ${JSON.stringify([here, there])}`, async ({ page }) => {
    await page.clock.setFixedTime(AUCKLAND_EVENING);
    await preset(page, 'daily', { '2026-01-01': here });
    await openSettings(page);
    const records = { daily: { version: 1, at: 5, merge: 'best', value: { '2026-01-01': there } } };
    await upload(page, JSON.stringify({ kind: 'tilefall-progress', format: 1, records }));
    await expect(notice(page)).toContainText(/imported|nothing new/);
    await page.goto('#/daily');
    await expect(page.locator('.runner').first()).toHaveText('You won in 11 moves 9000');
  });
}

test('the first calendar runs to its end, and the second takes over', async ({ page }) => {
  const [{ file, seed }] = wins('daily-2027');
  await visit(page, '2027-01-07');
  await expect(page.getByRole('heading', { name: 'Diamond' })).toBeVisible();
  await visit(page, '2027-01-08');
  await begin(page);
  expect(await rows(page)).toEqual(script(builtIn(`daily-2027/${file}`), seed, 0)[0].rows);
});
