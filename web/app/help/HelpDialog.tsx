import './help.css';
import type { JSX } from 'preact';
import { Demo, STYLES } from '../home/Demo.tsx';
import { PieceArt } from '../ui/art.tsx';
import { Dialog } from '../ui/Dialog.tsx';

const RULES = {
  swap: 'Drag a tile onto its neighbour, or tap one and then the other. Three alike in a line burst.',
  slide: 'Drag a whole row or column, or tap a tile and then where it should go. Lines wrap around.',
  capsule: 'Drag to steer, tap to turn, flick down to drop. Four alike in a line burst. Clear every virus.',
};
const PIECES = [
  ['r-', 'Stripe', 'clears its row or column'],
  ['b&', 'Wrapped', 'bursts twice'],
  ['o@', 'Flame', 'bursts all around it'],
  ['g+', 'Star', 'clears its row and column'],
  ['p%', 'Nova', 'clears three rows and columns'],
  ['*', 'Prism', 'swap it to clear a colour'],
  ['#2', 'Crate', 'match beside it, once a layer'],
  ['y!', 'Lock', 'match its tile to free it'],
  ['s', 'Stone', 'falls; match beside it'],
  ['m', 'Moss', 'spreads unless you cut it back'],
  ['$', 'Cargo', 'bring it down to an exit'],
] as const;
const KEYS = [
  ['Arrows', 'Move the cursor, or steer'],
  ['Enter', 'Pick a tile up; arrows then move it'],
  ['Z, X', 'Turn the capsule'],
  ['Space', 'Drop the capsule'],
  ['R, C', 'Read the row or column to a screen reader'],
  ['H, M', 'Hint; show all moves'],
  ['U, N', 'Undo; new game'],
  ['B, P', 'Watch a bot; pause'],
];

export default function HelpDialog({ onClose }: { onClose: () => void }): JSX.Element {
  return (
    <Dialog title="How to play" class="wide help" onClose={onClose}>
      <div class="sections">
        {STYLES.map(({ mode, title }) => (
          <section key={mode} class="lesson">
            <Demo mode={mode} />
            <div>
              <h3>{title}</h3>
              <p>{RULES[mode]}</p>
            </div>
          </section>
        ))}
        <section>
          <h3>Keys</h3>
          <dl>
            {KEYS.map(([keys, use]) => (
              <div key={keys}>
                <dt>{keys}</dt>
                <dd>{use}</dd>
              </div>
            ))}
          </dl>
        </section>
        <section>
          <h3>Pieces</h3>
          <p>Longer matches, and matches that cross, leave special tiles.</p>
          {PIECES.map(([token, name, use]) => (
            <p key={token} class="piece">
              <PieceArt token={token} size={40} />
              <span>
                <b>{name}:</b> {use}
              </span>
            </p>
          ))}
        </section>
      </div>
      <p class="note">
        Emoji art: Fluent Emoji by Microsoft (MIT). Lettering: Fredoka (SIL Open Font License).{' '}
        <a href="./licences.txt" target="_blank" rel="noopener">
          Licences
        </a>
      </p>
    </Dialog>
  );
}
