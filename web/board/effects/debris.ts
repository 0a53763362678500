// What things break into.
import { looks } from '../art/lazyLooks.ts';
import { colorNamed, GOLD, JELLY, MOSS, RAMPS, type Ramp, ROCK, SLATE, WOOD } from '../art/palette.ts';
import type { Style } from '../art/pieces.ts';
import { isPowerUp, ownPiece, partsOf, type Shape } from '../art/token.ts';
import type { Cue, PieceView } from '../engine.ts';
import type { Shape as Particle } from './particles.ts';

export type Debris = [Particle, Ramp];

export const MATERIALS: Record<Extract<Cue, { type: 'damage' }>['material'], Debris> = {
  crate: ['splinter', WOOD],
  lock: ['link', SLATE],
  stone: ['shard', ROCK],
  moss: ['leaf', MOSS],
  jelly: ['drop', JELLY],
};

const COLORLESS: Partial<Record<Shape, Debris>> = {
  crate: MATERIALS.crate,
  stone: MATERIALS.stone,
  moss: MATERIALS.moss,
  wall: ['shard', SLATE],
  cargo: ['spark', GOLD],
};

export function debrisOfOwn({ look, color }: PieceView): Debris {
  const { shape = 'paper', ramp = RAMPS.w } = looks()?.breakingOf(look) ?? {};
  const own = color && colorNamed(color);
  return [shape, own ? RAMPS[own] : ramp];
}

/** A tile that carries a piece breaks as the tile. */
export function debrisOf(token: string, { mode, pieces = [] }: Style): Debris {
  const { shape = 'empty', color } = partsOf(token) ?? {};
  const own = ownPiece(token, pieces);
  if (own && !color) return debrisOfOwn(own);
  if (isPowerUp(token)) return ['spark', GOLD];
  return COLORLESS[shape] ?? [mode === 'capsule' ? 'drop' : 'shard', RAMPS[color ?? 'w']];
}
