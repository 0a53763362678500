import './help.css';
import type { JSX } from 'preact';
import type { View } from '../engine.ts';
import { Demo, STYLES } from '../games/Demo.tsx';
import { type Action, GAME_KEYS, useKeyMap } from '../settings/keymap.ts';
import { KEY_USES } from '../settings/keyUses.ts';
import { GoalArt, PieceArt } from '../ui/art.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { AboutPiece, builtInPieces, Entry, LevelPieces } from './pieces.tsx';

const RULES = {
  swap: 'Drag a tile onto its neighbour, or tap one and then the other. Three alike in a line burst.',
  slide: 'Drag a whole row or column, or tap a tile and then where it should go. Lines wrap around.',
  capsule: 'Drag to steer, tap to turn, flick down to drop. Four alike in a line burst. Clear every virus.',
  tap: 'Tap a group of two or more alike. A badge on a big group shows what it will leave.',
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
const POWER_UPS = [
  ['*-', 'Rocket', 'four in a line, or tap a group of five', 'Clears its row or column'],
  ['*@', 'Bomb', 'an L or a T, or tap a group of seven', 'Bursts five cells across'],
  ['*^', 'Dart', 'a square of four', 'Hits the cells beside it, then flies to something that you need'],
  ['*', 'Prism', 'five in a line, or tap a group of nine', 'Clears a colour'],
] as const;
const PAIRS = [
  ['*- *|', 'Two rockets', 'A row and a column.'],
  ['*- *@', 'Rocket and bomb', 'Three rows and three columns.'],
  ['*@ *@', 'Two bombs', 'Nine cells across.'],
  ['*^ *^', 'Two darts', 'Three darts fly.'],
  ['*^ *@', 'Dart and another', 'The dart carries it to its target.'],
  ['* *-', 'Prism and another', 'Every tile of one colour becomes that power-up.'],
] as const;
const KEYS = [
  ['Arrows', 'Move the cursor, or steer'],
  ['Enter', 'Pick a tile up, for arrows to move, or tap a group. Twice, set off a power-up'],
  ['Space', 'Drop the capsule'],
  ['Home, End', 'Go to the ends of the row'],
];

interface Props {
  /** The game that is being played, if any. */
  view?: View;
  onClose: () => void;
}

function madeBy([token, name, match, use]: readonly [string, string, string, string]): JSX.Element {
  return (
    <Entry key={token} name={name} art={<PieceArt token={token} size={40} />}>
      match {match}. {use}.
    </Entry>
  );
}

function Pair({ tokens }: { tokens: string }): JSX.Element {
  const [first = '', second = ''] = tokens.split(' ');
  return (
    <i class="pair">
      <PieceArt token={first} size={29} />
      <PieceArt token={second} size={29} />
    </i>
  );
}

export default function HelpDialog({ view, onClose }: Props): JSX.Element {
  const keys = useKeyMap();
  const letters = (Object.keys(GAME_KEYS) as Action[])
    .filter((action) => keys[action])
    .map((action) => [keys[action].toUpperCase(), KEY_USES[action]]);
  return (
    <Dialog title="How to play" class="wide help" onClose={onClose}>
      <div class="sections">
        {view && <LevelPieces view={view} />}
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
            Blitz and Slide. Other levels have one pair or the other, or power-ups.
          </p>
          {SPECIALS.map(madeBy)}
        </section>
        <section class="power-ups">
          <h3>Power-ups</h3>
          <p>Rockets and Tap have these instead. They have no colour: tap one, or swap it with any tile.</p>
          {POWER_UPS.map(madeBy)}
          <p>Swap two together to pair them. In Tap, tap one of two that are side by side.</p>
          {PAIRS.map(([tokens, name, use]) => (
            <Entry key={name} name={name} art={<Pair tokens={tokens} />}>
              {use}
            </Entry>
          ))}
        </section>
        <section>
          <h3>Pieces</h3>
          {builtInPieces().map((piece) => (
            <AboutPiece key={piece.name} piece={piece} />
          ))}
          <Entry name="cargo" art={<GoalArt kind="cargo" size={40} />}>
            Bring it down to an exit.
          </Entry>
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
