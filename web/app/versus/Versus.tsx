import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { capsuleKeysInWords, usesTouch } from '../../board/index.ts';
import { SettingsDialog, ShareDialog } from '../dialogs.ts';
import { Backdrop } from '../lands/Backdrop.tsx';
import { FAIR } from '../lands/towns.ts';
import { Pad } from '../play/Pad.tsx';
import { useResumeKey } from '../play/PauseMenu.tsx';
import { EarlierGames } from '../play/TakeBack.tsx';
import { useKeyMap } from '../settings/keymap.ts';
import { MuteButton } from '../settings/MuteButton.tsx';
import { useSettings } from '../settings/settings.ts';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { offerFocus } from '../ui/focus.ts';
import { Bar, leave } from '../ui/Screen.tsx';
import { useShortcuts } from '../ui/shortcuts.ts';
import { useWatched } from '../ui/watched.ts';
import { Bottles, useBoards, Wins } from './Bottles.tsx';
import { keysInWords, padsOf, shareKeyboard } from './hands.ts';
import { Match } from './Match.ts';
import { Setup } from './Setup.tsx';
import { nameOf, outcomeOf } from './words.ts';

/** The bottles have their moment before the result covers them. */
const RESULT_DELAY_MS = 900;

/** Whichever dialog is due: the setup, the pause menu, or a round's result. */
function Menus({ match }: { match: Match }): JSX.Element | null {
  const [open, setOpen] = useState<'setup' | 'settings' | { replay: string }>();
  const [showsResult, setShowsResult] = useState(false);
  const { view } = match.bout;
  const close = (): void => setOpen(undefined);
  useLayoutEffect(() => {
    setShowsResult(false);
    const timer = view.stopped ? setTimeout(setShowsResult, RESULT_DELAY_MS, true) : undefined;
    return () => clearTimeout(timer);
  }, [view.stopped]);
  useResumeKey(match.state === 'paused' && !view.stopped && !open ? () => match.resume() : undefined);

  if (match.state === 'waiting' || open === 'setup') {
    return (
      <Setup
        from={view.terms}
        onStart={(terms) => {
          close();
          match.start(terms);
        }}
        onClose={match.state === 'waiting' ? () => leave('#/') : close}
      >
        <EarlierGames slot={match} onTaken={close} />
      </Setup>
    );
  }
  if (view.stopped ? !showsResult : match.state !== 'paused') return null;

  const isOver = view.winner !== undefined;
  const [title, reason] = view.stopped ? outcomeOf(view) : ['Paused'];
  const goOn = (): void =>
    isOver ? match.start(view.terms) : view.stopped ? match.nextRound() : match.resume();
  const onward = view.verdict?.winner === undefined ? 'Play it again' : 'Next round';
  const isGlad = view.verdict?.winner !== undefined && (view.verdict.winner === 0 || !view.terms.bot);
  return (
    <>
      <Dialog
        key={title}
        title={title}
        class={view.stopped ? `split result ${isGlad ? 'glad' : ''}` : 'split result veiled'}
        unasked={view.stopped}
        onClose={isOver ? () => setOpen('setup') : goOn}
      >
        <div class="result-facts">
          <div class="standings">
            {view.wins.map((count, side) => (
              <p key={side}>
                <b>{nameOf(side, view.terms)}</b> <Wins count={count} />
              </p>
            ))}
          </div>
          {reason && <p class="note">{reason}</p>}
        </div>
        <div class="stack">
          <Button kind="primary" onClick={goOn}>
            {isOver ? 'Rematch' : view.stopped ? onward : 'Resume'}
          </Button>
          <div class="menu">
            <Button kind="tool" icon="turnRight" onClick={() => setOpen('setup')}>
              New match
            </Button>
            <Button kind="tool" icon="settings" onClick={() => setOpen('settings')}>
              Settings
            </Button>
            <Button kind="tool" icon="film" onClick={() => setOpen({ replay: match.bout.save() })}>
              Replay
            </Button>
            <Button kind="tool" icon="back" onClick={() => leave('#/')}>
              Leave
            </Button>
          </div>
        </div>
      </Dialog>
      {open === 'settings' && <SettingsDialog onClose={close} />}
      {typeof open === 'object' && <ShareDialog replay={open.replay} onClose={close} />}
    </>
  );
}

/** `#/versus`: two bottles against each other. */
export default function Versus(): JSX.Element {
  const { hosts, boards } = useBoards();
  const [match, setMatch] = useState<Match>();
  const [keys, { pad }] = [useKeyMap(), useSettings()];
  useWatched(match);
  useLayoutEffect(() => {
    const made = boards && new Match(boards);
    setMatch(made);
    return () => made?.destroy();
  }, [boards]);

  const view = match?.bout.view;
  const isShared = !!view && !view.terms.bot;
  useLayoutEffect(() => {
    if (!match) return undefined;
    const ownPads = (side: number) => (all: Gamepad[]) =>
      !match.isOn ? [] : isShared ? padsOf(side, all) : side === 0 ? all : [];
    boards?.forEach((board, side) => {
      board.set({ ownPads: ownPads(side) });
    });
    return isShared ? shareKeyboard(match) : undefined;
  }, [match, isShared]);
  useLayoutEffect(() => void (match?.isOn && offerFocus(boards?.[0])), [match?.isOn, match?.state]);
  useShortcuts(() => ({ pause: () => match?.pause(), escape: () => match?.pause() }));

  /** A click on a button or the background leaves the keyboard on the bottle. */
  const keepFocus = (event: MouseEvent): void => {
    if (!(event.target as Element).closest('dialog')) event.preventDefault();
  };
  const controls = (side: number): string => {
    if (usesTouch()) return 'Drag to steer, tap to turn, flick down to drop.';
    return isShared ? keysInWords(side) : capsuleKeysInWords(keys);
  };
  const getReady = (side: number): JSX.Element | false =>
    match?.state === 'ready' &&
    (isShared || side === 0) && (
      <p class="ready" role="status">
        <b>Ready?</b> {controls(side)}
      </p>
    );
  const hasPad = pad && !isShared;
  return (
    <main class={hasPad ? 'versus with-pad' : 'versus'} onMouseDown={keepFocus}>
      <Backdrop land={FAIR} />
      <Bar title={view && match.state !== 'waiting' ? `Round ${view.round + 1}` : 'Versus'}>
        <MuteButton />
        <Button icon="pause" label="Pause" onClick={() => match?.pause()} />
      </Bar>
      <Bottles hosts={hosts} bout={match?.bout} over={getReady} />
      {match && hasPad && <Pad game={match} />}
      {match && <Menus match={match} />}
    </main>
  );
}
