import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { download } from '../../files.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { notify } from '../../ui/notices.tsx';
import { useWatched } from '../../ui/watched.ts';
import { complain, Desk } from '../Desk.ts';
import { Workbench } from '../Workbench.tsx';
import { NEW_LEVEL } from './drafts.ts';
import { type Listing, listFolder, saveFile, unsavedRecord } from './folder.ts';

function textIn(listing: Listing, file: string): string | null {
  return listing.levels.find((level) => level.file === file)?.text ?? null;
}

/** The editor on one file of the served folder. */
export function FileBench({ listing, file }: { listing: Listing; file: string }): JSX.Element {
  const record = useMemo(() => unsavedRecord(listing.path, file), []);
  const [base, setBase] = useState(() => (record.get() ?? { base: textIn(listing, file) }).base);
  const desk = useMemo(() => new Desk(record.get()?.text ?? (base || NEW_LEVEL)), []);
  const [clash, setClash] = useState<{ text: string | null }>();
  useWatched(desk);
  const isSaved = desk.text === base;

  useLayoutEffect(
    () => (isSaved ? record.clear() : record.set({ text: desk.text, base })),
    [desk.text, base],
  );
  const takeFromDisk = (text: string | null): void => {
    setBase(text);
    setClash(undefined);
    if (text !== null) desk.write(text);
  };
  // With nothing to lose, it follows what another program has done to the file.
  useLayoutEffect(() => {
    const life = new AbortController();
    const follow = async (): Promise<void> => {
      const text = await listFolder().then(
        (now) => textIn(now, file),
        () => base,
      );
      if (!life.signal.aborted && desk.text === base) takeFromDisk(text);
    };
    if (isSaved) addEventListener('focus', () => follow(), life);
    return () => life.abort();
  }, [isSaved, base]);

  const save = async (): Promise<void> => {
    const { text } = desk;
    try {
      const changed = await saveFile(file, { text, base });
      if (changed) setClash(changed);
      else setBase(text);
    } catch (error) {
      complain(error);
    }
  };
  const open = (text: string): void => {
    desk.write(text);
    notify(`Opened in place of ${file}, which changes only when you save.`, {
      label: 'Undo',
      run: () => desk.undo(),
    });
  };
  const isGone = clash?.text === null;
  return (
    <Workbench
      desk={desk}
      back={listing.only ? '#/' : '#/edit/folder'}
      file={{ name: file, isSaved, save }}
      onOpen={open}
    >
      {clash && (
        <Dialog title="Not saved" onClose={() => setClash(undefined)}>
          <p>
            {file} was {isGone ? 'removed from' : 'changed on'} the disk after you began, so nothing was
            written.
            {!isGone && ' If you load it, Undo brings your version back, and you can then save that.'}
          </p>
          <Button kind="primary" onClick={() => takeFromDisk(clash.text)}>
            {isGone ? 'Treat it as a new file' : 'Load the disk’s version'}
          </Button>
          <Button icon="drop" onClick={() => download(file, desk.text, 'application/toml')}>
            Download mine
          </Button>
        </Dialog>
      )}
    </Workbench>
  );
}
