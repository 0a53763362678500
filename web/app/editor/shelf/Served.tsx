import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { go } from '../../router.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Loading, messageOf, Problem } from '../../ui/Screen.tsx';
import { useAsync } from '../../ui/useAsync.ts';
import { complain } from '../Desk.ts';
import { Typed } from '../forms/Typed.tsx';
import { fileNameFor } from '../opening.ts';
import { applyEdit } from '../studio.ts';
import { NEW_LEVEL } from './drafts.ts';
import { FileBench } from './FileBench.tsx';
import { addressOf, type Listing, listFolder, saveFile, unsavedRecord } from './folder.ts';
import { Shelf } from './Shelf.tsx';

function FolderShelf({ listing }: { listing: Listing }): JSX.Element {
  const [adding, setAdding] = useState<{ name: string; text?: string }>();
  const levels = useMemo(
    () =>
      listing.levels.map(({ file, text }) => {
        const unsaved = unsavedRecord(listing.path, file).get();
        return { address: addressOf(file), file, text: unsaved?.text ?? text, isUnsaved: Boolean(unsaved) };
      }),
    [listing],
  );
  const name = adding?.name.replace(/\.toml$/i, '') ?? '';
  const file = fileNameFor(name);
  const create = async (event: Event): Promise<void> => {
    event.preventDefault();
    const text =
      adding?.text ?? applyEdit(NEW_LEVEL, JSON.stringify({ type: 'set', key: 'name', value: name }));
    try {
      if (await saveFile(file, { text, base: null })) complain(`The folder has a ${file} already`);
      else go(addressOf(file));
    } catch (error) {
      complain(error);
    }
  };
  return (
    <Shelf
      title={listing.path.split(/[\\/]/).at(-1) || 'Levels'}
      levels={levels}
      onNew={() => setAdding({ name: '' })}
      onOpen={(text, from) => setAdding({ name: from, text })}
    >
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
    </Shelf>
  );
}

/** What `tilefall edit PATH` serves: its folder, or one file of it. */
export function Served({ file }: { file: string | null }): JSX.Element {
  const { value: listing, error } = useAsync(listFolder, [file]);
  if (error) return <Problem title="No folder here" message={messageOf(error)} />;
  if (!listing) return <Loading />;
  const shown = listing.only ?? file;
  return shown ? <FileBench key={shown} listing={listing} file={shown} /> : <FolderShelf listing={listing} />;
}
