import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { download } from '../../files.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { notify, warn } from '../../ui/notices.tsx';
import { useWatched } from '../../ui/watched.ts';
import { complain, historyFor } from '../DraftHistory.ts';
import { Workbench } from '../Workbench.tsx';
import { NEW_LEVEL } from './drafts.ts';
import { addressOf, type Listing, listFolder, saveFile, textIn } from './folder.ts';
import { visit } from './unsaved.ts';

interface Props {
  listing: Listing;
  file: string;
  /** The key of some unsaved edits to begin with. */
  edits: string | null;
}

/** The editor on one file of the served folder. */
export function FileBench({ listing, file, edits }: Props): JSX.Element {
  const { found, keep, finish } = useMemo(() => visit(listing, file, edits), []);
  const [base, setBase] = useState(() => (found ? found.base : textIn(listing, file)));
  const draft = useMemo(() => historyFor(`${listing.path}/${file}`, found?.text ?? (base || NEW_LEVEL)), []);
  const [clash, setClash] = useState<{ text: string | null }>();
  useWatched(draft);
  const isSaved = draft.text === base;

  useLayoutEffect(() => {
    if (isSaved || (base === null && draft.text === NEW_LEVEL)) return finish();
    return keep({ text: draft.text, base });
  }, [draft.text, base]);
  useLayoutEffect(() => {
    found?.record.clear();
    if (!listing.only && textIn(listing, file) === null)
      warn(`The folder has no ${file}. Saving will make one.`);
    if (edits) history.replaceState(history.state, '', addressOf(file));
  }, []);
  const takeFromDisk = (text: string | null): void => {
    setBase(text);
    setClash(undefined);
    if (text !== null) draft.write(text);
  };
  // With nothing to lose, it follows what another program has done to the file.
  useLayoutEffect(() => {
    const life = new AbortController();
    const follow = async (): Promise<void> => {
      const text = await listFolder().then(
        (now) => textIn(now, file),
        () => base,
      );
      if (!life.signal.aborted && draft.text === base) takeFromDisk(text);
    };
    if (isSaved) addEventListener('focus', () => follow(), life);
    return () => life.abort();
  }, [isSaved, base]);

  const save = async (): Promise<void> => {
    const { text } = draft;
    try {
      const changed = await saveFile(file, { text, base });
      if (changed) setClash(changed);
      else setBase(text);
    } catch (error) {
      complain(error);
    }
  };
  const open = (text: string): void => {
    const before = draft.text;
    draft.write(text);
    notify(`Opened in place of ${file}, which changes only when you save.`, {
      label: 'Undo',
      run: () => draft.write(before),
    });
  };
  const discard = async (): Promise<void> => {
    const before = draft.text;
    takeFromDisk(
      await listFolder().then(
        (now) => textIn(now, file) ?? base,
        () => base,
      ),
    );
    notify(`Back to ${file} as it is on the disk.`, { label: 'Undo', run: () => draft.write(before) });
  };
  const isGone = clash?.text === null;
  return (
    <Workbench
      draft={draft}
      back={listing.only ? '#/' : '#/edit/folder'}
      file={{ name: file, isSaved, save, discard: isSaved || base === null ? undefined : discard }}
      onOpen={open}
    >
      {clash && (
        <Dialog title="Not saved" onClose={() => setClash(undefined)}>
          <p>
            {file} was {isGone ? 'removed from' : 'changed on'} the disk after you began, so nothing was
            written.
            {isGone && !listing.only && ' If it was renamed, reload this page to follow it with your edits.'}
            {!isGone && ' If you load it, Undo brings your version back, and you can then save that.'}
          </p>
          <Button kind="primary" onClick={() => takeFromDisk(clash.text)}>
            {isGone ? 'Treat it as a new file' : 'Load the disk’s version'}
          </Button>
          <Button icon="drop" onClick={() => download(file, draft.text, 'application/toml')}>
            Download mine
          </Button>
        </Dialog>
      )}
    </Workbench>
  );
}
