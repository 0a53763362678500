import './pieces.css';
import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import type { PieceView } from '../../engine.ts';
import { PieceArt } from '../../ui/art.tsx';

/** One of a piece, which needs no level around it. */
export function Portrait({ view, size }: { view: PieceView; size: number }): JSX.Element {
  return (
    <span class="portrait">
      {view.on === 'cover' && <PieceArt token="r" size={size} />}
      <PieceArt token={view.example} size={size} pieces={[view]} />
    </span>
  );
}

interface Props {
  name: string;
  /** A piece whose declaration cannot be read has none. */
  view: PieceView | null;
  onClick: () => void;
}

/** A button with a piece's picture, its name and what it does. */
export function Card({ name, view, onClick }: Props): JSX.Element {
  const about = useId();
  return (
    <button type="button" class="piece-card" aria-label={name} aria-describedby={about} onClick={onClick}>
      {view && <Portrait view={view} size={44} />}
      <b>{name}</b>
      <small id={about}>{view?.about ?? 'Its declaration has a fault.'}</small>
    </button>
  );
}
