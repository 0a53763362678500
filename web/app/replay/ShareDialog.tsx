import type { JSX } from 'preact';
import { copy, download } from '../files.ts';
import { LONGEST_LINK, linkTo } from '../links.ts';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { Icon } from '../ui/Icon.tsx';
import { useAsync } from '../ui/useAsync.ts';

interface Props {
  /** The replay, in JSON. */
  replay: string;
  onClose: () => void;
}

export default function ShareDialog({ replay, onClose }: Props): JSX.Element | null {
  const { value: link } = useAsync(() => linkTo('replay', replay), [replay]);
  if (!link) return null;
  const fits = link.length <= LONGEST_LINK;
  return (
    <Dialog title="Replay" onClose={onClose}>
      <p class="note">
        {fits
          ? 'The link holds the whole game. Nothing is sent anywhere.'
          : 'This game is too long for a link.'}
      </p>
      <div class="stack">
        {fits && (
          <input
            type="text"
            aria-label="Link"
            readOnly
            value={link}
            onFocus={(event) => event.currentTarget.select()}
          />
        )}
        <div class="row">
          {fits && (
            <Button icon="link" onClick={() => copy(link, 'Link')}>
              Copy link
            </Button>
          )}
          <Button icon="drop" onClick={() => download('tilefall-replay.json', replay)}>
            Save file
          </Button>
        </div>
        {fits && !location.hash.startsWith('#/replay') && (
          <a class="button primary" href={link}>
            <Icon name="play" />
            Watch
          </a>
        )}
      </div>
    </Dialog>
  );
}
