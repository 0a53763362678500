import {
  botMove,
  bottle,
  builtIn,
  button,
  dialog,
  expect,
  expectTurn,
  hurry,
  preset,
  rested,
  Stage,
  score,
  shown,
  test,
  WON_IN_ONE,
} from './support/app.js';
import { fillBottle, press, rows, settled } from './support/play.js';

test.use({ hasTouch: true });

const viruses = (page) => page.locator('[data-piece$="="]');

test('the first bottle is the built-in level, and its first capsule waits for a newcomer', async ({
  page,
}) => {
  await page.clock.install();
  await page.goto('#/play/capsule?seed=3');
  await settled(page);
  await page.clock.fastForward(60_000);
  const { board } = new Stage(builtIn('capsule'), '3').view();
  expect((await rows(page)).slice(1)).toEqual(board.slice(1).map((row) => row.join(' ')));
  await expect(page.getByText('Line up four alike')).toBeVisible();
  await expect(page.locator('.next').getByRole('img')).toHaveAccessibleName(/^(red|yellow|blue) and /);
  await press(page, 'Space');
  await expect(page.getByText('Line up four alike')).toHaveCount(0);
  // Now it is a race, so a reload comes back paused.
  await page.reload();
  await expect(dialog(page, 'Paused')).toBeVisible();
});

test('a bottle is cleared with the on-screen buttons', async ({ page, site }) => {
  await hurry(page, { relaxed: true });
  site.serve(WON_IN_ONE.capsule.replace('r= . . r=', '. . r= r='));
  await page.goto('#/served');
  await settled(page);
  for (const name of ['Turn right', 'Turn left', 'Down', 'Left', 'Drop']) await button(page, name).tap();
  await expect(dialog(page, 'You win!')).toBeVisible();
});

test('a chosen level is cleared, and the next keeps the score, through a reload too', async ({ page }) => {
  await hurry(page);
  await preset(page, 'learned', { capsule: true });
  await page.goto('#/play/capsule');
  await page.getByRole('slider', { name: 'Level' }).fill('1');
  await button(page, 'Lower level').tap();
  await expect(page.getByText('4 viruses')).toBeVisible();
  await page.getByRole('radio', { name: 'High' }).check();
  await button(page, 'Start').tap();
  await expect(viruses(page)).toHaveCount(4);
  await button(page, 'Watch a bot').tap();
  await page.getByRole('button', { name: /^Expert/ }).tap();
  await expect(dialog(page, 'Level 0 clear!')).toBeVisible({ timeout: 45_000 });
  const kept = await score(page).getAttribute('data-score');
  expect(Number(kept)).toBeGreaterThanOrEqual(4 * 300);
  await button(page, 'Next level').tap();
  await expect(viruses(page)).toHaveCount(8);
  await page.reload();
  await expect(page.locator('h1')).toHaveText('Capsule 1');
  await expect(score(page)).toHaveText(kept);
});

/** Stores a run whose page was closed as its bottle was being cleared. Returns the run's score. */
async function presetCleared(page, level, carried) {
  const stage = new Stage(bottle(0), '1');
  stage.setRelaxed(true);
  while (rested(stage).status === 'playing') stage.act(botMove(stage));
  await preset(page, 'learned', { capsule: true });
  await preset(page, 'run/capsule', { level, speed: 'low', carried, usedBot: false });
  await preset(page, 'game/capsule', {
    level: bottle(level),
    game: stage.save(),
    moves: 9,
    usedBot: false,
    ended: false,
  });
  return String(carried + stage.view().score);
}

for (const [level, next] of [
  [0, 1],
  [24, 24],
]) {
  test(`a run’s score is the same after every reload, from level ${level} to a lost ${next}`, async ({
    page,
  }) => {
    await hurry(page, { relaxed: true });
    const won = await presetCleared(page, level, level * 100);
    await page.goto('#/play/capsule');
    for (const _ of [1, 2]) {
      await expect(dialog(page, `Level ${level} clear!`)).toContainText(`Score ${won}New best!`);
      await page.reload();
    }
    await button(page, 'Leave').click();
    await page.getByRole('link', { name: `Continue Capsule ${next} · ${won}` }).click();
    await expect(page.locator('h1')).toHaveText(`Capsule ${next}`);
    await expect(score(page)).toHaveText(won);
    await fillBottle(page);
    const lost = await shown(page);
    expect(Number(lost.score)).toBeGreaterThanOrEqual(Number(won));
    await page.reload();
    await expect(dialog(page, 'Game over')).toContainText(`Score ${lost.score}`);
    await button(page, 'Replay').click();
    await page.getByRole('link', { name: 'Watch' }).click();
    await page.getByRole('slider').press('End');
    await expectTurn(page, lost);
  });
}

test('an older tab follows a run to another level, and Start can be taken back', async ({
  page,
  context,
}) => {
  await hurry(page, { relaxed: true });
  const won = await presetCleared(page, 0, 0);
  await page.goto('#/play/capsule');
  await button(page, 'Next level').click();
  const other = await context.newPage();
  await other.goto('#/play/capsule');
  const run = await shown(other);
  await button(other, 'New game').click();
  await other.getByRole('slider', { name: 'Level' }).fill('7');
  await button(other, 'Start').click();
  await expect(other.locator('h1')).toHaveText('Capsule 7');
  const newer = await shown(other);
  await expect(page.locator('h1')).toHaveText('Capsule 7');
  await page.reload();
  await expectTurn(page, newer);
  await button(page, 'New game').click();
  await button(page, `Earlier game Capsule 1 · ${won}`).click();
  for (const tab of [page, other]) await expectTurn(tab, run);
});

test('a capsule that an undo brings back to a full bottle waits', async ({ page }) => {
  await page.clock.install();
  await page.goto('#/play/capsule?seed=3');
  await fillBottle(page);
  await button(dialog(page, 'Game over'), 'Undo').click();
  for (const _ of ['at first', 'after a reload']) {
    await expect(page.getByText('This capsule waits for you.')).toBeVisible();
    await page.clock.runFor(5000);
    await expect(button(page, 'Pause')).toBeVisible();
    await page.reload();
  }
});

test('Space, still being tapped, does not press the result’s button until it has stopped', async ({
  page,
  site,
}) => {
  await hurry(page, { relaxed: true });
  site.serve(WON_IN_ONE.capsule);
  await page.goto('#/served');
  await settled(page);
  for (let tapsOnResult = 0; tapsOnResult < 4; await page.waitForTimeout(100)) {
    const isShown = await dialog(page, 'You win!').isVisible();
    expect(isShown || tapsOnResult === 0).toBe(true);
    tapsOnResult += isShown;
    await press(page, 'Space');
  }
  await page.waitForTimeout(800);
  await press(page, 'Space');
  await expect(score(page)).toHaveText('0');
});

test('closing the level chooser goes back to the pause that it was opened from', async ({ page }) => {
  await page.goto('#/play/capsule');
  await button(page, 'Pause').click();
  await button(dialog(page, 'Paused'), 'New game').click();
  await button(dialog(page, 'New game'), 'Close').click();
  await expect(dialog(page, 'Paused')).toBeVisible();
});

for (const [hasTouch, words, hands] of [
  [false, 'Z and X turn', 0],
  [true, 'tap to turn', 1],
]) {
  test.describe(() => {
    test.use({ hasTouch });
    test(`the journey’s first bottle says “${words}” beside its own line`, async ({ page }) => {
      await page.goto('#/journey/first-aid');
      await expect(page.locator('.caption')).toContainText(new RegExp(`Four of a colour.*${words}`, 's'));
      await expect(page.locator('.board .floating')).toHaveCount(hands);
    });
  });
}
