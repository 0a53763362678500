import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import type { ToolState } from '../board/ToolState.ts';
import type { DraftHistory } from '../DraftHistory.ts';
import { readyMade } from '../studio.ts';
import { Card } from './Card.tsx';

interface Props {
  draft: DraftHistory;
  toolState: ToolState;
  /** Asks for the form of the new piece. */
  onInvent: (piece: number) => void;
  onClose: () => void;
}

/** The ready-made pieces. The one that is chosen is declared in the level, and is then in hand. */
export function ShelfDialog({ draft, toolState, onInvent, onClose }: Props): JSX.Element {
  const offers = useMemo(readyMade, []);
  const names = (): string[] => draft.sheet?.own_pieces.map(({ name }) => name.value.toLowerCase()) ?? [];
  const choose = (name: string): void => {
    if (!draft.edit({ type: 'declare', name })) return;
    toolState.choosePiece(draft, names().indexOf(name));
    onClose();
  };
  const invent = (): void => {
    if (!draft.edit({ type: 'invent' })) return;
    const piece = names().length - 1;
    toolState.choosePiece(draft, piece);
    onInvent(piece);
  };
  return (
    <Dialog title="Add a piece" class="shelf" onClose={onClose}>
      <div class="invent">
        <p class="note">Take one of these and change it as you like, or start from nothing.</p>
        <Button class="on" icon="pencil" onClick={invent}>
          Invent one
        </Button>
      </div>
      {[...new Set(offers.map(({ group }) => group))].map((heading) => (
        <section key={heading} class="piece-cards">
          <h3>{heading}</h3>
          {offers
            .filter(({ group }) => group === heading)
            .map(({ view }) => (
              <Card key={view.name} name={view.name} view={view} onClick={() => choose(view.name)} />
            ))}
        </section>
      ))}
    </Dialog>
  );
}
