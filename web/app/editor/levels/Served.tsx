import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useReducer, useState } from 'preact/hooks';
import { go } from '../../router.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { notify } from '../../ui/notices.tsx';
import { Loading, messageOf, Problem } from '../../ui/Screen.tsx';
import { useAsync } from '../../ui/useAsync.ts';
import { complain } from '../DraftHistory.ts';
import { Typed } from '../forms/Typed.tsx';
import { fileNameFor } from '../opening.ts';
import { edited } from '../studio.ts';
import { allDrafts, NEW_LEVEL } from './drafts.ts';
import { FileBench } from './FileBench.tsx';
import { addressOf, type Listing, listFolder, saveFile, textIn } from './folder.ts';
import { LevelList, type ListedLevel } from './LevelList.tsx';
import { renamedFrom, type Unsaved, unsavedIn } from './unsaved.ts';

/** Each file as it was last edited, and after them any other unsaved edits: older ones, and those whose file is gone. */
function listed(listing: Listing, changed: () => void): ListedLevel[] {
  const unsaved = unsavedIn(listing);
  const entry = ({ file, text, base, record }: Unsaved, note: string): ListedLevel => ({
    address: addressOf(file, record.key),
    file,
    text,
    note,
    removal: `Discard the unsaved edits to ${file}`,
    remove(): void {
      record.clear();
      changed();
      const run = (): void => {
        record.set({ text, base });
        changed();
      };
      notify('Edits discarded.', { label: 'Undo', run });
    },
  });
  const latestFor = (file: string): Unsaved | undefined => unsaved.find((each) => each.file === file);
  const files = listing.levels.map(({ file, text }) => {
    const latest = latestFor(file);
    return latest ? entry(latest, 'unsaved') : { address: addressOf(file), file, text };
  });
  const others = unsaved.flatMap((each) => {
    if (textIn(listing, each.file) === null) return entry(each, 'unsaved, and not in the folder');
    return each === latestFor(each.file) ? [] : entry(each, 'older unsaved edits');
  });
  return [...files, ...others];
}

function FolderList({ listing }: { listing: Listing }): JSX.Element {
  const [adding, setAdding] = useState<{ name: string; text?: string }>();
  const [changes, changed] = useReducer<number, void>((count) => count + 1, 0);
  const levels = useMemo(() => listed(listing, changed), [listing, changes]);
  const name = adding?.name.replace(/\.toml$/i, '') ?? '';
  const file = fileNameFor(name);
  const create = async (event: Event): Promise<void> => {
    event.preventDefault();
    const text = adding?.text ?? edited(NEW_LEVEL, { type: 'set', key: 'name', value: name }).text;
    try {
      if (await saveFile(file, { text, base: null })) complain(`The folder has a ${file} already`);
      else go(addressOf(file));
    } catch (error) {
      complain(error);
    }
  };
  return (
    <LevelList
      title={listing.path.split(/[\\/]/).at(-1) || 'Levels'}
      levels={levels}
      onNew={() => setAdding({ name: '' })}
      onOpen={(text, from) => setAdding({ name: from, text })}
    >
      {allDrafts().length > 0 && <a href="#/edit/drafts">Drafts that are kept in this browser</a>}
      {listing.problems.map((problem) => (
        <p class="faulty" key={problem}>
          {problem}
        </p>
      ))}
      {adding && (
        <Dialog title="New level" onClose={() => setAdding(undefined)}>
          <form class="stack" onSubmit={create}>
            <Typed
              label="Name"
              autofocus
              value={adding.name}
              onChange={(typed) => setAdding({ ...adding, name: typed })}
            />
            <Button class="on" type="submit">
              Create {file}
            </Button>
          </form>
        </Dialog>
      )}
    </LevelList>
  );
}

/** What `tilefall edit PATH` serves: its folder, or one file of it. */
export function Served({ file, edits }: { file: string | null; edits: string | null }): JSX.Element {
  const { value: listing, error } = useAsync(listFolder, [file]);
  const moved = useMemo(
    () => (listing && file && !edits ? renamedFrom(listing, file) : undefined),
    [listing],
  );
  useLayoutEffect(() => {
    if (!moved) return;
    notify(`${file} is now ${moved.file}.`);
    go(addressOf(moved.file, moved.record.key), { replace: true });
  }, [moved]);
  if (error) return <Problem title="No folder here" message={messageOf(error)} />;
  if (!listing || moved) return <Loading />;
  const shown = listing.only ?? file;
  return shown ? (
    <FileBench key={shown} listing={listing} file={shown} edits={edits} />
  ) : (
    <FolderList listing={listing} />
  );
}
