import { Stage } from '../engine.ts';
import { askBot } from '../play/bots.ts';
import type { Puzzle } from './calendar.ts';

export interface ExpertGame {
  won: boolean;
  score: number;
  moves: number;
  replay: string;
}

const FRAME_MS = 100;

function settle(stage: Stage): void {
  while (stage.active()) {
    stage.advance(FRAME_MS);
    // A stage is active for as long as it has cues that nobody has taken.
    stage.cues();
  }
}

async function playOut({ level, seed }: Puzzle): Promise<ExpertGame> {
  const stage = new Stage(level, seed);
  try {
    stage.setRelaxed(true);
    for (;;) {
      settle(stage);
      const position = stage.position();
      // The day's seed is the bot's too, so that everyone is shown the same game.
      const move = position && (await askBot(position, 'expert', seed));
      if (!move) break;
      stage.act(move);
    }
    const { status, score, movesMade } = stage.view();
    return { won: status === 'won', score, moves: movesMade, replay: stage.replay() };
  } finally {
    stage.free();
  }
}

let latest: { date: string; game: ExpertGame } | undefined;

/** The expert bot's game on the day's tiles. It thinks in the worker. */
export async function expertGame(puzzle: Puzzle): Promise<ExpertGame> {
  if (latest?.date !== puzzle.date) latest = { date: puzzle.date, game: await playOut(puzzle) };
  return latest.game;
}
