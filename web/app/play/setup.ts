import type { Cue, View } from '../engine.ts';

/** How a game stands, or how it ended. */
export interface Outcome {
  view: View;
  won: boolean;
  /** With what was carried in. */
  score: number;
  stars: number;
  usedUndo: boolean;
  /** A bot made some of the moves, so the result is not the player's. */
  usedBot: boolean;
  newBest: boolean;
  /** The game as a replay, in JSON. It can be had for as long as the game is on the screen. */
  replay(): string;
}

/** What is to be played. Another level, seed or slot is another game. */
export interface Setup {
  /** The level's text. */
  level: string;
  /** By default, a new one for each game. */
  seed?: string;
  /** By default, the level's name. */
  title?: string;
  /** Where the game is saved, such as `journey/07`. Without one it is not. */
  slot?: string;
  /** The name under which its best score is kept and shown, if it has one. */
  best?: string;
  /** Points brought from earlier levels. */
  carried?: number;
  /** What the player may use: everything, unless it is false here. `hint` covers showing all moves too. */
  aids?: { undo?: boolean; hint?: boolean; bot?: boolean; restart?: boolean };
  /** Opens on the bare board: no first lesson, and no pause when a race is resumed. */
  immediate?: boolean;
  onCue?: (cue: Cue) => void;
  /** Called once when a game ends, even if the page was reloaded during its last cascade. */
  onEnd?: (outcome: Outcome) => void;
}
