import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { GEMS, isShape, partsOf } from '../../board/index.ts';
import { Goals } from '../play/Hud.tsx';
import type { SaveSlot } from '../play/SaveSlot.ts';
import { EarlierGames, startAfresh } from '../play/TakeBack.tsx';
import { themeNamed } from '../play/useBoard.ts';
import { useStyle } from '../settings/settings.ts';
import { PieceArt } from '../ui/art.tsx';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { plural } from '../ui/plural.ts';
import { Stars } from '../ui/Stars.tsx';
import { FIRST, HEARTS, type Run } from './run.ts';
import { STAGES } from './stages.ts';

interface Props {
  slot: SaveSlot<Run>;
  /** The stars of the stage just cleared. */
  cleared?: number;
  begin: () => void;
}

export function Hearts({ count }: { count: number }): JSX.Element {
  return (
    <span class="hearts" role="img" aria-label={`${count} of ${HEARTS} hearts left`}>
      {Array.from({ length: HEARTS }, (_, index) => (
        <svg key={index} class={index < count ? 'full' : ''} viewBox="0 0 24 24" aria-hidden="true">
          <path d="M12 21C5 16 2 12.5 2 8.5A5.2 5.2 0 0112 6.5a5.2 5.2 0 0110 2c0 4-3 7.5-10 12.5z" />
        </svg>
      ))}
    </span>
  );
}

export function Announcement({ slot, cleared, begin }: Props): JSX.Element {
  const { run = FIRST } = slot.save;
  const view = useMemo(() => slot.stage.view(), [slot.stage]);
  const theme = themeNamed(view.theme);
  const cast = [...new Set(view.board.flat())]
    .filter((token) => isShape(token, 'tile') && !partsOf(token)?.locked)
    .sort();
  // Gems stand in for a set until it has loaded, and must not be the ones to make the entrance.
  const isLoaded = useStyle(theme).theme !== GEMS;
  return (
    <Dialog title={view.name} class="announcement veiled" unasked={cleared !== undefined} onClose={begin}>
      <div class="parade" style={{ '--count': cast.length }}>
        {isLoaded &&
          cast.map((token, index) => (
            <span key={token} style={{ '--index': index }}>
              <PieceArt token={token} size={62} theme={theme} />
            </span>
          ))}
        <b>
          <small>Stage</small> {run.stage + 1}
        </b>
      </div>
      <ol class="pips" aria-hidden="true">
        {STAGES.map((_, index) => (
          <li key={index} class={index < run.stage ? 'done' : index === run.stage ? 'here' : ''} />
        ))}
      </ol>
      {cleared !== undefined && (
        <p class="cleared">
          Stage {run.stage} clear! <Stars count={cleared} />
        </p>
      )}
      <p>{view.intro}</p>
      <div class="terms">
        <Goals view={view} />
        <b>
          {view.movesLeft} {plural(view.movesLeft ?? 0, 'move')}
          {view.movesMade > 0 && ' left'}
        </b>
        <Hearts count={run.hearts} />
      </div>
      <Button kind="primary" onClick={begin}>
        Go!
      </Button>
      {cleared === undefined && <EarlierGames slot={slot} />}
      {cleared === undefined && (run.stage > 0 || run.hearts < HEARTS) && (
        <Button kind="quiet" onClick={() => startAfresh(slot)}>
          Start a new run
        </Button>
      )}
    </Dialog>
  );
}
