import { useLayoutEffect, useRef } from 'preact/hooks';
import { readFile } from '../files.ts';
import { warn } from '../ui/notices.tsx';
import { messageOf } from '../ui/Screen.tsx';
import { isTyping } from '../ui/shortcuts.ts';
import { complain, sentence } from './DraftHistory.ts';
import { MAX_BYTES } from './limits.ts';
import { importLevel } from './studio.ts';

const MOST_GUESSES = 3;

export type Open = (text: string, name: string) => void;

/** What was not read is also in comments at the top of the level, for when this has gone. */
function openImported(source: string, name: string, open: Open): void {
  const { text, unread, guesses } = importLevel(source, name);
  open(text, name);
  const remarks = [...unread.map((what) => `Not imported: ${what}`), ...guesses.slice(0, MOST_GUESSES)];
  if (remarks.length > 0)
    warn(
      remarks
        .map(sentence)
        .join(' ')
        .replaceAll(/`([^`]*)`/g, '“$1”'),
    );
}

export async function openFile(file: File, open: Open): Promise<void> {
  const name = file.name.replace(/\.\w+$/, '');
  try {
    const text = await readFile(file, MAX_BYTES);
    // However broken a level file is, the editor is the place to mend it.
    if (/\.toml$/i.test(file.name)) open(text, name);
    else openImported(text, name, open);
  } catch (error) {
    complain(`Cannot open ${file.name}: ${messageOf(error)}`);
  }
}

/** Opens a file that is dropped anywhere, and a file or text that is pasted outside a field. */
export function useDropAndPaste(open: Open): void {
  const latest = useRef(open);
  latest.current = open;
  useLayoutEffect(() => {
    const life = new AbortController();
    const take = (event: Event, data: DataTransfer | null): void => {
      // A spreadsheet copies a picture of its cells as well as their text.
      const text = event.type === 'paste' ? data?.getData('text/plain') : undefined;
      const file = text ? undefined : data?.files[0];
      if (!file && (!text || isTyping(event.target))) return;
      event.preventDefault();
      try {
        if (file) void openFile(file, latest.current);
        else openImported(text ?? '', '', latest.current);
      } catch (error) {
        complain(`Cannot paste that: ${messageOf(error)}`);
      }
    };
    addEventListener('dragover', (event) => event.preventDefault(), life);
    addEventListener('drop', (event) => take(event, event.dataTransfer), life);
    addEventListener('paste', (event) => take(event, event.clipboardData), life);
    return () => life.abort();
  }, []);
}

export function fileNameFor(name: string): string {
  const words = name.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ['level'];
  return `${words.join('-').slice(0, 60)}.toml`;
}
