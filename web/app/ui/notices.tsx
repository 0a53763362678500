import type { JSX } from 'preact';
import { useLayoutEffect, useReducer } from 'preact/hooks';
import { Button } from './Button.tsx';

interface Notice {
  text: string;
  action?: { label: string; run: () => void };
}

const SHOWN_MS = { note: 4000, offer: 8000, warning: 15_000 };
let notices: Notice[] = [];
const warned = new Set<string>();
/** A modal dialog makes all else inert, so notices are shown by the outlet that opened last. */
const outlets: (() => void)[] = [];

function redrawOutlets(): void {
  for (const redraw of outlets) redraw();
}

function dismiss(notice: Notice): void {
  notices = notices.filter((each) => each !== notice);
  redrawOutlets();
}

function show(notice: Notice, milliseconds: number): () => void {
  notices = [...notices.filter(({ text }) => text !== notice.text), notice];
  redrawOutlets();
  setTimeout(dismiss, milliseconds, notice);
  return () => dismiss(notice);
}

/** Shows and speaks a short message, which goes by itself. Returns what takes it away sooner. */
export function notify(text: string, action?: Notice['action']): () => void {
  return show({ text, action }, action ? SHOWN_MS.offer : SHOWN_MS.note);
}

/** For what takes a while to read, and must not be missed. */
export function warn(text: string): void {
  show({ text }, SHOWN_MS.warning);
}

/** For trouble that would otherwise be reported on every move. */
export function warnOnce(text: string): void {
  if (!warned.has(text)) warn(text);
  warned.add(text);
}

export function Notices(): JSX.Element {
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  useLayoutEffect(() => {
    outlets.push(redraw);
    redrawOutlets();
    return () => {
      outlets.splice(outlets.indexOf(redraw), 1);
      redrawOutlets();
    };
  }, []);
  return (
    // A click must not take the keyboard from the game to a button that is about to go.
    <div class="notices" role="status" onMouseDown={(event) => event.preventDefault()}>
      {(outlets.at(-1) === redraw ? notices : []).map((notice) => (
        <div class="notice" key={notice.text}>
          <p>{notice.text}</p>
          {notice.action && (
            <Button
              onClick={() => {
                dismiss(notice);
                notice.action?.run();
              }}
            >
              {notice.action.label}
            </Button>
          )}
          <Button kind="quiet" icon="close" label="Dismiss" onClick={() => dismiss(notice)} />
        </div>
      ))}
    </div>
  );
}
