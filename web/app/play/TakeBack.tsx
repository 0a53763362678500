// The ways back to a game that a new one has replaced.
import type { JSX } from 'preact';
import { go } from '../router.ts';
import { Button } from '../ui/Button.tsx';
import { Digits } from '../ui/Digits.tsx';
import { notify } from '../ui/notices.tsx';
import type { SaveSlot } from './SaveSlot.ts';
import { toContinue, withPrevious } from './saves.ts';

/** It works on the record, so that it can be done from any screen. The two games change places. */
function takeBack({ record }: SaveSlot, id: string): void {
  const save = record.get();
  if (save?.previous?.id === id) record.set(withPrevious(save.previous, [save]));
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
  notify('New game.', { label: 'Take back', run: undo });
}

/** A button for as long as there is an earlier game to go back to. */
export function EarlierGame({ slot, onTaken }: { slot: SaveSlot; onTaken?: () => void }): JSX.Element | null {
  const { previous } = slot.save;
  const offer = toContinue(previous);
  if (!previous || !offer) return null;
  const take = (): void => {
    slot.keep({ isSettled: true });
    takeBack(slot, previous.id);
    onTaken?.();
  };
  return (
    <Button class="described" onClick={take}>
      Earlier game{' '}
      <small>
        {offer.title || 'Score'} · <Digits value={offer.score} />
      </small>
    </Button>
  );
}
