import type { JSX } from 'preact';
import { keyName } from '../../board/index.ts';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { notify } from '../ui/notices.tsx';
import { type Action, bindKey, EDITOR_KEYS, GAME_KEYS, useKeyMap } from './keymap.ts';
import { KEY_USES } from './keyUses.ts';
import { changeSettings } from './settings.ts';

const GROUPS = [
  ['In a game', GAME_KEYS],
  ['In the editor', EDITOR_KEYS],
] as const;

function rebind(action: Action, key: string): void {
  if (action in EDITOR_KEYS && /^\d$/.test(key))
    return void notify('In the editor, the digits choose pieces.');
  const rival = bindKey(action, key);
  if (rival) notify(`“${KEY_USES[rival]}” had that key, so the two have changed places.`);
}

function Binding({ action, bound }: { action: Action; bound: string }): JSX.Element {
  const press = (event: KeyboardEvent): void => {
    const key = keyName(event);
    const turnsOff = key === 'backspace' || key === 'delete';
    if (event.ctrlKey || event.metaKey || event.altKey || !(turnsOff || /^\S$/u.test(key))) return;
    event.preventDefault();
    rebind(action, turnsOff ? '' : key);
  };
  // Speech and on-screen keyboards type without pressing keys.
  const type = (input: HTMLInputElement): void => {
    const key = [...input.value.trim().toLowerCase()].at(-1) ?? '';
    input.value = bound.toUpperCase();
    rebind(action, key);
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
