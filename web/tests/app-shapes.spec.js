// Boards with a shape, in the built page.
import { readFileSync } from 'node:fs';
import { button, expect, hurry, pictures, playTurns, Stage, script, test } from './support/app.js';
import { cell, settled } from './support/play.js';

const SHAPES = /assets\/shapes-/;
const EVERY = readFileSync(
  new URL('../../crates/engine/tests/engine/samples/every-shape.toml', import.meta.url),
  'utf8',
);
/** A hole is no cell of the page's grid. */
const TURNS = script(EVERY, 3, 2).map((turn) => ({
  ...turn,
  rows: turn.rows.map((row) => row.replace('_ ', '')),
}));

async function open(page, site, level) {
  await hurry(page, { idleHints: false });
  site.serve(level);
  await page.goto('#/served?seed=3');
  await settled(page);
}

test('only a level with a shape fetches its art, and its cells and Help tell of it', async ({
  page,
  site,
}) => {
  const fetched = () =>
    [...site.sent.keys()].flatMap((name) => name.match(/(?<=\/)(looks|shapes)(?=-)/g) ?? []);
  await open(page, site, 'size = "5x5"');
  expect(fetched()).toEqual([]);
  site.serve(EVERY);
  await page.reload();
  await playTurns(page, TURNS);
  expect(fetched()).toEqual(['shapes']);
  await expect(cell(page, 'a9')).toHaveAccessibleName(/, portal 1 to e1$/);
  await expect(cell(page, 'i3')).toHaveAccessibleName(/, falls up, belt to g3$/);

  await button(page, 'Pause').click();
  await button(page, 'How to play').click();
  const { parts } = new Stage(EVERY, '3').view().shape;
  const entries = page.locator('.level-pieces');
  await expect(entries.locator('.piece')).toHaveText(parts.map(({ name, about }) => `${name}: ${about}`));
  expect(new Set(await pictures(entries)).size).toBe(5);
});

test('a level with a shape still plays if its art cannot be fetched', async ({ page, site }) => {
  await page.route(SHAPES, (route) => route.abort());
  await open(page, site, EVERY);
  await playTurns(page, TURNS.slice(0, 2));
});
