import type { JSX } from 'preact';
import { copy, download } from '../files.ts';
import { LONGEST_LINK, linkTo } from '../links.ts';
import { type Action, EDITOR_KEYS, keyMapOf } from '../settings/keymap.ts';
import { KEY_USES } from '../settings/keyUses.ts';
import { currentSettings } from '../settings/settings.ts';
import { Button, FileButton } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { useAsync } from '../ui/useAsync.ts';
import type { DraftHistory } from './DraftHistory.ts';
import { type Open, openFile } from './opening.ts';

/** Chat programs and mail begin to cut links at about this length. */
const LONG_LINK = 2000;

const FIXED_KEYS = [
  ['Arrows, Enter', 'Move on the board, paint'],
  ['Shift+arrows', 'Paint as you move'],
  ['Delete, right button', 'Erase'],
  ['Ctrl+Z, Ctrl+Y', 'Undo, redo'],
  ['Ctrl+S', 'Save'],
];

function keyList(): string[][] {
  const settings = currentSettings();
  const keys = keyMapOf(settings);
  const letters = (Object.keys(EDITOR_KEYS) as Action[])
    .filter((action) => keys[action])
    .map((action) => [keys[action].toUpperCase(), KEY_USES[action]]);
  return [...FIXED_KEYS, ...(settings.letterKeys ? [['1 to 0', 'Choose a piece']] : []), ...letters];
}

interface Props {
  draft: DraftHistory;
  onClose: () => void;
}

export function ShareDialog({ draft, fileName, onClose }: Props & { fileName: string }): JSX.Element {
  const isValid = draft.outline.faults.length === 0;
  const { value: link = '' } = useAsync(
    () => linkTo(isValid ? 'level' : 'edit/link', draft.text),
    [draft.text],
  );
  const file = (
    <Button icon="drop" onClick={() => download(fileName, draft.text, 'application/toml')}>
      Download the file
    </Button>
  );
  if (link.length > LONGEST_LINK) {
    return (
      <Dialog title="Share" onClose={onClose}>
        <p>This level is too large for a link.</p>
        {file}
      </Dialog>
    );
  }
  return (
    <Dialog title="Share" onClose={onClose}>
      <label class="entry">
        <span>
          {isValid ? 'A link that plays the level' : 'It has faults, so this link opens it in the editor'}
        </span>
        <input type="text" readOnly value={link} onFocus={(event) => event.currentTarget.select()} />
      </label>
      <p class="note">
        The whole level is in the link, so nothing is uploaded.
        {link.length > LONG_LINK && ' It is long, and some programs will cut it: the file is safer.'}
        {/^(localhost|127\.)/.test(location.hostname) &&
          ' This address is your own computer’s: for other people, put the part from # on after that of a hosted game.'}
      </p>
      <Button kind="primary" icon="link" onClick={() => copy(link, 'Link')}>
        Copy link
      </Button>
      {file}
    </Dialog>
  );
}

export function MoreDialog({
  draft,
  onOpen,
  onDiscard,
  onClose,
}: Props & { onOpen: Open; onDiscard?: () => void }): JSX.Element {
  const mirror = (axis: 'across' | 'down', label: string): JSX.Element => (
    <Button
      icon="mirror"
      onClick={() => {
        draft.edit({ type: 'mirror', axis });
        onClose();
      }}
    >
      {label}
    </Button>
  );
  return (
    <Dialog title="More" onClose={onClose}>
      {mirror('across', 'Mirror left onto right')}
      {mirror('down', 'Mirror top onto bottom')}
      <FileButton onFile={(file) => openFile(file, onOpen).then(onClose)}>Open a file</FileButton>
      <p class="note">Or drop or paste a level, a spreadsheet’s cells or a JSON mask anywhere.</p>
      {onDiscard && (
        <Button
          icon="undo"
          onClick={() => {
            onDiscard();
            onClose();
          }}
        >
          Discard unsaved edits
        </Button>
      )}
      <dl class="keys">
        {keyList().flatMap(([keys, use]) => [
          <dt key={keys}>{keys}</dt>,
          <dd key={`${keys} does`}>{use}</dd>,
        ])}
      </dl>
    </Dialog>
  );
}
