import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import type { IconName } from '../ui/Icon.tsx';
import type { BotName } from './bots.ts';
import type { Game } from './Game.ts';
import type { Setup } from './setup.ts';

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
  shortcut: string;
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

function useShortcuts(game: Game, tools: Tool[]): void {
  useLayoutEffect(() => {
    const press = (event: KeyboardEvent): void => {
      const isTaken =
        event.ctrlKey || event.metaKey || event.altKey || event.repeat || event.defaultPrevented;
      if (isTaken || document.querySelector('dialog[open]')) return;
      const key = event.key.toLowerCase();
      const tool = tools.find(({ shortcut, off }) => shortcut === key && !off);
      const pauses = (key === 'p' || key === 'escape') && game.view.status === 'playing';
      if (tool || pauses) event.preventDefault();
      if (pauses) game.pause(true);
      tool?.run();
    };
    document.addEventListener('keydown', press);
    return () => document.removeEventListener('keydown', press);
  });
}

interface Props {
  game: Game;
  aids: Setup['aids'];
  restart?: () => void;
  /** The game is held while a bot is being chosen. */
  onChoosing: (choosing: boolean) => void;
}

export function Tools({ game, aids = {}, restart, onChoosing }: Props): JSX.Element {
  const [choosing, setChoosing] = useState(false);
  useLayoutEffect(() => onChoosing(choosing), [choosing]);
  const { view, bot } = game;
  const off = view.status !== 'playing';
  const offered: (Tool | false | undefined)[] = [
    aids.undo !== false && {
      name: 'Undo',
      icon: 'undo',
      shortcut: 'u',
      off: !view.canUndo,
      run: () => game.undo(),
    },
    aids.hint !== false && {
      name: 'Hint',
      icon: 'hint',
      shortcut: 'h',
      off: off || !!bot,
      run: () => game.hint(),
    },
    aids.hint !== false &&
      view.mode !== 'capsule' && {
        name: 'Moves',
        label: 'Show all moves',
        icon: 'eye',
        shortcut: 'm',
        off,
        pressed: game.showsMoves,
        run: () => game.toggleMoves(),
      },
    aids.bot !== false && {
      name: bot ? 'Stop' : 'Bot',
      label: bot ? 'Stop the bot' : 'Watch a bot',
      icon: bot ? 'stop' : 'bot',
      shortcut: 'b',
      off,
      run: () => (bot ? game.watchBot(undefined) : setChoosing(true)),
    },
    restart && { name: 'New', label: 'New game', icon: 'turnRight', shortcut: 'n', run: restart },
  ];
  const tools = offered.filter((tool) => !!tool);
  useShortcuts(game, tools);
  const choose = (chosen?: BotName): void => {
    setChoosing(false);
    game.watchBot(chosen);
  };
  return (
    <div class="tools">
      {tools.map(({ name, label = name, icon, shortcut, run, off, pressed }) => (
        <Button
          key={shortcut}
          kind="tool"
          class={name === 'Stop' ? 'on' : ''}
          icon={icon}
          aria-label={label}
          title={`${label} (${shortcut.toUpperCase()})`}
          aria-keyshortcuts={shortcut}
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
