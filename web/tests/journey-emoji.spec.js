import { readFileSync } from 'node:fs';
import { Stage } from '../wasm/tilefall.js';
import { button, dialog, expect, hurry, preset, score, test } from './support/app.js';
import { expectAccessible } from './support/axe.js';
import { playMoves, wins } from './support/journey.js';
import { press } from './support/play.js';

const WINS = wins('emoji');
const hearts = (page, count) => page.getByRole('img', { name: `${count} of 3 hearts left` });
const emojiFiles = (site) => [...site.sent.keys()].filter((name) => /emoji/i.test(name));

/** Saves the run with one move left in its stage. Returns that move. */
async function presetLastMove(page, run, moves) {
  const level = readFileSync(
    new URL(`../../levels/emoji/${WINS[run.stage].file}.toml`, import.meta.url),
    'utf8',
  );
  const stage = new Stage(level, run.seed);
  let last;
  let game;
  while (stage.view().status === 'playing') {
    [game, last] = [stage.save(), moves?.[stage.view().movesMade] ?? stage.openMoves()[0]];
    stage.act(last);
    for (; stage.active(); stage.cues()) stage.advance(100);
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
  await page.goto('');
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
