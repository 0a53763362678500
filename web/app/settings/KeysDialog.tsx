import type { JSX } from 'preact';
import { keyName } from '../../board/index.ts';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { type Action, bindKey, EDITOR_KEYS, GAME_KEYS, useKeyMap } from './keymap.ts';
import { KEY_USES } from './keyUses.ts';
import { changeSettings } from './settings.ts';

const GROUPS = [
  ['In a game', GAME_KEYS],
  ['In the editor', EDITOR_KEYS],
] as const;

function Binding({ action, bound }: { action: Action; bound: string }): JSX.Element {
  const press = (event: KeyboardEvent): void => {
    const key = keyName(event);
    const turnsOff = key === 'backspace' || key === 'delete';
    if (event.ctrlKey || event.metaKey || event.altKey || !(turnsOff || /^\S$/u.test(key))) return;
    event.preventDefault();
    bindKey(action, turnsOff ? '' : key);
  };
  // Speech and on-screen keyboards type without pressing keys.
  const type = (input: HTMLInputElement): void => {
    const key = [...input.value.trim().toLowerCase()].at(-1) ?? '';
    input.value = key.toUpperCase();
    bindKey(action, key);
  };
  return (
    <label class="field binding">
      <span>{KEY_USES[action]}</span>
      <input
        type="text"
        value={bound.toUpperCase()}
        placeholder="Off"
        autocomplete="off"
        onKeyDown={press}
        onInput={(event) => type(event.currentTarget)}
      />
    </label>
  );
}

export function KeysDialog({ onClose }: { onClose: () => void }): JSX.Element {
  const keys = useKeyMap();
  return (
    <Dialog title="Keys" class="wide" onClose={onClose}>
      <p class="note">Choose a box and press its new key, or Backspace to turn it off.</p>
      <div class="sections">
        {GROUPS.map(([title, group]) => (
          <section key={title}>
            <h3>{title}</h3>
            {(Object.keys(group) as Action[]).map((action) => (
              <Binding key={action} action={action} bound={keys[action]} />
            ))}
          </section>
        ))}
      </div>
      <Button onClick={() => changeSettings({ keys: {} })}>Restore the usual keys</Button>
    </Dialog>
  );
}
