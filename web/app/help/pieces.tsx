// Pieces, in the engine's own words.
import type { ComponentChildren, JSX } from 'preact';
import { ownPieces } from '../../board/index.ts';
import { Legend, type PieceView, type View } from '../engine.ts';
import { GoalArt, PartArt, PieceArt } from '../ui/art.tsx';

export function builtInPieces(): PieceView[] {
  const legend = new Legend('');
  const pieces = legend.pieces();
  legend.free();
  return pieces;
}

export function Entry(props: { name: string; art: JSX.Element; children: ComponentChildren }): JSX.Element {
  return (
    <p class="piece">
      {props.art}
      <span>
        <b>{props.name}:</b> {props.children}
      </span>
    </p>
  );
}

export function AboutPiece({ piece }: { piece: PieceView }): JSX.Element {
  const { name, token, example, about } = piece;
  const art = token ? (
    <GoalArt kind={name} size={40} pieces={[piece]} />
  ) : (
    <PieceArt token={example} size={40} />
  );
  return (
    <Entry name={name} art={art}>
      {about}
    </Entry>
  );
}

/** What a level has that the rest of Help does not cover. */
export function LevelPieces({ view }: { view: View }): JSX.Element | null {
  const [pieces, hasPaint] = [ownPieces(view.pieces), view.paint.length > 0];
  const parts = view.shape?.parts ?? [];
  if (pieces.length + parts.length === 0 && !hasPaint) return null;
  return (
    <section class="level-pieces">
      <h3>In this level</h3>
      {pieces.map((piece) => (
        <AboutPiece key={piece.name} piece={piece} />
      ))}
      {hasPaint && (
        <Entry name="paint" art={<GoalArt kind="paint" size={40} />}>
          A match with a painted cell in it paints all its cells. A special that goes off on paint spreads it
          too.
        </Entry>
      )}
      {parts.map(({ name, about }) => (
        <Entry key={name} name={name} art={<PartArt name={name} size={40} />}>
          {about}
        </Entry>
      ))}
    </section>
  );
}
