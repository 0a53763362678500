import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { keyName } from '../../board/index.ts';
import { HelpDialog, SettingsDialog, ShareDialog } from '../dialogs.ts';
import { useKeyMap } from '../settings/keymap.ts';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import type { Game } from './Game.ts';
import { EarlierGames } from './TakeBack.tsx';

interface Props {
  game: Game;
  restart?: () => void;
  leave: () => void;
}

/** Has the key that paused a game resume it, unless there is nothing to `resume`. */
export function useResumeKey(resume: (() => void) | undefined): void {
  const keys = useKeyMap();
  const press = (event: KeyboardEvent): void => {
    const isMeant = !(event.repeat || event.ctrlKey || event.metaKey || event.defaultPrevented);
    if (isMeant && keyName(event) === keys.pause) resume?.();
  };
  useLayoutEffect(() => {
    document.addEventListener('keydown', press);
    return () => document.removeEventListener('keydown', press);
  });
}

export function PauseMenu({ game, restart, leave }: Props): JSX.Element {
  const [open, setOpen] = useState<'settings' | 'help' | { replay: string }>();
  const close = (): void => setOpen(undefined);
  const resume = (): void => game.pace.pause(false);
  useResumeKey(open ? undefined : resume);
  return (
    <>
      <Dialog title="Paused" class="veiled split" onClose={resume}>
        <div class="stack">
          <Button kind="primary" icon="play" onClick={resume}>
            Resume
          </Button>
          <div class="menu">
            <Button kind="tool" icon="settings" onClick={() => setOpen('settings')}>
              Settings
            </Button>
            <Button kind="tool" icon="help" onClick={() => setOpen('help')}>
              How to play
            </Button>
            <Button kind="tool" icon="film" onClick={() => setOpen({ replay: game.slot.stage.replay() })}>
              Replay
            </Button>
          </div>
        </div>
        <div class="stack">
          <div class="row">
            {restart && <Button onClick={restart}>New game</Button>}
            <Button onClick={leave}>Leave</Button>
          </div>
          <EarlierGames slot={game.slot} />
        </div>
      </Dialog>
      {open === 'settings' && <SettingsDialog onClose={close} />}
      {open === 'help' && <HelpDialog view={game.view} onClose={close} />}
      {typeof open === 'object' && <ShareDialog replay={open.replay} onClose={close} />}
    </>
  );
}
