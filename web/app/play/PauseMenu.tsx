import type { JSX } from 'preact';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import type { Game } from './Game.ts';

interface Props {
  game: Game;
  restart?: () => void;
  leave: () => void;
}

export function PauseMenu({ game, restart, leave }: Props): JSX.Element {
  const resume = (): void => game.pause(false);
  return (
    <Dialog title="Paused" class="veiled" onClose={resume}>
      <div class="stack">
        <Button kind="primary" icon="play" onClick={resume}>
          Resume
        </Button>
        {restart && (
          <Button icon="turnRight" onClick={restart}>
            New game
          </Button>
        )}
        <Button icon="back" onClick={leave}>
          Leave
        </Button>
      </div>
    </Dialog>
  );
}
