// A player goes on tapping for a moment after a game ends, and must not press whatever appears under their finger.

/** Presses of one key, or on one spot, that are no further apart than this are one run of them. */
const GAP_MS = 700;
const SPOT_PIXELS = 40;

let run = { what: '', x: 0, y: 0, since: 0, until: Number.NEGATIVE_INFINITY };

export function notePress(what: string, x = 0, y = 0): void {
  const now = performance.now();
  const goesOn =
    what === run.what && Math.hypot(x - run.x, y - run.y) < SPOT_PIXELS && now - run.until < GAP_MS;
  run = { what, x, y, since: goesOn ? run.since : now, until: now };
}

/** Whether the player is still in a run of presses that began before `time`. */
export function isTappingSince(time: number): boolean {
  return run.since < time && performance.now() - run.until < GAP_MS;
}

addEventListener('keydown', ({ code }) => notePress(code), true);
addEventListener('pointerdown', ({ clientX, clientY }) => notePress('pointer', clientX, clientY), true);
