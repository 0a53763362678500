import { execFileSync } from 'node:child_process';
import {
  builtIn,
  button,
  dialog,
  expect,
  expectTurn,
  hinted,
  hurry,
  playTurns,
  preset,
  score,
  script,
  tapMove,
  test,
  WON_IN_ONE,
} from './support/app.js';
import { cell, drag, press, rows, settled } from './support/play.js';

const CLASSIC = script(builtIn('classic'), 7, 2);
const hand = (page) => page.locator('.board .floating');

function hideTab(page, hidden) {
  return page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, hidden);
}

test('a newcomer is playing in one tap, and is shown the move only once', async ({ page }) => {
  await page.goto('');
  await page.getByRole('link', { name: 'Play', exact: true }).click();
  await expect(page.getByText('Swap two neighbours')).toBeVisible();
  await expect(hand(page)).toBeVisible();
  await button(page, 'Hint').click();
  await drag(
    page,
    ...(await hinted(page).first().getAttribute('aria-label')).match(/hint: (\w+) to (\w+)/).slice(1),
  );
  await expect(score(page)).not.toHaveText('0');
  await expect(hand(page)).toHaveCount(0);

  await page.goBack();
  await expect(page.getByRole('link', { name: /^Continue 1. Sweetheart/ })).toBeVisible();
  await page.goForward();
  await expect(score(page)).not.toHaveText('0');
  await page.goBack();
  await page.getByRole('link', { name: 'More games' }).click();
  await page.getByRole('link', { name: /^Zen/ }).click();
  await settled(page);
  await expect(page.getByText('Swap two neighbours')).toHaveCount(0);
});

test('every built-in level is one tap from Home’s list, and Back returns there', async ({ page }) => {
  await hurry(page);
  await page.goto('');
  await page.getByRole('link', { name: 'More games' }).click();
  for (const name of ['Classic', 'Gems', 'Zen', 'Blitz', 'Slide', 'Slide groups', 'Capsule']) {
    await page.getByRole('navigation', { name: 'Free play' }).getByText(name, { exact: true }).click();
    await expect(page.getByRole('grid', { name: `${name} board` })).toBeVisible();
    await button(page, 'Back').click();
  }
});

test('score, best score, undo, and a new game that can be taken back', async ({ page }) => {
  await hurry(page);
  await page.goto('#/play/classic?seed=7');
  await playTurns(page, CLASSIC);
  await button(page, 'Undo').click();
  await expectTurn(page, CLASSIC[1]);
  await button(page, 'New game').click();
  await expectTurn(page, CLASSIC[0]);
  await expect(page.locator('.best')).toHaveText(`Best ${CLASSIC[2].score}`);
  await button(page, 'Take back').click();
  await expectTurn(page, CLASSIC[1]);
});

test('a hint that is asked for mid-cascade comes when the board rests', async ({ page }) => {
  await preset(page, 'settings', { speed: 0.5, idleHints: false });
  await page.goto('#/play/classic?seed=7');
  await tapMove(page, CLASSIC[1].move);
  await press(page, 'h');
  await expectTurn(page, CLASSIC[1]);
  await expect(hinted(page)).toHaveCount(2);
});

test('a hint comes by itself after a few idle seconds', async ({ page }) => {
  await preset(page, 'learned', { swap: true });
  await page.clock.install();
  await page.goto('#/play/classic?seed=7');
  await settled(page);
  await page.clock.fastForward(6000);
  await expect(hinted(page)).toHaveCount(2);
});

test('turning idle hints on needs no touch to take effect', async ({ page }) => {
  await hurry(page, { idleHints: false });
  await preset(page, 'learned', { swap: true });
  await page.clock.install();
  await page.goto('#/play/classic?seed=7');
  await settled(page);
  await page.clock.fastForward(6000);
  await button(page, 'Pause').click();
  await button(page, 'Settings').click();
  await expect(hinted(page)).toHaveCount(0);
  await page.getByLabel('Hints when idle').check();
  await press(page, 'Escape');
  await button(page, 'Resume').click();
  await expect(hinted(page)).toHaveCount(2);
});

test('a slide is dragged across a hole', async ({ page }) => {
  await hurry(page);
  await page.goto('#/journey/eclipse?seed=3');
  await settled(page);
  await drag(page, 'a5', 'g5');
  await expect(score(page)).not.toHaveText('0');
});

test('Help says which match makes each special', async ({ page }) => {
  await page.goto('');
  await button(page, 'How to play').click();
  const names = 'Stripe Wrapped Flame Star Prism Nova Rocket Bomb Dart Prism'.split(' ');
  await expect(page.getByText(/^\w+: match /)).toHaveText(
    names.map((name) => new RegExp(`^${name}: match `)),
  );
});

test('a bot plays until it is stopped, and sets no record', async ({ page }) => {
  await hurry(page);
  await page.goto('#/play/slide?seed=1');
  await button(page, 'Show all moves').click();
  await expect(button(page, 'Show all moves')).toHaveAttribute('aria-pressed', 'true');
  await button(page, 'Watch a bot').click();
  await page.getByRole('button', { name: /^Casual/ }).click();
  await expect(page.getByText(/^Moves ([3-9]|\d\d+)$/)).toBeVisible();
  await button(page, 'Stop the bot').click();
  await settled(page);
  const board = await rows(page);
  await page.waitForTimeout(400);
  expect(await rows(page)).toEqual(board);
  await expect(page.locator('.best')).toHaveText('Best 0');
});

const BY_KEYBOARD = {
  swap: 'Enter ArrowUp',
  slide: 'ArrowLeft Enter ArrowRight Enter',
  capsule: 'x z Space',
};
for (const [mode, keys] of Object.entries(BY_KEYBOARD)) {
  test(`a ${mode} game is finished and started again by keyboard alone`, async ({ page, site }) => {
    await hurry(page, { relaxed: true });
    site.serve(WON_IN_ONE[mode]);
    await page.goto('#/served');
    await settled(page);
    await press(page, keys);
    await expect(dialog(page, 'You win!')).toBeVisible();
    await expect(page.locator('.hud .goal')).toHaveText(/done/);
    await press(page, 'Enter');
    await expect(score(page)).toHaveText('0');
    await expect(page.locator('[role=gridcell]:focus')).toHaveCount(1);
  });
}

test('a lost game says why and what was left, and undo goes on from it', async ({ page, site }) => {
  await hurry(page);
  site.serve(WON_IN_ONE.swap.replace('moves = 2', 'moves = 1').replace('red = 3', 'red = 3, green = 1'));
  await page.goto('#/served');
  await tapMove(page, 'b1-b2');
  const result = dialog(page, 'Out of moves');
  await expect(result.locator('[data-goal=green]')).toHaveText('green, left:1');
  await button(result, 'Undo').click();
  await expect(result).toHaveCount(0);
  await expect(cell(page, 'b1')).toHaveAttribute('data-piece', 'b');
});

test('no time passes in a hidden tab, which comes back paused', async ({ page, site }) => {
  await page.clock.install();
  site.serve('size = "5x5"\nseconds = 30');
  await page.goto('#/served');
  await settled(page);
  await hideTab(page, true);
  await expect(dialog(page, 'Paused')).toBeVisible();
  const time = await page.locator('.limit').textContent();
  await hideTab(page, false);
  await page.clock.runFor(40_000);
  await expect(page.locator('.limit')).toHaveText(time);
  await button(page, 'Resume').click();
  await page.clock.runFor(40_000);
  await expect(dialog(page, 'Time’s up!')).toBeVisible();
});

test('a served level opens bare, as `tilefall run` deals it, and afresh when it changes', async ({
  page,
  site,
}) => {
  test.skip(!process.env.TILEFALL, 'TILEFALL must name the binary');
  const seed = '18446744073709551615';
  const [, { move }] = script(builtIn('gems'), seed, 1);
  const run = (level, seed, ...moves) => {
    const game = JSON.parse(
      execFileSync(process.env.TILEFALL, ['run', level, '--json', '--seed', seed, ...moves]),
    );
    return { rows: game.board, score: String(game.score) };
  };
  site.serve(builtIn('gems'), '<img src=x>');
  await page.goto(`#/served?seed=${seed}`);
  await expectTurn(page, run('gems', seed));
  await expect(page.getByRole('heading')).toHaveText('<img src=x>');
  await expect(page.locator('dialog, .notice, .floating')).toHaveCount(0);
  await tapMove(page, move);
  await page.reload();
  await expectTurn(page, run('gems', seed, move));
  site.serve(builtIn('zen'));
  await page.reload();
  await expectTurn(page, run('zen', seed));
  await page.goto('#/served?seed=5');
  await expectTurn(page, run('zen', '5'));
});

test("a level's intro and teaching hand do not block the move", async ({ page, site }) => {
  site.serve(`intro = "Line up the <b>red</b> ones."\nteach = "b1-b2"\n${WON_IN_ONE.swap}`);
  await page.goto('#/served');
  await expect(page.getByText('Line up the <b>red</b> ones.')).toBeVisible();
  await expect(hand(page)).toBeVisible();
  await drag(page, 'b1', 'b2');
  await expect(score(page)).not.toHaveText('0');
});

test('a wrong address gets a message, and the next one works', async ({ page }) => {
  const messages = {
    '#/nowhere': 'no such page',
    '#/play/nothing': 'no built-in level named “nothing”',
    '#/served': 'tilefall play LEVEL',
    '#/play/zen?seed=many': 'The seed in this link should be a whole number',
  };
  for (const [address, message] of Object.entries(messages)) {
    await page.goto(address);
    await expect(page.getByRole('alert')).toContainText(message);
  }
  await page.goto('#/play/zen?seed=1');
  await settled(page);
});

test('a gamepad pauses, works the menu, and resumes', async ({ page }) => {
  await page.goto('#/play/zen');
  await settled(page);
  await page.evaluate(() => {
    window.pad = { axes: [], buttons: Array.from({ length: 16 }, () => ({ pressed: false })) };
    navigator.getGamepads = () => [pad];
    dispatchEvent(new Event('gamepadconnected'));
  });
  const push = (index) =>
    page.evaluate(async (index) => {
      for (const pressed of [false, true, false]) {
        pad.buttons[index].pressed = pressed;
        await new Promise((resolve) => setTimeout(resolve, 100));
      }
    }, index);
  await push(9);
  await expect(button(page, 'Resume')).toBeFocused();
  await push(13);
  await expect(button(page, 'Settings')).toBeFocused();
  await push(9);
  await expect(page.getByRole('dialog')).toHaveCount(0);
});
