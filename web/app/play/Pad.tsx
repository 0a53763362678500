import type { JSX } from 'preact';
import { capturePointer } from '../../board/index.ts';
import type { Key } from '../engine.ts';
import { Button } from '../ui/Button.tsx';
import type { IconName } from '../ui/Icon.tsx';
import type { Game } from './Game.ts';

type PadKey = [Key, IconName, string];

const STEERING: PadKey[] = [
  ['left', 'back', 'Left'],
  ['down', 'down', 'Down'],
  ['right', 'next', 'Right'],
];
const ACTIONS: PadKey[] = [
  ['turnLeft', 'turnLeft', 'Turn left'],
  ['turnRight', 'turnRight', 'Turn right'],
  ['drop', 'drop', 'Drop'],
];

/** On-screen buttons for the capsule, one group for each thumb. They can be held, as keys can. */
export function Pad({ game }: { game: Pick<Game, 'key'> }): JSX.Element {
  const button = ([key, icon, label]: PadKey): JSX.Element => (
    <Button
      key={key}
      icon={icon}
      label={label}
      onPointerDown={(event) => {
        capturePointer(event.currentTarget, event);
        game.key(key, true);
      }}
      onPointerUp={() => game.key(key, false)}
      onPointerCancel={() => game.key(key, false)}
      onLostPointerCapture={() => game.key(key, false)}
      onContextMenu={(event) => event.preventDefault()}
      onClick={(event) => {
        // A click with no count came from a keyboard or a screen reader, and no pointer went down for it.
        if (event.detail === 0) for (const down of [true, false]) game.key(key, down);
      }}
    />
  );
  return (
    <>
      <div class="pad steering">{STEERING.map(button)}</div>
      <div class="pad actions">{ACTIONS.map(button)}</div>
    </>
  );
}
