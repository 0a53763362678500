import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { DraftHistory } from '../DraftHistory.ts';

/** Typing with no longer pause than this is one step to undo. */
const BURST_MS = 1000;

/** The level's text, with its lines numbered and the faulty ones marked. */
export function TextPane({ draft }: { draft: DraftHistory }): JSX.Element {
  const burst = useRef({ at: 0 });
  // A text area knows only one kind of line end, and the file keeps its own.
  const shown = draft.text.replaceAll('\r\n', '\n');
  const lines = shown.split('\n');
  const widest = lines.reduce((most, line) => Math.max(most, line.length), 0);
  const marks = (kind: 'faults' | 'warnings'): JSX.Element[] =>
    [...new Set(draft.outline[kind].map(({ line }) => line ?? 0))]
      .filter(Boolean)
      .map((line) => <i key={line} class={kind} style={{ '--line-number': line }} />);
  const type = (text: string, at: number): void => {
    if (at - burst.current.at > BURST_MS) burst.current = { at };
    burst.current.at = at;
    draft.write(draft.text.includes('\r\n') ? text.replaceAll('\n', '\r\n') : text, burst.current);
  };
  return (
    <div class="text-pane">
      <div>
        {marks('faults')}
        {marks('warnings')}
        <pre aria-hidden="true">{lines.map((_, index) => index + 1).join('\n')}</pre>
        <textarea
          aria-label="Level text"
          wrap="off"
          spellcheck={false}
          autocapitalize="off"
          autocomplete="off"
          rows={lines.length + 1}
          style={{ minWidth: `${widest + 3}ch` }}
          value={shown}
          onInput={(event) => type(event.currentTarget.value, event.timeStamp)}
        />
      </div>
    </div>
  );
}
