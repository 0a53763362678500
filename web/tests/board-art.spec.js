import { expect, test } from '@playwright/test';
import { traceLoops } from '../board/art/outline.ts';

test.beforeEach(async ({ page }) => {
  await page.goto(`${process.env.SOURCES_URL}tests/support/sheet.html?only=goals`);
  await page.waitForFunction(() => window.art);
});

/** The two tokens that are most alike at 32 px in one channel, and the share of pixels in which they differ. */
function closestPair(page, choice, tokens, channel, mode) {
  return page.evaluate(
    async ([choice, tokens, channel, mode]) => {
      const theme = await art.loadTheme(choice);
      await (await import('/board/art/lazyLooks.ts')).looksPending({ board: [tokens] });
      const pictures = tokens.map((token) => {
        const canvas = document.createElement('canvas');
        art.drawPiece(canvas, token, 32, { theme, mode });
        const { data } = canvas.getContext('2d').getImageData(0, 0, 32, 32);
        return Array.from({ length: 1024 }, (_, pixel) => {
          const [red, green, blue, alpha] = data.subarray(pixel * 4);
          return channel === 'outline' ? alpha : ((red * 0.21 + green * 0.72 + blue * 0.07) * alpha) / 255;
        });
      });
      const threshold = channel === 'outline' ? 128 : 32;
      const pairs = pictures.flatMap((one, first) =>
        pictures.slice(0, first).map((other, second) => ({
          pair: [tokens[first], tokens[second]].join(' and '),
          share: one.filter((value, pixel) => Math.abs(value - other[pixel]) > threshold).length / 1024,
        })),
      );
      return pairs.sort((a, b) => a.share - b.share)[0];
    },
    [choice, tokens, channel, mode],
  );
}

test('the eight colours of every theme differ in outline', async ({ page }) => {
  const sets = await page.evaluate(() => art.EMOJI_SETS);
  for (const choice of ['gems', 'sweets', ...sets.map((emojiSet) => ({ emojiSet }))]) {
    const { pair, share } = await closestPair(page, choice, [...'rybgpowc'], 'outline');
    expect.soft(share, `${pair} of ${JSON.stringify(choice)}`).toBeGreaterThan(0.03);
  }
});

for (const [mode, tokens] of Object.entries({
  swap: '. r r- r| r& r@ r+ r% r= r! r-! r~ ? ?! * *- *| *@ *^ s $ m # #1 #2 #3 #4 #5',
  capsule: '. r y b r> r< r^ rv r= y= b=',
})) {
  test(`every ${mode} piece differs from every other in grey`, async ({ page }) => {
    const { pair, share } = await closestPair(page, 'gems', tokens.split(' '), 'grey', mode);
    expect(share, pair).toBeGreaterThan(0.08);
  });
}

test('typed emoji are kept whole, once each, eight at most', async ({ page }) => {
  const split = (text) =>
    page.evaluate(async (typed) => (await import('/board/art/symbols.ts')).splitEmoji(typed), text);
  expect(await split(' 👨‍👩‍👧, 🇧🇷🇧🇷\n👍🏽 ❤️')).toEqual(['👨‍👩‍👧', '🇧🇷', '👍🏽', '❤️']);
  expect(await split('abcdefghij')).toEqual([...'abcdefgh']);
});

test('a theme that cannot be loaded says why', async ({ page }) => {
  const load = (choice) => page.evaluate((given) => art.loadTheme(given), choice);
  await expect(load({ images: { blue: 'data:,nothing' } })).rejects.toThrow('image for blue tiles');
  await expect(load({ emojiSet: 'cars' })).rejects.toThrow('no emoji set "cars"');
});

test('a frame goes round holes, and parts cells that touch only at a corner', () => {
  const sides = (...picture) => {
    const cells = picture.flatMap((row, y) =>
      [...row].flatMap((token, x) => (token === '_' ? [] : [[x, y]])),
    );
    return traceLoops(cells).map((loop) => loop.length);
  };
  expect(sides('???', '?_?', '???')).toEqual([12, 4]);
  expect(sides('?_', '_?')).toEqual([4, 4]);
  expect(sides('_??', '?_?', '???')).toEqual([16]);
});
