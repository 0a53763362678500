import './start.ts';

export type {
  Blast,
  Cell,
  Color,
  Ending,
  GameEvent,
  Move,
  Piece,
  Seed,
  Shift,
  Status,
} from '../wasm/package.js';
export { Bot, Game, Level } from '../wasm/package.js';
