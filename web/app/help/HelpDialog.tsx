import './help.css';
import type { JSX } from 'preact';
import { Demo, STYLES } from '../home/Demo.tsx';
import { type Action, GAME_KEYS, useKeyMap } from '../settings/keymap.ts';
import { KEY_USES } from '../settings/keyUses.ts';
import { PieceArt } from '../ui/art.tsx';
import { Dialog } from '../ui/Dialog.tsx';

const RULES = {
  swap: 'Drag a tile onto its neighbour, or tap one and then the other. Three alike in a line burst.',
  slide: 'Drag a whole row or column, or tap a tile and then where it should go. Lines wrap around.',
  capsule: 'Drag to steer, tap to turn, flick down to drop. Four alike in a line burst. Clear every virus.',
};
/** Each with the match that makes it. A game has stripes and wrapped tiles, or flames and stars. */
const SPECIALS = [
  ['r-', 'Stripe', 'four in a line', 'Clears its row or column'],
  ['b&', 'Wrapped', 'an L or a T', 'Bursts twice'],
  ['o@', 'Flame', 'four in a line, or a group of five', 'Bursts all around it'],
  ['g+', 'Star', 'an L or a T', 'Clears its row and column'],
  ['*', 'Prism', 'five in a line', 'Swap it to clear a colour'],
  ['p%', 'Nova', 'six in a line, or five by a slide', 'Clears three rows and columns'],
] as const;
const PIECES = [
  ['#2', 'Crate', 'match beside it, once a layer'],
  ['y!', 'Lock', 'match its tile to free it'],
  ['s', 'Stone', 'falls; match beside it'],
  ['m', 'Moss', 'spreads unless you cut it back'],
  ['$', 'Cargo', 'bring it down to an exit'],
] as const;
const KEYS = [
  ['Arrows', 'Move the cursor, or steer'],
  ['Enter', 'Pick a tile up; arrows then move it'],
  ['Space', 'Drop the capsule'],
  ['Home, End', 'Go to the ends of the row'],
];

export default function HelpDialog({ onClose }: { onClose: () => void }): JSX.Element {
  const keys = useKeyMap();
  const letters = (Object.keys(GAME_KEYS) as Action[])
    .filter((action) => keys[action])
    .map((action) => [keys[action].toUpperCase(), KEY_USES[action]]);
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
          <h3>Specials</h3>
          <p>
            A bigger match leaves a special: stripes and wrapped tiles in Zen, and flames and stars in Gems,
            Blitz and Slide. Other levels have one pair or the other.
          </p>
          {SPECIALS.map(([token, name, match, use]) => (
            <p key={token} class="piece">
              <PieceArt token={token} size={40} />
              <span>
                <b>{name}:</b> match {match}. {use}.
              </span>
            </p>
          ))}
        </section>
        <section>
          <h3>Pieces</h3>
          {PIECES.map(([token, name, use]) => (
            <p key={token} class="piece">
              <PieceArt token={token} size={40} />
              <span>
                <b>{name}:</b> {use}
              </span>
            </p>
          ))}
        </section>
        <section>
          <h3>Keys</h3>
          <dl>
            {[...KEYS, ...letters].map(([key, use]) => (
              <div key={key}>
                <dt>{key}</dt>
                <dd>{use}</dd>
              </div>
            ))}
          </dl>
        </section>
      </div>
      <p class="note">
        Emoji art: Fluent Emoji by Microsoft (MIT). Lettering: Fredoka (SIL Open Font License).{' '}
        <a href="./licences.txt" target="_blank" rel="noopener">
          Licences
        </a>
        , and{' '}
        <a href="./notices.txt" target="_blank" rel="noopener">
          those of the Rust crates
        </a>
        .
      </p>
    </Dialog>
  );
}
