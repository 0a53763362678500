// Exported sites that share a host.
import { writeFileSync } from 'node:fs';
import { button, expect, hurry, preset, tapMove, WON_IN_ONE } from './support/app.js';
import { test } from './support/editor.js';

test.beforeEach(async ({ page, folder }) => {
  await hurry(page);
  writeFileSync(folder.path('first.toml'), WON_IN_ONE.swap);
});

let exports = 0;

/** Exports into a fresh folder, and puts that at `path`. */
function upload({ site, folder }, path, ...flags) {
  const name = `site-${exports++}`;
  folder.run('export', name, 'first.toml', ...flags);
  site.others.set(path, folder.path(name));
}

async function win(page, path) {
  await page.goto(`${path}#/journey/first`);
  await tapMove(page, 'b1-b2');
  await expect(button(page, 'See the map')).toBeVisible();
}

async function expectStars(page, path, count) {
  await page.goto('about:blank');
  await page.goto(`${path}#/journey`);
  await expect(page.locator('.map-stars')).toHaveText(`${count} of 3 stars`);
}

test('each keeps its own progress, through another export', async ({ page, site, folder }) => {
  for (const path of ['/a/', '/b/']) upload({ site, folder }, path);
  await win(page, '/a/');
  await expectStars(page, '/b/', 0);
  upload({ site, folder }, '/a/');
  await expectStars(page, '/a/index.html', 2);
});

test('one that is given an id keeps its progress, and takes it along when it is moved', async ({
  page,
  site,
  folder,
}) => {
  upload({ site, folder }, '/1/');
  await win(page, '/1/');
  for (const [path, id, stars] of [
    ['/1/', 'pond', 2],
    ['/2/', 'pond', 2],
    ['/3/', 'lake', 0],
  ]) {
    upload({ site, folder }, path, '--id', id);
    await expectStars(page, path, stars);
  }
});

test('every site that version 1 exported keeps its progress, with or without an id', async ({
  page,
  site,
  folder,
}) => {
  await preset(page, 'journey', { 'journey/first': { stars: 1, unaided: 1, losses: 0 } });
  upload({ site, folder }, '/a/');
  upload({ site, folder }, '/b/', '--id', 'pond');
  await expectStars(page, '/a/', 1);
  await win(page, '/a/');
  await expectStars(page, '/b/', 1);
  await expectStars(page, '/a/', 2);
});
