import type { JSX } from 'preact';
import { capsuleKeysInWords, moveInWords, usesTouch } from '../../board/index.ts';
import { type KeyMap, useKeyMap } from '../settings/keymap.ts';
import type { Game } from './Game.ts';

const INTRO_MOVES = 3;
const LESSONS = {
  swap: 'Swap two neighbours to line up three alike.',
  slide: 'Drag a whole row or column to bring three alike together.',
  tap: 'Tap a group of tiles that are alike and touch.',
};
const POWER_UP_LESSONS = {
  swap: 'Tap a power-up or swap it. Swap two together for a bigger blast.',
  slide: 'Tap a power-up to set it off.',
  tap: 'Tap a power-up. Two side by side make a bigger blast.',
};

/** In a bottle the line lies over the board, so it leaves with the first capsule. */
function bottleCaption({ view, hints, pace }: Game, keys: KeyMap): string | undefined {
  if (pace.waitsAfterUndo) return 'This capsule waits for you.';
  if (view.movesMade > 0) return undefined;
  if (!hints.learning && !view.teach) return view.intro;
  const controls = usesTouch() ? 'Drag to steer, tap to turn, flick down to drop.' : capsuleKeysInWords(keys);
  return view.intro ? `${view.intro}\n${controls}` : `${controls} Line up four alike.`;
}

function captionOf(game: Game, keys: KeyMap): string | undefined {
  const { bot, view, hints } = game;
  if (view.status !== 'playing') return undefined;
  if (view.finale && !bot.name)
    return usesTouch() ? 'Tap the board to hurry.' : 'Click the board, or press Enter, to hurry.';
  if (view.mode === 'capsule') return bot.name ? undefined : bottleCaption(game, keys);
  if (bot.name) return `The ${bot.name} bot is playing.`;
  if (view.intro && view.movesMade < INTRO_MOVES) return view.intro;
  if (hints.learning) return LESSONS[view.mode];
  return hints.meetsPowerUp ? POWER_UP_LESSONS[view.mode] : undefined;
}

/** A line beside the board. It takes no touch, so it can never be in the way of a move. */
export function Caption({ game }: { game: Game }): JSX.Element {
  const text = captionOf(game, useKeyMap());
  const hint = !game.bot.name && game.view.hint;
  return (
    <div class="caption" aria-live="polite">
      {text && <p key={text}>{text}</p>}
      {hint && <span class="unseen">{`Hint: ${moveInWords(hint)}.`}</span>}
    </div>
  );
}
