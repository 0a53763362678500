import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { unpackLink } from '../links.ts';
import { go, type Route } from '../router.ts';
import { notify } from '../ui/notices.tsx';
import { Loading, messageOf, Problem } from '../ui/Screen.tsx';
import { useAsync } from '../ui/useAsync.ts';
import { startWorkers } from './bots/pool.ts';
import { historyFor } from './DraftHistory.ts';
import { allDrafts, draftRecord, NEW_LEVEL, openDraft } from './levels/drafts.ts';
import { isFolderServed } from './levels/folder.ts';
import { LevelList } from './levels/LevelList.tsx';
import { Served } from './levels/Served.tsx';
import { MAX_BYTES } from './limits.ts';
import { studioReady } from './studio.ts';
import { Workbench } from './Workbench.tsx';

void startWorkers();

function DraftBench({ id }: { id: string }): JSX.Element {
  const record = useMemo(() => draftRecord(id), []);
  const draft = useMemo(() => historyFor(record.key, record.get().text), []);
  useLayoutEffect(() => draft.watch(() => record.get().text === draft.text || keep()), []);
  // Another tab's change is followed, as a step that can be undone.
  useLayoutEffect(() => record.watch(() => record.get().edited && draft.write(record.get().text)), []);
  const keep = (): void => record.set({ text: draft.text, edited: Date.now() });
  const open = (text: string): void => {
    if (text === draft.text) return void notify('That is the level that you have open.');
    const run = (): void => go(`#/edit/draft/${id}`);
    notify(`Opened as another draft. “${draft.sheet?.name || 'Untitled'}” is kept.`, {
      label: 'Go back',
      run,
    });
    openDraft(text);
  };
  return <Workbench draft={draft} back="#/edit/drafts" onOpen={open} />;
}

function DraftList(): JSX.Element {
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
    <LevelList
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
  if (place === 'drafts') return <DraftList />;
  if (place === 'draft') return <DraftBench key={id} id={id} />;
  if (place === 'folder' || place === 'file')
    return <Served file={route.query.get('name')} edits={route.query.get('edits')} />;
  return <Arrival packed={place === 'link' ? id : undefined} />;
}
