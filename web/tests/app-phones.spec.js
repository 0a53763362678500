// What phones do to a page.

import {
  builtIn,
  button,
  dialog,
  expect,
  expectTurn,
  hurry,
  pictures,
  preset,
  script,
  test,
  WON_IN_ONE,
} from './support/app.js';
import { press, settled, touchscreen } from './support/play.js';

const TURNS = script(builtIn('classic'), 7, 1);

test.use({ hasTouch: true, isMobile: true, deviceScaleFactor: 3 });

test('touches are taken whatever their ids, which iOS starts anywhere in 32 bits', async ({ page, site }) => {
  await hurry(page, { relaxed: true });
  await page.addInitScript(() => {
    const { get } = Object.getOwnPropertyDescriptor(PointerEvent.prototype, 'pointerId');
    Object.defineProperty(PointerEvent.prototype, 'pointerId', {
      get() {
        return this.pointerType === 'touch' ? get.call(this) - 1_234_567_890 : get.call(this);
      },
    });
  });
  await page.goto('#/play/classic?seed=7');
  await settled(page);
  await (await touchscreen(page)).swipe(...TURNS[1].move.split('-'));
  await expectTurn(page, TURNS[1]);
  site.serve(WON_IN_ONE.capsule.replace('r= . . r=', '. . r= r='));
  await page.goto('#/served');
  for (const name of ['Left', 'Drop']) await button(page, name).tap();
  await expect(dialog(page, 'You win!')).toBeVisible();
});

test('six screens leave few canvases holding memory, with no help from the garbage collector', async ({
  page,
}) => {
  test.slow();
  await page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    window.canvases = new Set();
    HTMLCanvasElement.prototype.getContext = function (...given) {
      canvases.add(this);
      return getContext.apply(this, given);
    };
    // A board paints its sprites in a chain of short timers, so it has finished when none is waiting.
    const { setTimeout: start, clearTimeout: stop } = window;
    window.soon = new Set();
    window.setTimeout = (run, delay = 0, ...given) => {
      const timer = start(() => {
        soon.delete(timer);
        run(...given);
      }, delay);
      if (delay < 100) soon.add(timer);
      return timer;
    };
    window.clearTimeout = (timer) => {
      soon.delete(timer);
      stop(timer);
    };
  });
  for (const address of [
    '#/play/gems',
    '#/play/slide',
    '#/play/capsule',
    '#/emoji',
    '#/journey/tulip',
    '#/play/zen',
  ]) {
    const earlier = await page.locator('[role=grid]').elementHandles();
    await page.goto(address);
    for (const grid of earlier) await grid.waitForElementState('hidden');
    await settled(page);
    await page.waitForFunction(() => soon.size === 0, undefined, { polling: 100 });
  }
  expect(await page.evaluate(() => canvases.size)).toBeGreaterThan(600);
  await page.goto('#/replay');
  await expect(page.locator('h1')).toHaveText('Replays');
  const bytes = await page.evaluate(() =>
    [...canvases].reduce((sum, { width, height }) => sum + width * height * 4, 0),
  );
  expect(bytes / 2 ** 20).toBeLessThan(1);
});

test('the keyboard’s cursor shows on a touch screen only once a key is pressed', async ({ page }) => {
  await hurry(page, { idleHints: false });
  await preset(page, 'learned', { swap: true });
  await page.goto('#/play/classic?seed=7');
  await settled(page);
  const atFirst = await pictures(page);
  await press(page, 'ArrowLeft ArrowRight');
  await expect.poll(() => pictures(page)).not.toEqual(atFirst);
});
