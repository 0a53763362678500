// A short play-through in Firefox and in WebKit. Each is skipped if it is not installed, except when `CI` is set.
import { test as base } from '@playwright/test';
import { builtIn, expect, script, WON_IN_ONE } from './support/app.js';
import { packed } from './support/editor.js';
import { OTHER_BROWSERS } from './support/other-browsers.js';
import { hostPage } from './support/site.js';

/** What a player does and sees, through the few things that both drivers can do. */
function playerOf(browser, site) {
  const until = (read, ...given) => expect.poll(() => browser.evaluate(read, ...given), { timeout: 30_000 });
  const centre = async (selector) => {
    await until((wanted) => document.querySelector(wanted) !== null, selector).toBe(true);
    // Dialogs glide in.
    await browser.evaluate(() => {
      for (const each of document.getAnimations())
        if (each.effect.getTiming().iterations === 1) each.finish();
    });
    return browser.evaluate((wanted) => {
      document.querySelector(wanted).scrollIntoView({ block: 'nearest' });
      const { x, y, width, height } = document.querySelector(wanted).getBoundingClientRect();
      return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
    }, selector);
  };
  const sees = (selector) => until((wanted) => document.querySelector(wanted)?.textContent ?? '', selector);
  const player = {
    until,
    sees,
    open: (address) => browser.goto(site.url + address),
    click: async (selector) => browser.drag([await centre(selector)]),
    async move(move) {
      const [from, to] = await Promise.all(move.split('-').map((name) => centre(`[data-cell=${name}]`)));
      await browser.drag([from, { x: (from.x + to.x) >> 1, y: (from.y + to.y) >> 1 }, to]);
    },
    seesTurn: ({ rows, score }) =>
      until(() => ({
        rows: [...document.querySelectorAll('[aria-busy=false] [role=row]')].map((row) =>
          [...row.children].map((cell) => cell.dataset.piece).join(' '),
        ),
        score: document.querySelector('[data-score]')?.dataset.score,
      })).toEqual({ rows, score }),
    async plays(turns) {
      for (const turn of turns) {
        if (turn.move) await player.move(turn.move);
        await player.seesTurn(turn);
      }
    },
  };
  return player;
}

/** How many colours the board's canvases hold, roughly. A board that was not painted has one or two. */
function coloursPainted() {
  const colours = new Set();
  for (const canvas of document.querySelector('.board > *').shadowRoot.querySelectorAll('canvas')) {
    if (canvas.width === 0) continue;
    const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    for (const pixel of new Uint32Array(data.buffer)) colours.add(pixel & 0xc0c0c0);
  }
  return colours.size;
}

for (const { name, program, start } of OTHER_BROWSERS) {
  const test = base.extend({
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    other: async ({}, use, info) => {
      base.skip(!program && !process.env.CI, `${name} is not installed`);
      expect(program, `${name} must be installed; .ci/run names its packages`).toBeTruthy();
      const [browser, site] = [await start(program), await hostPage(process.env.PAGE_FOLDER)];
      await use({ browser, site });
      if (info.status !== 'passed')
        await info.attach('screen', { body: await browser.screenshot(), contentType: 'image/png' });
      await browser.close();
      site.close();
    },
  });

  test(`${name} plays each style, resumes, shares, and runs the bots`, async ({
    other: { browser, site },
  }) => {
    test.slow();
    const { open, click, plays, sees, seesTurn, until } = playerOf(browser, site);
    const turns = script(builtIn('gems'), 7, 2);
    await open('#/play/gems?seed=7');
    await plays(turns);
    await until(coloursPainted).toBeGreaterThan(20);
    await browser.reload();
    await seesTurn(turns[2]);
    await browser.evaluate(() => {
      window.errors = [];
      addEventListener('error', ({ message }) => errors.push(message));
      addEventListener('unhandledrejection', ({ reason }) => errors.push(String(reason)));
    });
    await browser.type('h');
    await until(() => document.querySelectorAll('[aria-label*="hint:"]').length).toBe(2);

    await click('[aria-label=Pause]');
    await click('.menu button:last-child');
    await until(() => document.querySelector('dialog input')?.value).toContain('#/replay/1.');
    await browser.goto(await browser.evaluate(() => document.querySelector('dialog input').value));
    await sees('main').toContain('Move 2 of 2');

    await open('#/play/slide?seed=1');
    await plays(script(builtIn('slide'), 1, 1));
    await open(`#/level/${packed(WON_IN_ONE.capsule.replace('r= . . r=', '. . r= r='))}`);
    await sees('.next').toContain('Next');
    await browser.type('a ');
    await sees('.result').toContain('You win!');

    await open('#/');
    await sees('.start').toContain('Continue Slide');
    await click('[aria-label=Settings]');
    await sees('dialog').toContain('Your emoji');
    await open('#/emoji');
    await sees('.announcement').toContain('Stage 1');
    await open('#/journey');
    await sees('main').toContain('Sweetheart');
    await open('#/edit');
    await until(() => document.querySelector('[data-bot=casual]')?.dataset.games).toBe('1000');
    expect(await browser.evaluate(() => errors)).toEqual([]);
  });
}
