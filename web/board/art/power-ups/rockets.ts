import type { Effects } from '../../effects/effects.ts';
import { fading } from '../../effects/effects.ts';
import { sparkle } from '../../effects/particles.ts';
import type { Cue, Direction } from '../../engine.ts';
import { blit } from '../atlas.ts';
import { type Pen, TAU } from '../paint.ts';
import { FIRE } from './pieces.ts';
import { prop, streak, TICK_MS } from './props.ts';

type Rockets = Extract<Cue, { type: 'rockets' }>;

const HEADINGS: Record<Direction, number> = { right: 0, down: TAU / 4, left: TAU / 2, up: -TAU / 4 };
const TRAIL_CELLS = 5;
const SMOKE_MS = 380;

/** Draws as if the rocket set out to the right from 0, 0. */
function along(pen: Pen, { x, y, direction }: Rockets['paths'][number], draw: () => void): void {
  pen.save();
  pen.translate(x + 0.5, y + 0.5);
  pen.rotate(HEADINGS[direction]);
  draw();
  pen.restore();
}

/** Each rocket's nose reaches a cell as the stage takes its tile. */
export function launch(effects: Effects, { paths, ticks }: Rockets): void {
  const [rocket, smoke, trail] = [prop(effects, 'rocket'), prop(effects, 'smoke'), streak(effects, FIRE)];
  const cellMs = ticks * TICK_MS;
  const life = (Math.max(0, ...paths.map(({ cells }) => cells)) + 1) * cellMs + SMOKE_MS;
  effects.add('blasts', life, (pen, progress) => {
    for (const path of paths) {
      along(pen, path, () => {
        for (let cell = 0.5; cell < path.cells; cell += 0.7) {
          const age = (progress * life - (cell + 1) * cellMs) / SMOKE_MS;
          if (age <= 0 || age >= 1) continue;
          pen.globalAlpha = 0.6 * (1 - age);
          blit(pen, smoke, cell - age * 0.4, Math.sin(cell * 9) * 0.2 * age, 0.4 + age * 0.5);
        }
      });
    }
  });
  effects.add('missiles', life, (pen, progress) => {
    const flown = (progress * life) / cellMs;
    for (const path of paths) {
      const head = Math.min(flown, path.cells + 0.4);
      const tail = Math.max(0, flown - TRAIL_CELLS);
      if (tail >= head) continue;
      along(pen, path, () => {
        const spent = (flown - head) / TRAIL_CELLS;
        pen.globalAlpha = 1 - spent;
        blit(pen, trail, (head + tail) / 2 - 0.15, 0, head - tail, 0.8 * (1 - spent));
        pen.globalAlpha = Math.max(0, 1 - (flown - head) / 1.2);
        blit(pen, rocket, head + 0.1, 0, 1.45, 1.15);
      });
    }
  });
  for (const { x, y, direction, cells } of paths) {
    const [across, down] = [Math.cos(HEADINGS[direction]), Math.sin(HEADINGS[direction])];
    sparkle(effects, [x + 0.5 + across * cells, y + 0.5 + down * cells], FIRE, 3, 1, cells * cellMs);
  }
}

/** For reduced motion: each path glows where it lies. */
export function lightPaths(effects: Effects, { paths }: Rockets): void {
  const trail = streak(effects, FIRE);
  effects.add('blasts', 600, (pen, progress) => {
    pen.globalAlpha = 0.8 * fading(progress, 0.4);
    for (const path of paths)
      along(pen, path, () => blit(pen, trail, path.cells / 2, 0, path.cells + 0.8, 0.4));
  });
}
