// Playing a board as a person does, through its grid. Works on any page that shows one.
import { expect } from '@playwright/test';

export const cell = (page, name) => page.locator(`[data-cell="${name}"]`);

export async function centre(page, name) {
  const { x, y, width, height } = await cell(page, name).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

export const settled = (page) => expect(page.getByRole('grid')).toHaveAttribute('aria-busy', 'false');

/** The board's tokens, one string a row. */
export function rows(page) {
  return page
    .getByRole('row')
    .evaluateAll((all) => all.map((row) => [...row.children].map((each) => each.dataset.piece).join(' ')));
}

/** Presses on `from` and moves to `to`, without letting go. */
export async function hold(page, from, to) {
  const [start, end] = [await centre(page, from), await centre(page, to)];
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  await page.mouse.move(end.x, end.y, { steps: 4 });
}

export async function drag(page, from, to) {
  await hold(page, from, to);
  await page.mouse.up();
}

/** Drops capsules where they enter until the game is over. */
export function fillBottle(page) {
  return expect(async () => {
    if (await page.getByRole('button', { name: 'Pause' }).isVisible()) await press(page, 'Space');
    await expect(page.getByRole('button', { name: 'Show the result' })).toBeVisible({ timeout: 100 });
  }).toPass({ intervals: [50] });
}

export async function press(page, keys) {
  for (const key of keys.split(' ')) await page.keyboard.press(key);
}

/** Real touches, which Playwright itself offers only as taps. Each call lists every finger that is down. */
export async function touchscreen(page) {
  const session = await page.context().newCDPSession(page);
  const send = (type, points) =>
    session.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: points.map((point, id) => ({ ...point, id })),
    });
  const screen = {
    down: (...points) => send('touchStart', points),
    move: (...points) => send('touchMove', points),
    up: () => send('touchEnd', []),
    cancel: () => send('touchCancel', []),
    async swipe(from, to) {
      const [start, end] = [await centre(page, from), await centre(page, to)];
      await screen.down(start);
      for (const share of [0.25, 0.5, 0.75, 1]) {
        await screen.move({ x: start.x + (end.x - start.x) * share, y: start.y + (end.y - start.y) * share });
      }
      await screen.up();
    },
  };
  return screen;
}
