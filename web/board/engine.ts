// The one place where the board meets the engine. The host initialises the wasm module and makes the stages.
export type { Cue, Key, Stage, View } from '../wasm/tilefall.js';
export { pieceLabel, pieceToken } from '../wasm/tilefall.js';
