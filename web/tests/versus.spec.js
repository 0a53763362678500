import { readFileSync } from 'node:fs';
import { chooseMove } from '../wasm/bots.js';
import { Versus } from '../wasm/tilefall.js';
import { button, dialog, downloaded, expect, hurry, rested, Stage, test, upload } from './support/app.js';
import { expectAccessible } from './support/axe.js';
import { press } from './support/play.js';

function store(page, match) {
  const save = { id: '1', level: '', carried: 0, usedBot: false, moves: 1, score: 0, title: '' };
  return page.addInitScript(
    (text) => (localStorage[`tilefall ${location.pathname} game/versus`] ??= text),
    JSON.stringify({ version: 2, at: 1, value: { ...save, ...match, address: '#/versus' } }),
  );
}

const MATCH = readFileSync(new URL('../../crates/play/tests/samples/versus-1.json', import.meta.url), 'utf8');
const KEYS = { turnRight: 'ArrowUp', left: 'ArrowLeft', right: 'ArrowRight' };

const side = (page, index) => page.locator('.side').nth(index);
const bottleOf = (page, index) =>
  side(page, index)
    .locator('[role=row]')
    .evaluateAll((all) => all.map((row) => [...row.children].map((each) => each.dataset.piece).join(' ')));
const halvesIn = async (page, index) =>
  (await bottleOf(page, index)).join(' ').match(/[ryb](?!=)/g)?.length ?? 0;

async function begin(page, name) {
  await button(page, name).click();
  await expect(page.getByText('Ready?').first()).toBeVisible();
  await expect(page.getByText('Ready?')).toHaveCount(0);
}

/** Opens a match on a known seed. Returns the first bottle as a game of its own, which waits for each capsule. */
async function arrange(page, terms, seed) {
  const versus = new Versus(JSON.stringify({ speed: 'low', ...terms }), seed);
  const stages = versus.resume();
  await store(page, { game: versus.save(...stages), ended: false });
  await page.goto('#/versus');
  await begin(page, 'Resume');
  const alone = Stage.restore(stages[0].save());
  alone.setRelaxed(true);
  return alone;
}

/** Every way to turn a capsule, move it aside and drop it. */
function* drops(stage) {
  for (let turns = 0; turns < 4; turns++) {
    for (let aside = -3; aside <= 4; aside++) {
      const steps = [
        ...Array(turns).fill('turnRight'),
        ...Array(Math.abs(aside)).fill(aside < 0 ? 'left' : 'right'),
      ];
      const after = stage.copy();
      for (const key of [...steps, 'drop']) for (const down of [true, false]) after.key(key, down);
      const { move } = after.cues().find(({ type }) => type === 'move');
      yield { move, after, keys: steps.map((step) => KEYS[step]) };
    }
  }
}

/** The expert's choice among those. */
function bestDrop(stage) {
  const [options, [game]] = [[...drops(stage)], JSON.parse(stage.position())];
  const move = chooseMove(JSON.stringify([game, options.map((option) => option.move)]), 'expert', '1');
  return options.find((option) => option.move === move);
}

/** Plays the first bottle as the expert would, until `isEnough` or it is clear. */
async function playWell(page, alone, keyOf, isEnough = () => false) {
  for (let stage = alone; stage.view().status === 'playing' && !(await isEnough()); ) {
    const { after, keys } = bestDrop(stage);
    await press(page, [...keys.map(keyOf), 'Space'].join(' '));
    stage = after;
    const board = rested(stage).board.map((row) => row.join(' '));
    await expect.poll(() => bottleOf(page, 0), { intervals: [30] }).toEqual(board);
    await expect
      .poll(() => side(page, 0).getByRole('grid').getAttribute('aria-busy'), { intervals: [30] })
      .toBe('false');
  }
}

test.beforeEach(({ page }) => hurry(page));

test('a round is won against a bot, and the match is kept and can be watched', async ({ page }) => {
  const alone = await arrange(page, { levels: [0, 1], bot: 'easy' }, '3');
  await playWell(page, alone, (key) => key);
  const result = dialog(page, 'You take the round!');
  await expect(result).toContainText('You cleared the bottle first.');
  expect(await halvesIn(page, 1)).toBeGreaterThan(0);
  await expectAccessible(page);
  await button(page, 'Replay').click();
  const { text } = await downloaded(page, 'Save file');
  expect(JSON.parse(text).rounds).toHaveLength(1);

  await page.goto('#/');
  await page.getByRole('link', { name: 'Continue Versus 1 to 0' }).click();
  await button(page, 'Next round').click();
  await expect(page.getByRole('heading', { name: 'Round 2' })).toBeVisible();
  await expect(side(page, 0).getByRole('img', { name: '1 of 3 rounds' })).toBeVisible();
});

test('two players share a keyboard and a gamepad, and a combo drops halves on the other', async ({
  page,
}) => {
  const alone = await arrange(page, { levels: [6, 0] }, '6');
  const letters = { ArrowUp: 'w', ArrowLeft: 'a', ArrowRight: 'd' };
  const garbage = side(page, 1).locator('[data-garbage]');
  await playWell(
    page,
    alone,
    (key) => letters[key],
    () => garbage.isVisible(),
  );
  const sent = (await garbage.getAttribute('data-garbage')).length;
  expect([sent, await halvesIn(page, 1)]).toEqual([2, 0]);
  await press(page, 'Enter');
  await expect.poll(() => halvesIn(page, 1)).toBe(4);
  await expect(side(page, 1).getByRole('grid')).toHaveAttribute('aria-busy', 'false');
  await page.evaluate(() => {
    const buttons = Array.from({ length: 16 }, (_, index) => ({ pressed: index === 3 }));
    navigator.getGamepads = () => [{ buttons, axes: [0, 0] }];
    dispatchEvent(new Event('gamepadconnected'));
  });
  await expect.poll(() => halvesIn(page, 1)).toBe(6);

  await press(page, 'p');
  await expect(dialog(page, 'Paused')).toBeVisible();
  await press(page, 'p');
  await expect(page.getByText('Ready?').first()).toBeVisible();
  await page.evaluate(() => dispatchEvent(new Event('gamepaddisconnected')));
  await expect(dialog(page, 'Paused')).toBeVisible();
  const left = [await bottleOf(page, 0), await bottleOf(page, 1)];
  await page.reload();
  await expect(dialog(page, 'Paused')).toBeVisible();
  expect([await bottleOf(page, 0), await bottleOf(page, 1)]).toEqual(left);
  await button(page, 'New match').click();
  await button(page, 'Start').click();
  await press(page, 'Escape');
  await button(page, 'New match').click();
  await page.getByRole('button', { name: /^Earlier game/ }).click();
  await expect.poll(async () => [await bottleOf(page, 0), await bottleOf(page, 1)]).toEqual(left);
});

test('a finished match shows its result after a reload, and the setup after a link', async ({ page }) => {
  await store(page, { game: MATCH, ended: true });
  await page.goto('#/versus');
  await expect(button(page, 'Start')).toBeVisible();
  await page.reload();
  await expect(button(page, 'Rematch')).toBeVisible();
});

test('the setup gives each a level, and both bottles fit a small phone either way up', async ({ page }) => {
  await page.goto('#/versus');
  await page.getByRole('radio', { name: 'Hard' }).check();
  await button(page, 'Higher level for Hard bot').click();
  await expectAccessible(page);
  await button(page, 'Start').click();
  const viruses = page.locator('[data-viruses]');
  expect(await viruses.evaluateAll((all) => all.map((each) => each.dataset.viruses))).toEqual(['16', '20']);
  for (const [width, height] of [
    [320, 568],
    [568, 320],
  ]) {
    await page.setViewportSize({ width, height });
    for (const part of await page.locator('[data-cell=a1], [data-cell=h16], .counters').all())
      await expect(part).toBeInViewport({ ratio: 1 });
  }
});

test('a match in the first format is watched round by round, and a false one is refused', async ({
  page,
}) => {
  await page.goto('#/replay');
  await upload(page, MATCH);
  await expect(page.getByText(/^Round 1 of \d$/)).toBeVisible();
  for (const _ of JSON.parse(MATCH).rounds) await button(page, 'Step on').click();
  await expect(page.getByText('Hard bot takes the match')).toBeVisible();
  await page.goto('#/replay');
  await upload(page, MATCH.replace('"ticks":', '"ticks":9'));
  await expect(page.getByRole('alert')).toContainText('the moves of round 1');
});
