import { expect } from '@playwright/test';
import { BOTTLE, moves, SLIDE, SWAP, test, view } from './support/bare-board.js';
import { cell, centre, drag, hold, press, rows, settled, touchscreen } from './support/play.js';

async function expectRedsCleared(page) {
  await expect.poll(async () => (await rows(page)).at(-1)).toBe('p g o y b y b b');
  await settled(page);
  expect((await view(page)).score).toBe(60);
}

const expectWon = (page) => expect.poll(async () => (await view(page)).status).toBe('won');

test.describe('with a mouse', () => {
  test('a drag swaps', async ({ page, open }) => {
    await open(SWAP);
    await drag(page, 'd6', 'c6');
    await expectRedsCleared(page);
  });

  test('a click and a click swap', async ({ page, open }) => {
    await open(SWAP);
    await cell(page, 'd6').click();
    await expect(cell(page, 'd6')).toHaveAttribute('aria-selected', 'true');
    await cell(page, 'c6').click();
    await expectRedsCleared(page);
  });

  test('a swap that matches nothing is refused', async ({ page, open }) => {
    await open(SWAP);
    const before = await rows(page);
    await drag(page, 'a4', 'b4');
    await page.waitForFunction(() => game.cues.some((cue) => cue.type === 'refused'));
    await settled(page);
    expect(await rows(page)).toEqual(before);
    expect(await moves(page)).toEqual([]);
  });

  test('a second swap is taken while the first still cascades', async ({ page, open }) => {
    await open(SWAP, { frozen: true });
    await drag(page, 'd6', 'c6');
    await page.clock.runFor(250);
    await expect(page.getByRole('grid')).toHaveAttribute('aria-busy', 'true');
    await drag(page, 'e6', 'f6');
    await page.clock.runFor(32);
    expect(await moves(page)).toHaveLength(2);
    await page.clock.runFor(2000);
    expect((await rows(page)).at(-1)).toBe('p g o y y g p o');
  });

  test('a dragged row previews its match, and makes it when let go', async ({ page, open }) => {
    await open(SLIDE);
    await hold(page, 'c4', 'b4');
    await expect.poll(async () => (await view(page)).preview.toSorted()).toEqual(['c4', 'd4', 'e4']);
    expect(await moves(page)).toEqual([]);
    await page.mouse.up();
    await expect.poll(async () => (await rows(page)).at(-1)).toBe('y b g c w');
  });

  test('a slide is hinted by the tile that travels least to its match', async ({ page, open }) => {
    await open(SLIDE);
    await page.evaluate(() => game.stage.showHint('a4-e4'));
    expect((await view(page)).hint).toMatchObject({ from: 'd4', to: 'c4' });
  });

  test('a board that the page has scaled is still hit where it is seen', async ({ page, open }) => {
    await open(SWAP);
    await page.evaluate(() => Object.assign(game.host.style, { scale: 0.5 }));
    await drag(page, 'd6', 'c6');
    await expectRedsCleared(page);
  });

  for (const option of ['locked', 'paused']) {
    test(`a ${option} board takes no move`, async ({ page, open }) => {
      await open(SWAP, { [option]: true });
      await drag(page, 'e6', 'f6');
      await page.evaluate((name) => game.board.set({ [name]: false }), option);
      await drag(page, 'd6', 'c6');
      await expectRedsCleared(page);
    });
  }
});

test.describe('by touch', () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 320, height: 568 }, deviceScaleFactor: 2 });

  test('a swipe swaps', async ({ page, open }) => {
    await open(SWAP);
    await (await touchscreen(page)).swipe('d6', 'c6');
    await expectRedsCleared(page);
  });

  test('a tap and a tap swap', async ({ page, open }) => {
    await open(SWAP);
    await cell(page, 'd6').tap();
    await cell(page, 'c6').tap();
    await expectRedsCleared(page);
  });

  test('a cancelled drag costs nothing, and does not scroll the page', async ({ page, open }) => {
    await open(SLIDE);
    await page.evaluate(() => Object.assign(document.body.style, { marginBottom: '2000px' }));
    const [screen, before] = [await touchscreen(page), await rows(page)];
    await screen.down(await centre(page, 'c4'));
    await screen.move(await centre(page, 'c1'));
    await screen.cancel();
    await screen.down(await centre(page, 'c4'));
    await screen.move(await centre(page, 'b4'));
    await expect.poll(async () => (await view(page)).preview).toHaveLength(3);
    await screen.cancel();
    await expect.poll(async () => (await view(page)).preview).toEqual([]);
    await settled(page);
    expect([await rows(page), await moves(page), await page.evaluate(() => scrollY)]).toEqual([
      before,
      [],
      0,
    ]);
  });

  test('a second finger is ignored', async ({ page, open }) => {
    await open(SWAP);
    const screen = await touchscreen(page);
    const [c6, d6, e6, f6] = await Promise.all(['c6', 'd6', 'e6', 'f6'].map((name) => centre(page, name)));
    await screen.down(d6);
    await screen.down(d6, e6);
    await screen.move(d6, f6);
    await screen.move(c6, f6);
    await screen.up();
    await expectRedsCleared(page);
  });

  test('a tap, a drag and a flick clear a bottle', async ({ page, open }) => {
    await open(BOTTLE, { relaxed: true, frozen: true });
    const screen = await touchscreen(page);
    await page.clock.runFor(1000);
    await cell(page, 'e4').tap();
    await page.clock.runFor(200);
    await screen.swipe('e4', 'b4');
    await page.clock.runFor(300);
    await screen.swipe('d2', 'd7');
    await page.clock.runFor(3000);
    await expectWon(page);
  });
});

test.describe('by keyboard', () => {
  test('Tab reaches the board, the arrows move the focus, and Enter then an arrow swaps', async ({
    page,
    open,
  }) => {
    await open(SWAP);
    await press(page, 'Tab');
    await expect(page.locator('[role=gridcell]:focus')).toHaveCount(1);
    await cell(page, 'c5').focus();
    await press(page, 'ArrowRight s');
    await expect(cell(page, 'd6')).toBeFocused();
    await press(page, 'Enter ArrowLeft');
    await expectRedsCleared(page);
  });

  test('Escape puts a tile down, and otherwise is left to the page', async ({ page, open }) => {
    await open(SWAP);
    await page.evaluate(() => {
      window.heard = [];
      addEventListener('keydown', (event) => heard.push(event.key));
    });
    await cell(page, 'd6').focus();
    await press(page, 'Space Escape');
    await expect(cell(page, 'd6')).toHaveAttribute('aria-selected', 'false');
    await press(page, 'Escape');
    expect(await page.evaluate(() => heard)).toEqual(['Escape']);
  });

  test('a row slides', async ({ page, open }) => {
    await open(SLIDE);
    await cell(page, 'c4').focus();
    await press(page, 'Enter ArrowLeft Enter');
    await expect.poll(async () => (await rows(page)).at(-1)).toBe('y b g c w');
  });

  test('a bottle is cleared', async ({ page, open }) => {
    await open(BOTTLE, { relaxed: true });
    await page.waitForFunction(() => game.stage.view().capsule?.from);
    await press(page, 'Tab x ArrowLeft ArrowLeft Space');
    await expectWon(page);
  });

  test('a held key is let go when the board loses the focus', async ({ page, open }) => {
    await open(BOTTLE, { relaxed: true, frozen: true });
    await page.clock.runFor(1000);
    await press(page, 'Tab');
    await page.keyboard.down('ArrowLeft');
    await page.clock.runFor(50);
    await page.evaluate(() => document.activeElement.blur());
    await page.clock.runFor(1000);
    expect((await view(page)).capsule.from).toBe('b1');
  });
});

test('a gamepad swaps', async ({ page, open }) => {
  await open(SWAP, { frozen: true });
  await cell(page, 'd6').focus();
  for (const button of [0, -1, 14, -1]) {
    await page.evaluate((held) => {
      const buttons = Array.from({ length: 16 }, (_, index) => ({ pressed: index === held }));
      navigator.getGamepads = () => [null, { buttons, axes: [0.1, 0] }];
      dispatchEvent(new Event('gamepadconnected'));
    }, button);
    await page.clock.runFor(50);
  }
  await page.clock.runFor(2000);
  await expectRedsCleared(page);
});

test.describe('with a screen reader', () => {
  test('a click with no pointer is a tap, and the turn is summed up once', async ({ page, open }) => {
    await open(SWAP);
    for (const name of ['d6', 'c6']) await cell(page, name).evaluate((node) => node.click());
    await expectRedsCleared(page);
    await expect(page.locator('[aria-live=polite] p')).toHaveText([/60/]);
  });

  test('cells are named, holes are left out, and R and C read the lines', async ({ page, open }) => {
    await open('board = "_ r- y\\nr y r\\n#2 b g"\njelly = ". 2 .\\n. . .\\n. . ."');
    await expect(page.getByRole('gridcell')).toHaveCount(8);
    await expect(cell(page, 'b1')).toHaveAccessibleName('b1: red row stripe, on 2 layers of jelly');
    await cell(page, 'c2').focus();
    await press(page, 'r');
    await expect(page.locator('[aria-live]')).toHaveText('Row 2. a2: red; b2: yellow; c2: red.');
    await press(page, 'c');
    await expect(page.locator('[aria-live]')).toHaveText('Column c. c1: yellow; c2: red; c3: green.');
  });
});
