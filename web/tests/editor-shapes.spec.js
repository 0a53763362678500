// Drawing a board's shape in the editor.
import { button, expect } from './support/app.js';
import { board, openEditor, square, stroke, test, textArea } from './support/editor.js';
import { centre, press, touchscreen } from './support/play.js';

const PLAIN = 'size = "5x5" # small\n';

async function take(page, part) {
  await button(page, 'Shape').click();
  await button(page, part).click();
}

/** Near the right side of a cell. */
async function edgeOf(page, name) {
  const { width, height } = await square(page, name).boundingBox();
  return { position: { x: width * 0.9, y: height / 2 } };
}

test('each part is drawn by mouse, as one step to undo, and erased', async ({ page }) => {
  await openEditor(page, PLAIN);
  const text = await textArea(page);
  const draw = async (part, act, written) => {
    await take(page, part);
    await act();
    await expect(text).toHaveValue(`${PLAIN}${written}\n`);
    await press(page, 'Control+z');
    await expect(text).toHaveValue(PLAIN);
  };
  await draw('belt', () => stroke(page, 'a2', 'd2'), 'belts = ["a2 b2 c2 d2"]');
  await draw('fence', async () => square(page, 'b2').click(await edgeOf(page, 'b2')), 'fences = "b2-c2"');
  await draw('source', () => stroke(page, 'c3'), 'sources = "a1 b1 c1 d1 e1 c3"');
  await draw('portal', () => stroke(page, 'a5').then(() => stroke(page, 'e1')), 'portals = "a5-e1"');
  await stroke(page, 'b5', 'd1');
  await expect(square(page, 'd1')).toHaveAccessibleName(/portal 1 from b5/);
  await stroke(page, 'd1', 'd1', 'right');
  await expect(text).toHaveValue(PLAIN);

  await take(page, 'gravity');
  await stroke(page, 'e5', 'e3');
  await expect(square(page, 'e3')).toHaveAccessibleName(/falls up.*in a loop/);
  await expect(square(page, 'e3')).toHaveClass('faults');
});

test('the keyboard draws a shape, in the sandbox too', async ({ page }) => {
  await openEditor(page, PLAIN);
  const text = await textArea(page);
  await take(page, 'belt');
  await square(page, 'a1').focus();
  await press(
    page,
    'Shift+ArrowRight Shift+ArrowDown v Enter Escape ArrowDown Enter ArrowRight ArrowRight Enter',
  );
  await expect(text).toHaveValue(`${PLAIN}portals = "b3-d3"\nbelts = ["a1 b1 b2"]\n`);
  await press(page, 'Delete v s');
  await expect(page.locator('.sandbox [role=grid]')).toHaveAttribute('aria-busy', 'false');
  await square(page, 'a1').focus();
  await press(page, 'Shift+ArrowDown');
  await expect(square(page, 'a1')).toHaveAccessibleName(/fence below, belt to b1/);
  await button(page, 'Keep').click();
  await expect(text).toHaveValue(/fences = "a1-a2"\nbelts = \["a1 b1 b2"\]/);
  await expect(text).not.toHaveValue(/portals/);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true });

  test('a finger lays a belt, and erases a cell of it alone', async ({ page }) => {
    await openEditor(page, 'board = ["? ? ? ?", "? #2 ? ?", "? ? ? ?", "? ? ? ?"]');
    await take(page, 'belt');
    const [screen, from, to] = [
      await touchscreen(page),
      await centre(board(page), 'a2'),
      await centre(board(page), 'c2'),
    ];
    await screen.down(from);
    await screen.move(to);
    // A finger that lifts at speed starts a fling, and the browser spends the next tap on stopping it.
    await page.waitForTimeout(200);
    await screen.up();
    await expect(square(page, 'a2')).toHaveAccessibleName(/belt to b2/);
    await button(page, 'Erase only: belt').tap();
    await expect(button(page, 'Erase only: belt')).toHaveAttribute('aria-pressed', 'true');
    await square(page, 'b2').tap();
    await expect(square(page, 'a2')).toHaveAccessibleName(/belt to c2/);
    await expect(square(page, 'b2')).toHaveAttribute('data-piece', '#2');
  });
});
