import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { type Action, useKeyMap, withKey } from '../settings/keymap.ts';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import type { IconName } from '../ui/Icon.tsx';
import { useShortcuts } from '../ui/shortcuts.ts';
import type { BotName } from './bots.ts';
import type { Game } from './Game.ts';

const BOTS: [BotName, string, string][] = [
  ['expert', 'Expert', 'Plans ahead'],
  ['greedy', 'Greedy', 'Takes the best it can get right now'],
  ['casual', 'Casual', 'Plays what catches the eye'],
  ['random', 'Random', 'Plays any move at all'],
];

interface Tool {
  name: string;
  /** Its name for a screen reader, which starts with or contains the short one. */
  label?: string;
  icon: IconName;
  action: Action;
  run: () => void;
  off?: boolean;
  pressed?: boolean;
}

function BotChooser({ choose }: { choose: (bot?: BotName) => void }): JSX.Element {
  return (
    <Dialog title="Watch a bot" onClose={() => choose()}>
      <div class="stack">
        {BOTS.map(([bot, name, note]) => (
          <Button
            key={bot}
            kind={bot === 'expert' ? 'primary' : 'plain'}
            class="described"
            onClick={() => choose(bot)}
          >
            {name} <small>{note}</small>
          </Button>
        ))}
      </div>
      <p class="note">Take over at any time. A game that a bot has played in sets no record.</p>
    </Dialog>
  );
}

interface Props {
  game: Game;
  restart?: () => void;
  /** The game is held while a bot is being chosen. */
  onChoosing: (choosing: boolean) => void;
}

export function Tools({ game, restart, onChoosing }: Props): JSX.Element {
  const [choosing, setChoosing] = useState(false);
  useLayoutEffect(() => onChoosing(choosing), [choosing]);
  const keys = useKeyMap();
  const { view, aids, hints } = game;
  const bot = game.bot.name;
  const off = view.status !== 'playing';
  const offered: (Tool | false | undefined)[] = [
    aids.undo !== false && {
      name: 'Undo',
      icon: 'undo',
      action: 'undo',
      off: !view.canUndo,
      run: () => game.undo(),
    },
    aids.hint !== false && {
      name: 'Hint',
      icon: 'hint',
      action: 'hint',
      off: off || !!bot,
      run: () => hints.hint(),
    },
    aids.hint !== false &&
      view.mode !== 'capsule' && {
        name: 'Moves',
        label: 'Show all moves',
        icon: 'eye',
        action: 'moves',
        off,
        pressed: hints.showsMoves,
        run: () => hints.toggleMoves(),
      },
    aids.bot !== false && {
      name: bot ? 'Stop' : 'Bot',
      label: bot ? 'Stop the bot' : 'Watch a bot',
      icon: bot ? 'stop' : 'bot',
      action: 'bot',
      off,
      run: () => (bot ? game.handTo(undefined) : setChoosing(true)),
    },
    restart && { name: 'New', label: 'New game', icon: 'turnRight', action: 'newGame', run: restart },
  ];
  const tools = offered.filter((tool) => !!tool);
  const pause = off ? undefined : () => game.pace.pause(true);
  useShortcuts(() => ({
    ...Object.fromEntries(tools.filter((tool) => !tool.off).map(({ action, run }) => [action, run])),
    pause,
    // Escape first puts down a tile that is held.
    escape: game.view.selected ? undefined : pause,
  }));
  const choose = (chosen?: BotName): void => {
    setChoosing(false);
    game.handTo(chosen);
  };
  return (
    <div class="tools">
      {tools.map(({ name, label = name, icon, action, run, off, pressed }) => (
        <Button
          key={action}
          kind="tool"
          class={name === 'Stop' ? 'on' : ''}
          icon={icon}
          aria-label={label}
          title={withKey(label, keys[action])}
          aria-keyshortcuts={keys[action] || undefined}
          aria-pressed={pressed}
          aria-disabled={off}
          onClick={() => off || run()}
        >
          <span>{name}</span>
        </Button>
      ))}
      {choosing && <BotChooser choose={choose} />}
    </div>
  );
}
