// What needs a phone's GPU. Chromium imitates one slowly, so the other tests of phones go without.
import { button, dialog, expect, hurry, pictures, preset, test } from './support/app.js';
import { chromiumPath } from './support/chromium.js';
import { centre, settled } from './support/play.js';

test.use({
  hasTouch: true,
  isMobile: true,
  deviceScaleFactor: 3,
  // Canvases that live in the GPU's process, as a phone's do.
  launchOptions: {
    executablePath: chromiumPath(),
    args: ['--use-angle=swiftshader', '--ignore-gpu-blocklist'],
  },
});

test('a tap on a button just after a brisk swipe is not swallowed', async ({ page }) => {
  await page.goto('#/play/classic?seed=7');
  await settled(page);
  const [from, pause] = [await centre(page, 'd7'), await button(page, 'Pause').boundingBox()];
  const session = await page.context().newCDPSession(page);
  const start = Date.now();
  const touch = (ms, type, ...touchPoints) =>
    session.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: (start + ms) / 1000 });
  await Promise.all([
    touch(0, 'touchStart', from),
    ...[1, 2, 3, 4, 5].map((step) => touch(step * 17, 'touchMove', { x: from.x, y: from.y - step * 18 })),
    touch(86, 'touchEnd'),
  ]);
  await touch(200, 'touchStart', { x: pause.x + 20, y: pause.y + 20 });
  await touch(240, 'touchEnd');
  await expect(dialog(page, 'Paused')).toBeVisible();
});

test('every picture is painted again when the browser has wiped its canvases', async ({ page, browser }) => {
  await hurry(page, { idleHints: false });
  await preset(page, 'learned', { swap: true });
  await page.goto('#/journey/jam-tart?seed=1');
  await settled(page);
  await expect(page.locator('.opening')).toHaveCount(0);
  const before = await pictures(page);
  await page
    .locator('.picture canvas')
    .last()
    .evaluate((canvas) => {
      canvas.addEventListener('contextrestored', () => Object.assign(window, { wasRestored: true }));
    });
  await (await browser.newBrowserCDPSession()).send('Browser.crashGpuProcess');
  await page.waitForFunction(() => window.wasRestored);
  // Another process may round a colour otherwise, but a picture that is lost is a fraction of the size.
  const shares = async () =>
    (await pictures(page)).map((now, index) => Math.round((now.length / before[index].length) * 2) / 2);
  await expect.poll(shares).toEqual(before.map(() => 1));
});
