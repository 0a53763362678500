import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { unpackLink } from '../links.ts';
import { go, type Route } from '../router.ts';
import { notify } from '../ui/notices.tsx';
import { Loading, messageOf, Problem } from '../ui/Screen.tsx';
import { useAsync } from '../ui/useAsync.ts';
import { startWorkers } from './bots/pool.ts';
import { deskFor } from './Desk.ts';
import { MAX_BYTES } from './limits.ts';
import { allDrafts, draftRecord, NEW_LEVEL, openDraft } from './shelf/drafts.ts';
import { isFolderServed } from './shelf/folder.ts';
import { Served } from './shelf/Served.tsx';
import { Shelf } from './shelf/Shelf.tsx';
import { studioReady } from './studio.ts';
import { Workbench } from './Workbench.tsx';

void startWorkers();

function DraftBench({ id }: { id: string }): JSX.Element {
  const record = useMemo(() => draftRecord(id), []);
  const desk = useMemo(() => deskFor(record.key, record.get().text), []);
  useLayoutEffect(() => desk.watch(() => record.get().text === desk.text || keep()), []);
  // Another tab's change is followed, as a step that can be undone.
  useLayoutEffect(() => record.watch(() => record.get().edited && desk.write(record.get().text)), []);
  const keep = (): void => record.set({ text: desk.text, edited: Date.now() });
  const open = (text: string): void => {
    if (text === desk.text) return void notify('That is the level that you have open.');
    const run = (): void => go(`#/edit/draft/${id}`);
    notify(`Opened as another draft. “${desk.sheet?.name || 'Untitled'}” is kept.`, {
      label: 'Go back',
      run,
    });
    openDraft(text);
  };
  return <Workbench desk={desk} back="#/edit/drafts" onOpen={open} />;
}

function DraftShelf(): JSX.Element {
  const [drafts, setDrafts] = useState(allDrafts);
  const levels = useMemo(
    () =>
      drafts.map(({ id, ...draft }) => ({
        address: `#/edit/draft/${id}`,
        text: draft.text,
        remove(): void {
          draftRecord(id).clear();
          setDrafts(allDrafts());
          const run = (): void => {
            draftRecord(id).set(draft);
            setDrafts(allDrafts());
          };
          notify('Level deleted.', { label: 'Undo', run });
        },
      })),
    [drafts],
  );
  return (
    <Shelf
      title="Your levels"
      levels={levels}
      onNew={() => openDraft(NEW_LEVEL)}
      onOpen={(text) => openDraft(text)}
    />
  );
}

/** Goes on to the level that a link holds or, with none, to the served folder or the draft that was last worked on. */
function Arrival({ packed }: { packed?: string }): JSX.Element {
  const { value: text, error } = useAsync(async () => {
    if (packed !== undefined) return unpackLink(packed, MAX_BYTES);
    if (await isFolderServed()) return null;
    return allDrafts().sort((one, other) => other.edited - one.edited)[0]?.text ?? NEW_LEVEL;
  }, [packed]);
  useLayoutEffect(() => {
    if (text === null) go('#/edit/folder', { replace: true });
    else if (text !== undefined) openDraft(text, { replace: true });
  }, [text]);
  return error ? <Problem title="That link did not open" message={messageOf(error)} /> : <Loading />;
}

/** `#/edit`, and under it `drafts`, `draft/ID`, `link/…`, `folder` and `file?name=…`. */
export default function Editor({ route }: { route: Route }): JSX.Element {
  const { value: module, error } = useAsync(() => studioReady, []);
  if (error) return <Problem title="The editor did not load" message={messageOf(error)} />;
  if (!module) return <Loading />;
  const [place, id = ''] = route.rest.split('/');
  if (place === 'drafts') return <DraftShelf />;
  if (place === 'draft') return <DraftBench key={id} id={id} />;
  if (place === 'folder' || place === 'file')
    return <Served file={route.query.get('name')} edits={route.query.get('edits')} />;
  return <Arrival packed={place === 'link' ? id : undefined} />;
}
