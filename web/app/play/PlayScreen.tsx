import './play.css';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useReducer, useRef, useState } from 'preact/hooks';
import type { ThemeChoice } from '../../board/index.ts';
import { MuteButton } from '../settings/MuteButton.tsx';
import { useSettings } from '../settings/settings.ts';
import { Button } from '../ui/Button.tsx';
import { notify } from '../ui/notices.tsx';
import { type Back, Bar, leave, messageOf, Problem } from '../ui/Screen.tsx';
import { Caption } from './Caption.tsx';
import { Game } from './Game.ts';
import { Hud } from './Hud.tsx';
import { Pad } from './Pad.tsx';
import { PauseMenu } from './PauseMenu.tsx';
import { type Ending, Result } from './Result.tsx';
import type { Setup } from './setup.ts';
import { Tools } from './Tools.tsx';
import { useBoard } from './useBoard.ts';

export interface PlayProps extends Setup {
  /** Where Back leads: by default, home. */
  back?: Back;
  /** In place of the player's own theme. */
  theme?: ThemeChoice;
  /** In place of simply dealing again, when the player asks for a new game. */
  onRestart?: () => void;
  /** Holds the game still, while the caller shows something over it. */
  held?: boolean;
  /** In place of the usual panel at the end. Most callers return a `Result` with their own buttons. */
  result?: (ending: Ending) => ComponentChildren;
  children?: ComponentChildren;
}

/** The board has its moment before the result covers it. */
const RESULT_DELAY_MS = 900;

/** Keeps the keyboard on the board when a button or the background is clicked. */
function keepFocus(event: MouseEvent): void {
  if (!(event.target as Element).closest('dialog, input')) event.preventDefault();
}

export function PlayScreen(props: PlayProps): JSX.Element {
  const { level, seed, slot, back = '#/' } = props;
  const [choosingBot, setChoosingBot] = useState(false);
  const held = props.held || choosingBot;
  const { host, board } = useBoard(props.theme);
  const { relaxed, pad } = useSettings();
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  const [fault, setFault] = useState<string>();
  const [showsResult, setShowsResult] = useState(false);
  const latest = useRef(props);
  latest.current = props;
  const playing = useRef<Game | undefined>(undefined);

  useLayoutEffect(() => {
    if (!board) return undefined;
    try {
      const game = new Game(board, () => latest.current, redraw);
      playing.current = game;
      board.focus();
      return () => {
        playing.current = undefined;
        game.destroy();
      };
    } catch (error) {
      return setFault(messageOf(error));
    }
  }, [board, level, seed, slot]);

  const game = playing.current;
  const isOver = game !== undefined && game.view.status !== 'playing';
  useLayoutEffect(() => playing.current?.keepPace(), [relaxed]);
  useLayoutEffect(() => {
    if (!held) return undefined;
    playing.current?.pause(true);
    return () => playing.current?.pause(false);
  }, [held, game]);
  useLayoutEffect(() => {
    setShowsResult(false);
    const timer = isOver ? setTimeout(setShowsResult, RESULT_DELAY_MS, true) : undefined;
    return () => clearTimeout(timer);
  }, [isOver, game]);
  const isCovered = held || game?.paused || showsResult;
  useLayoutEffect(() => {
    if (!isCovered) board?.focus();
  }, [isCovered]);

  if (fault) return <Problem title="This level cannot be played" message={fault} back={back} />;

  const deal = (): void => {
    const run = game?.restart();
    board?.focus();
    if (run) notify('New game.', { label: 'Take back', run });
  };
  const restart = props.aids?.restart === false ? undefined : (props.onRestart ?? deal);
  const mode = game?.view.mode ?? '';
  const hasPad = mode === 'capsule' && pad;
  const ending: Ending | undefined =
    game && isOver && showsResult
      ? {
          ...game.outcome,
          theme: props.theme,
          restart,
          undo: props.aids?.undo === false || !game.view.canUndo ? undefined : () => game.undo(),
          leave: () => leave(back),
          dismiss: () => setShowsResult(false),
        }
      : undefined;

  return (
    <main class={`play ${mode} ${hasPad ? 'with-pad' : ''}`} onMouseDown={keepFocus}>
      <Bar title={props.title ?? (game?.view.name || 'Level')} back={back}>
        <MuteButton />
        {isOver ? (
          <Button icon="trophy" label="Show the result" onClick={() => setShowsResult(true)} />
        ) : (
          <Button icon="pause" label="Pause" onClick={() => game?.pause(true)} />
        )}
      </Bar>
      {game && <Hud view={game.view} carried={props.carried} best={props.best} theme={props.theme} />}
      <div class="board" ref={host} />
      {game && <Caption game={game} />}
      {game && hasPad && <Pad game={game} />}
      {game && <Tools game={game} aids={props.aids} restart={restart} onChoosing={setChoosingBot} />}
      {game?.paused && !held && <PauseMenu game={game} restart={restart} leave={() => leave(back)} />}
      {ending && !held && (props.result ? props.result(ending) : <Result ending={ending} />)}
      {props.children}
    </main>
  );
}
