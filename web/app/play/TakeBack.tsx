// The ways back to a game that a new one has replaced.
import type { JSX } from 'preact';
import { go } from '../router.ts';
import { Button } from '../ui/Button.tsx';
import { Digits } from '../ui/Digits.tsx';
import { notify } from '../ui/notices.tsx';
import type { SaveSlot } from './SaveSlot.ts';
import { type Save, toContinue, withEarlier, withPrevious } from './saves.ts';

let offer: { slot: SaveSlot; withdraw: () => void } | undefined;

/** It works on the record, so that it can be done from any screen. The two games change places. */
function takeBack({ record }: Pick<SaveSlot, 'record'>, id: string): void {
  const games = withEarlier(record.get());
  const wanted = games.slice(1).find((game) => game.id === id);
  if (wanted) record.set(withPrevious(wanted, games));
}

/** Over another game, an offer to take one back would seem to be about that. */
export function withdrawOfferUnlessFor({ record }: SaveSlot): void {
  if (offer?.slot.record.key !== record.key) offer?.withdraw();
}

/** Deals a new game or run, and offers the old one back if there was anything in it. */
export function startAfresh<Run>(slot: SaveSlot<Run>, run?: Run): void {
  const { id } = slot.save;
  slot.start(run);
  const { previous, address } = slot.save;
  if (previous?.id !== id) return;
  const undo = (): void => {
    takeBack(slot, id);
    if (slot.isSaved && location.hash !== address) go(address);
  };
  offer = { slot, withdraw: notify('New game.', { label: 'Take back', run: undo }) };
}

interface Props {
  slot: Pick<SaveSlot, 'record' | 'keep'>;
  onTaken?: () => void;
}

/** A button for each earlier game that there is to go back to. */
export function EarlierGames({ slot, onTaken }: Props): JSX.Element {
  const button = (game: Save): JSX.Element => {
    const { title, score } = toContinue(game) ?? game;
    const take = (): void => {
      slot.keep({ isSettled: true });
      takeBack(slot, game.id);
      onTaken?.();
    };
    return (
      <Button key={game.id} class="described" onClick={take}>
        Earlier game{' '}
        <small>
          {title || 'Score'}
          {score > 0 && ' · '}
          {score > 0 && <Digits value={score} />}
        </small>
      </Button>
    );
  };
  return <>{withEarlier(slot.record.get()?.previous).map(button)}</>;
}
