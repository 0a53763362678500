import { notify } from './ui/notices.tsx';

export function download(name: string, text: string, type = 'application/json'): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** A file's text. Rejects at once, with a message for the player, if it has more than `limit` bytes or is not text. */
export async function readFile(file: File, limit: number): Promise<string> {
  if (file.size > limit) throw new Error(`${file.name} is too large: the limit is ${limit / 2 ** 20} MiB.`);
  const bytes = await file.arrayBuffer();
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new Error(`${file.name} is not UTF-8 text; save it as UTF-8.`);
  }
}

/** Copies text and says whether that worked. `what` starts the sentence: "Link". */
export async function copy(text: string, what: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    notify(`${what} copied.`);
  } catch {
    notify('This browser would not copy it. Select the text and copy it yourself.');
  }
}
