// Browsers that lack something, translate the page, or show it in a frame.
import { pathToFileURL } from 'node:url';
import {
  builtIn,
  button,
  dialog,
  expect,
  hurry,
  openSettings,
  playTurns,
  score,
  script,
  test,
} from './support/app.js';
import { settled } from './support/play.js';

const TURNS = script(builtIn('classic'), 7, 2);

test('from the disk, it says that it needs a web host', async ({ page }) => {
  await page.goto(pathToFileURL(`${process.env.PAGE_FOLDER}/index.html`).href);
  await expect(page.getByRole('alert')).toContainText('straight from the disk');
});

test('without WebAssembly, or with a download that fails, it says so', async ({ page }) => {
  await page.route('**/*.wasm', (route) => route.abort());
  await page.goto('');
  await expect(page.getByRole('alert')).toContainText('could not be downloaded');
  await page.addInitScript(() => delete window.WebAssembly);
  await page.unroute('**/*.wasm');
  await page.reload();
  await expect(page.getByRole('alert')).toContainText('needs WebAssembly');
  await page.route('**/assets/*.js', (route) =>
    route.fulfill({ contentType: 'text/javascript', body: 'import "./none"' }),
  );
  await page.reload();
  await expect(page.getByRole('alert')).toContainText('could not start');
});

test('without workers it plays, and says why there are no hints or bots', async ({ page }) => {
  await hurry(page);
  await page.addInitScript(() => delete window.Worker);
  await page.goto('#/play/classic?seed=7');
  await button(page, 'Watch a bot').click();
  await page.getByRole('button', { name: /^Casual/ }).click();
  await expect(page.getByRole('status')).toContainText('allows web workers');
  await playTurns(page, TURNS);
  await page.goto('#/edit');
  await expect(page.getByRole('region', { name: 'Difficulty' })).toContainText('allows web workers');
});

test('emoji that no font has a picture of give way to gems', async ({ page }) => {
  await page.addInitScript(() => {
    delete Intl.Segmenter;
    // A device without an emoji font draws the same box for each, as it does for this unassigned character.
    const { fillText } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.fillText = function (text, ...rest) {
      fillText.call(this, text.replace(/[🍋🥝]/gu, '\u{1fffd}'), ...rest);
    };
  });
  await openSettings(page);
  const crown = () =>
    page.locator('.crown .art').evaluateAll((all) => all.map((canvas) => canvas.toDataURL()));
  const gems = await crown();
  await page.getByLabel('Your emoji').fill('🍎🍋🎱🥝A');
  await expect(page.getByText('no picture for 2 of those')).toBeVisible();
  // The crown is blue, yellow, red, green and purple.
  await expect
    .poll(async () => (await crown()).map((now, index) => now === gems[index]))
    .toEqual([false, true, false, true, false]);
});

/** As Chrome does: each text node gives way to `font` elements, now and whenever the page adds one. */
function translate() {
  const sweep = () => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts.filter(
      ({ parentElement }) => parentElement.translate && !parentElement.closest('font, script'),
    )) {
      text.replaceWith(Object.assign(document.createElement('font'), { textContent: text.data }));
    }
  };
  new MutationObserver(sweep).observe(document.body, { childList: true, subtree: true });
  sweep();
}

test('a translated page goes on telling the truth', async ({ page }) => {
  await hurry(page);
  await page.goto('#/play/classic?seed=7');
  await settled(page);
  await page.evaluate(translate);
  await playTurns(page, TURNS);
  await expect(page.locator('.hud')).toHaveText(`Moves 2Score ${TURNS[2].score}Best ${TURNS[2].score}`);
  await button(page, 'Pause').click();
  await button(page, 'Replay').click();
  await page.getByRole('link', { name: 'Watch' }).click();
  await expect(page.getByText('Move 2 of 2')).toBeVisible();
  await page.goto('#/play/capsule');
  await button(page, 'New game').click();
  await button(page, 'Higher level').click();
  await expect(page.locator('.stepper p')).toHaveText('Level 5 24 viruses');
  await button(page, 'Start').click();
  await expect(page.locator('h1')).toHaveText('Capsule 5');
});

async function embed(page, site, address) {
  // By another name, the host is another site, and the frame has a process of its own.
  const host = `${site.url.replace('127.0.0.1', 'localhost')}host.html`;
  const frame = `<iframe src="${site.url}${address}" width="370" height="600" style="margin-top: 900px"></iframe>`;
  site.files.set(
    'host.html',
    `<input aria-label="Host"><script>document.querySelector('input').focus()</script><br>${frame}`,
  );
  await page.goto(host);
  return page.frameLocator('iframe');
}

for (const [address, sign] of [
  ['#/', '.home'],
  ['#/play/classic', '[role=gridcell]'],
  ['#/journey', '.current'],
  ['#/emoji', 'dialog'],
  ['#/edit', '.editor'],
]) {
  test(`in a frame, ${address} leaves the host its focus and its scroll`, async ({ page, site }) => {
    const frame = await embed(page, site, address);
    await expect(frame.locator(sign).first()).toBeVisible();
    await page.keyboard.type('mine');
    await expect(page.getByLabel('Host')).toHaveValue('mine');
    expect(await page.evaluate(() => scrollY)).toBe(0);
  });
}

test('in a frame, a click on the score takes the keys, and a race runs only while it has them', async ({
  page,
  site,
}) => {
  const frame = await embed(page, site, '#/play/classic');
  // Chromium draws no frames for another site's page that is out of sight.
  await page.locator('iframe').scrollIntoViewIfNeeded();
  await score(frame).click();
  await expect(frame.locator('[role=gridcell]:focus')).toHaveCount(1);
  await page.keyboard.press('p');
  await expect(dialog(frame, 'Paused')).toBeVisible();

  await embed(page, site, '#/play/blitz');
  await page.locator('iframe').scrollIntoViewIfNeeded();
  await button(frame, 'Resume').click();
  await expect(dialog(frame, 'Paused')).toHaveCount(0);
  await page.getByLabel('Host').click();
  await expect(dialog(frame, 'Paused')).toBeVisible();
  await expect(page.getByLabel('Host')).toBeFocused();
});
