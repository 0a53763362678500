import { useLayoutEffect, useRef } from 'preact/hooks';
import { readFile } from '../files.ts';
import { messageOf } from '../ui/Screen.tsx';
import { isTyping } from '../ui/shortcuts.ts';
import { complain } from './Desk.ts';
import { MAX_BYTES } from './limits.ts';
import { importLevel } from './studio.ts';

export const OPENED_TYPES = '.toml,.csv,.tsv,.txt,.json';
export type Open = (text: string, name: string) => void;

export async function openFile(file: File, open: Open): Promise<void> {
  const name = file.name.replace(/\.\w+$/, '');
  try {
    const text = await readFile(file, MAX_BYTES);
    // However broken a level file is, the editor is the place to mend it.
    open(/\.toml$/i.test(file.name) ? text : importLevel(text, name), name);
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
        else latest.current(importLevel(text ?? '', ''), '');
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
