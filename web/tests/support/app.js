// Fixtures for the app's specs, which drive the built page. Any error in a page fails its test.
import { readFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { test as base, expect } from '@playwright/test';
import { chooseMove, initSync as startBots } from '../../wasm/bots.js';
import { Stage, initSync as startStage } from '../../wasm/tilefall.js';
import { cell, rows, settled } from './play.js';
import { hostPage } from './site.js';

const wasm = (name) => ({ module: readFileSync(new URL(`../../wasm/${name}_bg.wasm`, import.meta.url)) });
startStage(wasm('tilefall'));
startBots(wasm('bots'));

export { expect, Stage };
export const test = base.extend({
  serviceWorkers: 'block',
  viewport: { width: 390, height: 700 },
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  site: async ({}, use) => {
    const site = await hostPage(process.env.PAGE_FOLDER);
    site.serve = (text, name = 'Served') => site.files.set('api/level', JSON.stringify({ name, text }));
    await use(site);
    site.close();
  },
  baseURL: ({ site }, use) => use(site.url),
  context: async ({ context }, use) => {
    const errors = [];
    context.on('weberror', (error) => errors.push(error.error().stack));
    await use(context);
    expect(errors).toEqual([]);
  },
});

/** Small levels that one move wins: `b1-b2`, `a2-b2`, and dropping the capsule where it enters. */
export const WON_IN_ONE = {
  swap: 'moves = 2\nstars = [10, 500, 9000]\ngoals = { red = 3 }\nrefill = "none"\nboard = """\nr b r\ng r y\n"""',
  slide:
    'mode = "slide"\nmoves = 2\ngoals = { red = 3 }\nrefill = "none"\nboard = """\nb r g\nr y p\ng r b\n"""',
  capsule: 'mode = "capsule"\ncapsules = "rr"\nboard = """\n. . . .\n. . . .\n. . . .\nr= . . r=\n"""',
};

/** A level's text, such as that of `classic` or `emoji/1-animals`. */
export const builtIn = (name) =>
  readFileSync(new URL(`../../../levels/${name}.toml`, import.meta.url), 'utf8');
export const sample = (name) => readFileSync(new URL(`../samples/${name}`, import.meta.url), 'utf8');
export const button = (page, name) => page.getByRole('button', { name, exact: true });
export const dialog = (page, name) => page.getByRole('dialog', { name });
export const score = (page) => page.locator('[data-score]');

export const notice = (page) => page.locator('.notice').last();
export const hinted = (page) => page.getByRole('gridcell', { name: /hint:/ });
export const bottle = (level) => builtIn('capsule').replace('virus_level = 4', `virus_level = ${level}`);
export const botMove = (stage, bot = 'greedy') => chooseMove(stage.position(), bot, '1');

/** Lets all that is under way play out, and returns the view. */
export function rested(stage) {
  for (; stage.active(); stage.cues()) stage.advance(100);
  return stage.view();
}

export async function openSettings(page) {
  await page.goto('#/');
  // A warning stays for a long while, over the button.
  await button(page, 'Dismiss').evaluateAll((all) => all.map((dismiss) => dismiss.click()));
  await button(page, 'Settings').click();
}

/**
 * The engine's own account of a game: each turn's move, and the board and score after it. Turn 0 is the deal.
 * `moves` is a list, or how many a bot is to choose.
 */
export function script(level, seed, moves) {
  const stage = new Stage(level, String(seed));
  const rest = (move) => {
    const { board, score } = rested(stage);
    return {
      move,
      rows: board.map((row) => row.filter((token) => token !== '_').join(' ')),
      score: String(score),
    };
  };
  const turns = [rest()];
  while (turns.length <= (moves.length ?? moves)) {
    const move = moves[turns.length - 1] ?? botMove(stage);
    stage.act(move);
    turns.push(rest(move));
  }
  return turns;
}

/** The game that the stored samples hold. */
export const sampledGame = () => script(builtIn('classic'), 7, ['a4-a5', 'a6-a7']);

export async function tapMove(page, move) {
  for (const name of move.split('-')) await cell(page, name).click();
}

export async function expectTurn(page, turn) {
  await expect.poll(() => rows(page), { intervals: [50] }).toEqual(turn.rows);
  await settled(page);
  await expect(score(page)).toHaveAttribute('data-score', turn.score);
}

export async function playTurns(page, turns) {
  for (const turn of turns) {
    if (turn.move) await tapMove(page, turn.move);
    await expectTurn(page, turn);
  }
}

/** Stores a record as version 1 did, before each page's scripts run, unless it is there already. */
export function preset(page, key, value) {
  const text =
    typeof value === 'string' ? value : JSON.stringify({ version: 1, at: 1, merge: 'newest', value });
  return page.context().addInitScript(
    ([key, text]) => {
      if (location.protocol === 'http:') localStorage[key] ??= text;
    },
    [`tilefall/${key}`, text],
  );
}

export const hurry = (page, more = {}) =>
  preset(page, 'settings', { speed: 8, reducedMotion: true, ...more });

/** Makes whichever move a hint points to, and returns the score that follows. */
export async function playHint(page) {
  await settled(page);
  const before = await score(page).getAttribute('data-score');
  await button(page, 'Hint').click();
  const label = await hinted(page).first().getAttribute('aria-label');
  await tapMove(
    page,
    label
      .match(/hint: (\w+) to (\w+)/)
      .slice(1)
      .join('-'),
  );
  await expect(score(page)).not.toHaveAttribute('data-score', before);
  await settled(page);
  return shown(page);
}

/** The board and the score, for `expectTurn`. */
export async function shown(page) {
  await settled(page);
  return { rows: await rows(page), score: await score(page).getAttribute('data-score') };
}

export async function downloaded(page, name) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return { path: await download.path(), text: await readFile(await download.path(), 'utf8') };
}

export function upload(page, text) {
  return page
    .locator('[type=file]')
    .setInputFiles({ name: 'a.json', mimeType: 'text/plain', buffer: Buffer.from(text) });
}

/** Every canvas that has a size, as a picture. */
export const pictures = (page) =>
  page
    .locator('canvas')
    .evaluateAll((all) => all.filter(({ width }) => width > 1).map((each) => each.toDataURL()));
