import type { JSX } from 'preact';
import type { View } from '../engine.ts';
import type { Game } from './Game.ts';

const isTouch = matchMedia('(pointer: coarse)').matches;

const INTRO_MOVES = 3;
const LESSONS: Record<View['mode'], string> = {
  swap: 'Swap two neighbours to line up three alike.',
  slide: 'Drag a whole row or column to bring three alike together.',
  capsule: isTouch
    ? 'Drag to steer, tap to turn, flick down to drop. Line up four alike.'
    : 'Arrows steer, Z and X turn, Space drops. Line up four alike.',
};

function captionOf({ bot, view, learning }: Game): string | undefined {
  if (view.status !== 'playing') return undefined;
  if (bot) return view.mode === 'capsule' ? undefined : `The ${bot} bot is playing.`;
  // In a bottle the line lies over the board, so it leaves sooner.
  if (view.intro && view.movesMade < (view.mode === 'capsule' ? 1 : INTRO_MOVES)) return view.intro;
  return learning ? LESSONS[view.mode] : undefined;
}

/** A line beside the board. It takes no touch, so it can never be in the way of a move. */
export function Caption({ game }: { game: Game }): JSX.Element {
  const text = captionOf(game);
  const hint = !game.bot && game.view.hint;
  return (
    <div class="caption" aria-live="polite">
      {text && <p key={text}>{text}</p>}
      {hint && <span class="unseen">{`Hint: ${hint.from} to ${hint.to}.`}</span>}
    </div>
  );
}
