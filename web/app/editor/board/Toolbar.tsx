import type { JSX } from 'preact';
import { Button } from '../../ui/Button.tsx';
import type { IconName } from '../../ui/Icon.tsx';
import type { Desk } from '../Desk.ts';
import { useWatched } from '../watched.ts';
import type { Hand } from './Hand.ts';
import type { Sandbox } from './Sandbox.tsx';

/** A button of the toolbar, and the key that presses it. */
export interface Command {
  name: string;
  icon: IconName;
  key?: string;
  hint: string;
  isOn?: boolean;
  isOff?: boolean;
  run: () => void;
}

export function drawingCommands(desk: Desk, hand: Hand, enterSandbox: () => void): Command[] {
  const action = (name: Hand['action']): Pick<Command, 'isOn' | 'run'> => ({
    isOn: hand.action === name,
    run: () => hand.set({ action: hand.action === name ? 'paint' : name }),
  });
  return [
    { name: 'Paint', icon: 'pencil', key: 'b', hint: 'Click or drag to paint', ...action('paint') },
    { name: 'Erase', icon: 'eraser', key: 'e', hint: 'Erase; so does the right button', ...action('erase') },
    {
      name: 'Fill',
      icon: 'bucket',
      key: 'f',
      hint: 'Paint all joined cells that are alike',
      ...action('fill'),
    },
    {
      name: 'Mirror',
      icon: 'mirror',
      key: 'm',
      hint: 'Paint left and right at once',
      isOn: hand.symmetric,
      run: () => hand.set({ symmetric: !hand.symmetric }),
    },
    { name: 'Undo', icon: 'undo', hint: 'Undo (Ctrl+Z)', isOff: !desk.canUndo, run: () => desk.undo() },
    { name: 'Redo', icon: 'redo', hint: 'Redo (Ctrl+Y)', isOff: !desk.canRedo, run: () => desk.redo() },
    { name: 'Sandbox', icon: 'flask', key: 's', hint: 'Turn physics on', isOn: false, run: enterSandbox },
  ];
}

export function sandboxCommands(desk: Desk, hand: Hand, sandbox: Sandbox, leave: () => void): Command[] {
  const { isPaused, refill } = sandbox;
  const keep = (): void => {
    desk.edit(sandbox.keeping);
    leave();
  };
  const refilling: Command = {
    name: 'Refill',
    icon: 'drop',
    hint: 'Let random tiles fill the gaps',
    isOn: refill,
    run: () => sandbox.reset(!refill),
  };
  return [
    ...drawingCommands(desk, hand, leave).filter(({ name }) => name === 'Erase'),
    {
      name: 'Pause',
      icon: 'pause',
      key: 'k',
      hint: 'Hold pieces in the air',
      isOn: isPaused,
      run: () => sandbox.pause(!isPaused),
    },
    { name: 'Step', icon: 'stepOn', key: 'n', hint: 'Go on by one fall or phase', run: () => sandbox.step() },
    {
      name: 'Reset',
      icon: 'turnLeft',
      key: 'r',
      hint: 'Start again from the draft',
      run: () => sandbox.reset(),
    },
    ...(desk.sheet?.refills ? [refilling] : []),
    { name: 'Keep', icon: 'check', hint: 'Make this the level’s board', run: keep },
    { name: 'Sandbox', icon: 'flask', key: 's', hint: 'Back to the draft as it was', isOn: true, run: leave },
  ];
}

export function Toolbar({ commands, hand }: { commands: () => Command[]; hand: Hand }): JSX.Element {
  useWatched(hand);
  return (
    <div class="toolbar">
      {commands().map(({ name, icon, key, hint, isOn, isOff, run }) => (
        <Button
          key={name}
          kind="tool"
          icon={icon}
          title={key ? `${hint} (${key.toUpperCase()})` : hint}
          aria-keyshortcuts={key}
          aria-pressed={isOn}
          aria-disabled={isOff}
          onClick={run}
        >
          {name}
        </Button>
      ))}
    </div>
  );
}
