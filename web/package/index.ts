import './start.ts';

export type { Blast, Cell, Color, GameEvent, Move, Piece, Seed, Shift, Status } from '../wasm/tilefall.js';
export { Bot, Game, Level } from '../wasm/tilefall.js';
