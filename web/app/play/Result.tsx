import './result.css';
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { cellName, ownPiece, partsOf } from '../../board/index.ts';
import { worded } from '../brand.ts';
import { ShareDialog } from '../dialogs.ts';
import type { View } from '../engine.ts';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { Digits } from '../ui/Digits.tsx';
import { Stars } from '../ui/Stars.tsx';
import { Goals } from './Hud.tsx';

/** A finished game, and what the player can do about it. */
export interface Ending {
  view: View;
  won: boolean;
  /** A bot made some of the moves, so the result is not the player's. */
  usedBot: boolean;
  newBest: boolean;
  /** The game as a replay, in JSON. */
  replay: () => string;
  restart?: () => void;
  undo?: () => void;
  review?: () => void;
  leave: () => void;
  /** Puts the panel away, to show the board. */
  dismiss: () => void;
}

interface Props {
  ending: Ending;
  title?: string;
  /** The main button, such as "Next level". By default, playing again. */
  next?: { label: string; run: () => void };
  /** Shown under the score. */
  children?: ComponentChildren;
}

/** A title for each way that a game can end, and what that leaves unsaid. */
const WORDS: Record<NonNullable<View['ending']>, [title: string, reason?: string]> = {
  won: ['You win!'],
  moves: ['Out of moves'],
  time: ['Time’s up!'],
  stuck: ['Game over', 'No move is left on the board.'],
  full: ['Game over', 'The bottle is full.'],
  countdown: ['A countdown ran out'],
};

/** Names the countdown that lost the game, if one did. */
function spentCountdown({ ending, board, pieces }: View): string | undefined {
  if (ending !== 'countdown') return undefined;
  const spent = board.flatMap((row, y) =>
    row.flatMap((token, x) => {
      const piece = ownPiece(token, pieces);
      return piece && partsOf(token)?.number === 0 ? `The ${piece.name} on ${cellName(x, y)} reached 0.` : [];
    }),
  );
  return spent[0];
}

export function Result({ ending, title, next, children }: Props): JSX.Element {
  const { won, view, newBest, usedBot, restart, undo, review, leave, dismiss } = ending;
  const { total: score, stars, usedUndo } = view;
  const [usualTitle, reason = spentCountdown(view)] = view.ending ? WORDS[view.ending] : [''];
  const [shared, setShared] = useState<string>();
  const again = restart && {
    label: won || view.goals.length === 0 ? 'Play again' : 'Try again',
    run: restart,
  };
  const main = next ?? again;
  const hasStars = won ? view.starScores || view.mode !== 'capsule' : view.starScores && stars > 0;
  const notes = [reason, usedBot && 'Played with a bot.', usedUndo && 'Played with undo.'];
  return (
    <>
      <Dialog
        title={worded(title ?? usualTitle)}
        class={`result split ${won || newBest ? 'glad' : ''}`}
        unasked
        onClose={dismiss}
      >
        <div class="result-facts">
          {hasStars && <Stars count={stars} />}
          <p class="result-score">
            <small>{worded('Score')}</small> <Digits value={score} />
          </p>
          {newBest && <p class="ribbon">{worded('New best!')}</p>}
          {!won && view.goals.length > 0 && <Goals view={view} />}
          {notes.some(Boolean) && <p class="note">{notes.filter(Boolean).join(' ')}</p>}
          {children}
        </div>
        <div class="stack">
          {main && (
            <Button kind="primary" onClick={main.run}>
              {worded(main.label)}
            </Button>
          )}
          <div class="menu">
            {next && restart && (
              <Button kind="tool" icon="turnRight" onClick={restart}>
                New game
              </Button>
            )}
            {undo && !won && (
              <Button kind="tool" icon="undo" onClick={undo}>
                Undo
              </Button>
            )}
            {review && (
              <Button kind="tool" icon="chart" onClick={review}>
                Review
              </Button>
            )}
            <Button kind="tool" icon="film" onClick={() => setShared(ending.replay())}>
              Replay
            </Button>
            <Button kind="tool" icon="back" onClick={leave}>
              Leave
            </Button>
          </div>
        </div>
      </Dialog>
      {shared && <ShareDialog replay={shared} onClose={() => setShared(undefined)} />}
    </>
  );
}
