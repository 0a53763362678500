import { later } from '../art/later.ts';
import { powerUps } from '../art/lazyLooks.ts';
import { COLORS, GOLD, RAMPS } from '../art/palette.ts';
import { isShape, ownPieces, PILLS, partsOf, SPECIALS, tokenOf } from '../art/token.ts';
import type { View } from '../engine.ts';
import { flareSprite } from './blasts.ts';
import { debrisOfOwn } from './debris.ts';
import { praiseFor } from './director.ts';
import type { Effects } from './effects.ts';
import { particle } from './particles.ts';
import { digit } from './points.ts';
import { lettering } from './words.ts';

/** Long enough that a window being dragged to a new size does not start it over and over. */
const START_MS = 60;
const SLICE_MS = 5;

/** Each step paints one sprite, those needed soonest first. */
function* paintings(effects: Effects, { board, mode, pieces, hasPowerUps }: View): Generator<unknown> {
  const { sprites } = effects;
  const tokens = [...new Set(board.flat())];
  const colors = COLORS.filter((color) => tokens.some((token) => partsOf(token)?.color === color));
  for (const color of colors) {
    yield sprites.piece(tokenOf('tile', color), 'bursting');
    yield particle(effects, mode === 'capsule' ? 'drop' : 'shard', RAMPS[color]);
    yield particle(effects, 'spark', RAMPS[color]);
  }
  for (const symbol of '0123456789') yield digit(effects, symbol);
  if (hasPowerUps) yield* powerUps()?.paintings(effects) ?? [];
  for (const piece of ownPieces(pieces)) {
    yield particle(effects, ...debrisOfOwn(piece));
    if (piece.on !== 'buried') yield sprites.piece(piece.example, 'bursting');
  }
  for (let chain = 2; chain < 8; chain++) yield lettering(effects, praiseFor(chain));
  for (const virus of tokens.filter((token) => isShape(token, 'virus'))) {
    for (const pose of ['blink', 'worried', 'bursting'] as const) yield sprites.piece(virus, pose);
  }
  const shapes = mode === 'capsule' ? PILLS : SPECIALS.slice(0, later.MARKS ? undefined : 2);
  for (const color of colors) for (const shape of shapes) yield sprites.piece(tokenOf(shape, color));
  if (mode === 'capsule') return;
  if (later.MARKS) yield sprites.piece(tokenOf('prism', 'w'));
  for (const shape of ['shard', 'spark'] as const) yield particle(effects, shape, RAMPS.w);
  for (const ramp of [GOLD, RAMPS.w, ...colors.map((color) => RAMPS[color])])
    yield flareSprite(effects, ramp);
  if (hasPowerUps) yield* powerUps()?.pairPaintings(effects) ?? [];
}

/** Paints, in short slices, what a game will soon need, so that no frame of a cascade has to. Returns what stops it. */
export function warmAtlas(effects: Effects, view: View): () => void {
  const steps = paintings(effects, view);
  const slice = (): void => {
    const until = performance.now() + SLICE_MS;
    while (performance.now() < until) if (steps.next().done) return;
    timer = setTimeout(slice);
  };
  let timer = setTimeout(slice, START_MS);
  return () => clearTimeout(timer);
}
