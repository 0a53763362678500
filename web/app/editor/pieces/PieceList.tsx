import type { JSX } from 'preact';
import { Button } from '../../ui/Button.tsx';
import type { Sheet } from '../studio.ts';
import { Card } from './Card.tsx';

interface Props {
  sheet: Sheet;
  onAdd: () => void;
  onChange: (piece: number) => void;
}

/** The pieces that a level declares. Each opens its form. */
export function PieceList({ sheet, onAdd, onChange }: Props): JSX.Element {
  return (
    <div class="piece-cards">
      {sheet.own_pieces.map(({ name, view }, piece) => (
        <Card key={name.key} name={name.value} view={view} onClick={() => onChange(piece)} />
      ))}
      <Button icon="plus" onClick={onAdd}>
        Add a piece
      </Button>
    </div>
  );
}
