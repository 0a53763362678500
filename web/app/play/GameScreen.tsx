import './play.css';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useReducer, useRef, useState } from 'preact/hooks';
import { ReviewDialog } from '../dialogs.ts';
import { canReview } from '../engine.ts';
import { MuteButton } from '../settings/MuteButton.tsx';
import { useSettings } from '../settings/settings.ts';
import { useStored } from '../storage/store.ts';
import { Button } from '../ui/Button.tsx';
import { offerFocus } from '../ui/focus.ts';
import { type Back, Bar, leave } from '../ui/Screen.tsx';
import { Caption } from './Caption.tsx';
import { Game, type GameOptions } from './Game.ts';
import { Hud } from './Hud.tsx';
import { Opening } from './Opening.tsx';
import { Pad } from './Pad.tsx';
import { PauseMenu } from './PauseMenu.tsx';
import { type Ending, Result } from './Result.tsx';
import type { SaveSlot } from './SaveSlot.ts';
import { bestScores } from './saves.ts';
import { startAfresh, withdrawOfferUnlessFor } from './TakeBack.tsx';
import { Tools } from './Tools.tsx';
import { themeNamed, useBoard } from './useBoard.ts';

export interface ScreenOptions extends GameOptions {
  /** Where Back leads: by default, home. */
  back?: Back;
  /** In place of simply dealing again, when the player asks for a new game. */
  onRestart?: () => void;
  /** Holds the game still, while the caller shows something over it. */
  held?: boolean;
  /** False where the caller has its own way of saying what a game is for. */
  showsGoals?: boolean;
  /** In place of the usual panel at the end. Most callers return a `Result` with their own buttons. */
  result?: (ending: Ending) => ComponentChildren;
  children?: ComponentChildren;
}

/** The board has its moment before the result covers it. */
const RESULT_DELAY_MS = 900;

/** Plays whichever game is in a slot. */
export function GameScreen({ slot, ...options }: ScreenOptions & { slot: SaveSlot }): JSX.Element {
  const { back = '#/', aids = {} } = options;
  const { save, deal, stage } = slot;
  const [choosingBot, setChoosingBot] = useState(false);
  const held = options.held || choosingBot;
  const { host, board } = useBoard(themeNamed(deal.theme));
  const { relaxed, pad, idleHints } = useSettings();
  const bests = useStored(bestScores);
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  const [resultFor, showResultFor] = useState<object>();
  const [reviewed, setReviewed] = useState<string>();
  const playing = useRef<Game | undefined>(undefined);

  useLayoutEffect(() => {
    if (!board) return undefined;
    const game = new Game(board, slot, redraw, options);
    playing.current = game;
    return () => game.destroy();
  }, [board]);

  useLayoutEffect(() => withdrawOfferUnlessFor(slot), []);

  const game = playing.current;
  const isOver = game !== undefined && game.view.status !== 'playing';
  const showsResult = isOver && resultFor === stage;
  useLayoutEffect(() => game?.tune(), [relaxed]);
  useLayoutEffect(() => game?.hints.nudge(), [idleHints]);
  useLayoutEffect(() => playing.current?.pace.hold(held), [held, board]);
  useLayoutEffect(() => {
    showResultFor(undefined);
    const timer = isOver ? setTimeout(showResultFor, RESULT_DELAY_MS, stage) : undefined;
    return () => clearTimeout(timer);
  }, [isOver, stage]);
  const isCovered = held || game?.pace.paused || showsResult || !!reviewed;
  useLayoutEffect(() => {
    if (game && !isCovered) offerFocus(board);
  }, [isCovered, game]);

  /** A click on a button or the background leaves the keyboard on the board, or in a frame brings it there. */
  const keepFocus = (event: MouseEvent): void => {
    if ((event.target as Element).closest('dialog, input')) return;
    event.preventDefault();
    board?.focus();
  };
  const restart = aids.restart === false ? undefined : (options.onRestart ?? (() => startAfresh(slot)));
  const mode = game?.view.mode ?? '';
  const hasPad = mode === 'capsule' && pad;
  const best = deal.best === undefined ? undefined : (bests[deal.best] ?? 0);
  const ending: Ending | undefined =
    game && showsResult && !held && !reviewed
      ? {
          view: game.view,
          won: game.view.status === 'won',
          usedBot: save.usedBot,
          newBest: !save.usedBot && save.score === best && best > (save.bestBefore ?? best),
          replay: () => slot.stage.replay(),
          restart,
          undo: aids.undo === false || !game.view.canUndo ? undefined : () => game.undo(),
          review: canReview(stage) ? () => setReviewed(stage.replay()) : undefined,
          leave: () => leave(back),
          dismiss: () => showResultFor(undefined),
        }
      : undefined;
  const opens =
    slot.arrival !== 'followed' && save.moves === 0 && !options.immediate && options.showsGoals !== false;
  const retry = (moves: number, hint?: string): void => {
    setReviewed(undefined);
    game?.undo(game.view.movesMade - moves);
    game?.act((now) => now.showHint(hint));
  };

  return (
    <main class={`play ${mode} ${hasPad ? 'with-pad' : ''}`} onMouseDown={keepFocus}>
      <Bar title={deal.title ?? (game?.view.name || 'Level')} back={back}>
        <MuteButton />
        {isOver ? (
          <Button icon="trophy" label="Show the result" onClick={() => showResultFor(stage)} />
        ) : (
          <Button icon="pause" label="Pause" onClick={() => game?.pace.pause(true)} />
        )}
      </Bar>
      {game && <Hud view={game.view} best={best} />}
      <div class="board" ref={host} />
      {game && opens && game.view.goals.length > 0 && <Opening key={save.id} view={game.view} />}
      {game && <Caption game={game} />}
      {game && hasPad && <Pad game={game} />}
      {game && <Tools game={game} restart={restart} onChoosing={setChoosingBot} />}
      {game?.pace.paused && !held && <PauseMenu game={game} restart={restart} leave={() => leave(back)} />}
      {ending && (options.result ? options.result(ending) : <Result ending={ending} />)}
      {reviewed && (
        <ReviewDialog
          replay={reviewed}
          onRetry={(aids.retry ?? aids.undo) !== false ? retry : undefined}
          onClose={() => setReviewed(undefined)}
        />
      )}
      {options.children}
    </main>
  );
}
