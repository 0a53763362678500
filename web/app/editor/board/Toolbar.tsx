import type { JSX } from 'preact';
import { type Action, useKeyMap, withKey } from '../../settings/keymap.ts';
import { Button } from '../../ui/Button.tsx';
import type { IconName } from '../../ui/Icon.tsx';
import { useWatched } from '../../ui/watched.ts';
import type { DraftHistory } from '../DraftHistory.ts';
import type { Sandbox } from './Sandbox.ts';
import type { ToolState } from './ToolState.ts';

/** A button of the toolbar, and the key that presses it. */
export interface Command {
  name: string;
  icon: IconName;
  action?: Action;
  hint: string;
  isOn?: boolean;
  isOff?: boolean;
  run: () => void;
}

export function drawingCommands(
  draft: DraftHistory,
  toolState: ToolState,
  enterSandbox: () => void,
): Command[] {
  const choice = (name: ToolState['action']): Pick<Command, 'isOn' | 'run'> => ({
    isOn: toolState.action === name,
    run: () => toolState.set({ action: toolState.action === name ? 'paint' : name }),
  });
  return [
    { name: 'Paint', icon: 'pencil', action: 'paint', hint: 'Click or drag to paint', ...choice('paint') },
    {
      name: 'Erase',
      icon: 'eraser',
      action: 'erase',
      hint: 'Erase; so does the right button',
      ...choice('erase'),
    },
    {
      name: 'Fill',
      icon: 'bucket',
      action: 'fill',
      hint: 'Paint all joined cells that are alike',
      ...choice('fill'),
    },
    {
      name: 'Mirror',
      icon: 'mirror',
      action: 'mirror',
      hint: 'Paint left and right at once',
      isOn: toolState.symmetric,
      run: () => toolState.set({ symmetric: !toolState.symmetric }),
    },
    { name: 'Undo', icon: 'undo', hint: 'Undo (Ctrl+Z)', isOff: !draft.canUndo, run: () => draft.undo() },
    { name: 'Redo', icon: 'redo', hint: 'Redo (Ctrl+Y)', isOff: !draft.canRedo, run: () => draft.redo() },
    {
      name: 'Sandbox',
      icon: 'flask',
      action: 'sandbox',
      hint: 'Turn physics on',
      isOn: false,
      run: enterSandbox,
    },
  ];
}

export function sandboxCommands(
  draft: DraftHistory,
  toolState: ToolState,
  sandbox: Sandbox,
  leave: () => void,
): Command[] {
  const { isPaused, refill } = sandbox;
  const keep = (): void => {
    draft.edit(sandbox.keeping);
    leave();
  };
  const refilling: Command = {
    name: 'Refill',
    icon: 'drop',
    hint: 'Let random tiles fill the gaps',
    isOn: refill,
    run: () => sandbox.reset(!refill),
  };
  const tapping: Command = {
    name: 'Tap',
    icon: 'play',
    hint: 'Tap a group or a power-up, as a player would',
    isOn: sandbox.isTapping,
    run: () => sandbox.setTapping(!sandbox.isTapping),
  };
  return [
    ...(sandbox.takesTaps ? [tapping] : []),
    ...drawingCommands(draft, toolState, leave).filter(({ name }) => name === 'Erase'),
    {
      name: 'Undo',
      icon: 'undo',
      hint: 'Undo in the sandbox (Ctrl+Z)',
      isOff: !sandbox.canUndo,
      run: () => sandbox.undo(),
    },
    {
      name: 'Pause',
      icon: 'pause',
      action: 'hold',
      hint: 'Hold pieces in the air',
      isOn: isPaused,
      run: () => sandbox.pause(!isPaused),
    },
    {
      name: 'Step',
      icon: 'stepOn',
      action: 'step',
      hint: 'Go on by one fall or phase',
      run: () => sandbox.step(),
    },
    {
      name: 'Reset',
      icon: 'turnLeft',
      action: 'reset',
      hint: 'Start again from the draft',
      run: () => sandbox.reset(),
    },
    ...(draft.sheet?.refills ? [refilling] : []),
    { name: 'Keep', icon: 'check', hint: 'Make this the level’s board', run: keep },
    {
      name: 'Sandbox',
      icon: 'flask',
      action: 'sandbox',
      hint: 'Back to the draft as it was',
      isOn: true,
      run: leave,
    },
  ];
}

export function Toolbar({
  commands,
  toolState,
}: {
  commands: () => Command[];
  toolState: ToolState;
}): JSX.Element {
  useWatched(toolState);
  const keys = useKeyMap();
  return (
    <div class="toolbar">
      {commands().map(({ name, icon, action, hint, isOn, isOff, run }) => (
        <Button
          key={name}
          kind="tool"
          icon={icon}
          title={withKey(hint, action && keys[action])}
          aria-keyshortcuts={(action && keys[action]) || undefined}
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
