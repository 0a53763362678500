import { button, dialog, expect, hurry, preset, score, test } from './support/app.js';
import { expectAccessible } from './support/axe.js';
import { playMoves, wins } from './support/journey.js';
import { press, rows, settled } from './support/play.js';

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
    await expect(dialog(page, 'Daily done!')).toBeVisible();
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
  await expect(async () => {
    if (await button(page, 'Pause').isVisible()) await press(page, 'Space');
    await expect(button(page, 'Show the result')).toBeVisible({ timeout: 100 });
  }).toPass({ intervals: [50] });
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
