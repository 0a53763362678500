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
  preset,
  rested,
  Stage,
  score,
  test,
  upload,
} from './support/app.js';
import { expectAccessible } from './support/axe.js';
import { playMoves, wins } from './support/journey.js';
import { press } from './support/play.js';

const WINS = wins('emoji');
const hearts = (page, count) => page.getByRole('img', { name: `${count} of 3 hearts left` });
const emojiFiles = (site) => [...site.sent.keys()].filter((name) => /emoji/i.test(name));

/** Saves the run with one move left in its stage. Returns that move. */
async function presetLastMove(page, run, moves) {
  const level = builtIn(`emoji/${WINS[run.stage].file}`);
  const stage = new Stage(level, run.seed);
  let last;
  let game;
  while (stage.view().status === 'playing') {
    [game, last] = [stage.save(), moves?.[stage.view().movesMade] ?? stage.openMoves()[0]];
    stage.act(last);
    rested(stage);
  }
  await preset(page, 'emoji', run);
  await preset(page, 'game/emoji', { level, seed: run.seed, game, moves: 1, usedBot: false, ended: false });
  return last;
}

test.beforeEach(({ page }) => hurry(page, { reducedMotion: true }));

test('a cleared stage announces the next, which a reload keeps', async ({ page, site }) => {
  test.slow();
  const [win] = WINS;
  await preset(page, 'emoji', { stage: 0, hearts: 3, score: 0, seed: win.seed });
  await page.goto('#/games');
  await expect(page.getByRole('link', { name: 'Emoji' })).toBeVisible();
  expect(emojiFiles(site)).toEqual([]);
  await page.getByRole('link', { name: 'Emoji' }).click();
  await expect(dialog(page, 'Animal parade').locator('.parade canvas')).toHaveCount(5);
  expect(emojiFiles(site)).not.toEqual([]);
  await press(page, 'Enter');
  await playMoves(page, win.moves);
  await expect(dialog(page, 'Snack time')).toContainText('Stage 1 clear!');
  await expectAccessible(page);
  await page.reload();
  await expect(dialog(page, 'Snack time')).toBeVisible();
  await button(page, 'Go!').click();
  await expect(page.getByRole('heading', { name: 'Emoji 2 of 8' })).toBeVisible();
  await expect(score(page)).toHaveAttribute('data-score', win.score);
});

for (const [before, title, label, stage, after] of [
  [2, 'Out of moves', 'Try again', 'Big party', 1],
  [1, 'Run over', 'New run', 'Animal parade', 3],
]) {
  test(`a loss with ${before} of 3 hearts leads to ${stage}`, async ({ page }) => {
    const move = await presetLastMove(page, { stage: 7, hearts: before, score: 500, seed: '1' });
    await page.goto('#/emoji');
    await button(page, 'Go!').click();
    await playMoves(page, [move]);
    await expect(dialog(page, title)).toBeVisible();
    await expect(hearts(page, before - 1)).toBeVisible();
    await button(page, label).click();
    await expect(dialog(page, stage)).toBeVisible();
    await expect(hearts(page, after)).toBeVisible();
  });
}

test('the last stage completes the run', async ({ page }) => {
  const { seed, moves, score: won } = WINS[7];
  const move = await presetLastMove(page, { stage: 7, hearts: 1, score: 500, seed }, moves);
  await page.goto('#/emoji');
  await button(page, 'Go!').click();
  await playMoves(page, [move]);
  await expect(dialog(page, 'Run complete!')).toContainText(String(Number(won) + 500));
});

/** Makes one move in the second stage. */
async function playOn(page) {
  await preset(page, 'emoji', { stage: 1, hearts: 2, score: 10_820, seed: WINS[1].seed });
  await page.goto('#/emoji');
  await button(page, 'Go!').click();
  return playHint(page);
}

test('a resumed stage says what is left, and its link has the run’s score and emoji', async ({
  page,
  browser,
  site,
}) => {
  const turn = await playOn(page);
  const goals = await page.locator('.hud .goals').textContent();
  await page.reload();
  await expect(dialog(page, 'Snack time')).toContainText(`${goals}20 moves left`);
  await button(page, 'Go!').click();
  await button(page, 'Pause').click();
  await button(page, 'Replay').click();
  const link = await page.getByRole('textbox', { name: 'Link' }).inputValue();
  const goalArt = (on) =>
    on
      .locator('.hud .goal canvas')
      .first()
      .evaluate((canvas) => canvas.toDataURL());
  const friend = await browser.newPage({ serviceWorkers: 'block' });
  await friend.goto(link);
  await expectTurn(friend, turn);
  expect(Number(turn.score)).toBeGreaterThan(10_820);
  await expect.poll(() => goalArt(friend)).toBe(await goalArt(page));
  expect(emojiFiles(site)).not.toEqual([]);
  await friend.close();
});

test('a new run can be taken back, at once or later', async ({ page }) => {
  const turn = await playOn(page);
  await page.reload();
  await button(page, 'Start a new run').click();
  await expect(dialog(page, 'Animal parade')).toBeVisible();
  await button(page, 'Take back').click();
  await button(page, 'Start a new run').click();
  await page.reload();
  await button(page, `Earlier game Emoji 2 of 8 · ${turn.score}`).click();
  await expect(hearts(page, 2)).toBeVisible();
  await button(page, 'Go!').click();
  await expectTurn(page, turn);
});

test('a glance at Emoji, or a mute, in another browser costs nothing in either direction', async ({
  page,
  browser,
  site,
}) => {
  const turn = await playOn(page);
  await openSettings(page);
  const played = (await downloaded(page, 'Export')).text;
  const other = await browser.newPage({ baseURL: site.url, serviceWorkers: 'block' });
  await other.goto('#/emoji');
  await button(other, 'Go!').click();
  await button(other, 'Turn sound off').click();
  await openSettings(other);
  const glanced = (await downloaded(other, 'Export')).text;
  for (const [on, file] of [
    [other, played],
    [page, glanced],
  ]) {
    await upload(on, file);
    await expect(notice(on)).toContainText('Progress imported');
    for (const setting of ['Mute', 'Reduced motion']) await expect(on.getByLabel(setting)).toBeChecked();
    await on.goto('#/emoji');
    await button(on, 'Go!').click();
    await expectTurn(on, turn);
  }
  await other.close();
});
