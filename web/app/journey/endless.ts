// The levels past the journey's end. A worker draws each when it is first wanted, and the latest are kept.
import { LOCAL, stored, tableOf } from '../storage/store.ts';
import { type Journey, type Stop, stopOf } from './stops.ts';

const KEPT = 40;
const NO_LEVEL =
  'This level could not be drawn. That needs a connection the first time, and a browser that allows web workers.';

/** Their texts, by their names in an address, the oldest first. */
export const drawnLevels = stored<Record<string, string>>(
  `${LOCAL}endless`,
  {},
  tableOf('', (_, newer) => newer),
);
const drawing = new Map<string, Promise<void>>();

/** `nth` counts from 1. */
export function endlessStop({ stops }: Journey, nth: number): Stop {
  const [number, slug] = [stops.length + nth, `endless/${nth}`];
  return stopOf(number, slug, drawnLevels.get()[slug] ?? '', `Level ${number}`);
}

/** Which of them an address names, if any. */
export function nthOf(slug: string): number | undefined {
  return Number(/^endless\/([1-9]\d{0,5})$/.exec(slug)?.[1]) || undefined;
}

async function drawInWorker(nth: number): Promise<string> {
  const worker = new Worker(new URL('./endless.worker.ts', import.meta.url), { type: 'module' });
  return new Promise<string>((resolve, reject) => {
    worker.onmessage = ({ data }) => (data ? resolve(data) : reject());
    worker.onerror = reject;
    worker.postMessage(nth - 1);
  }).finally(() => worker.terminate());
}

/** Resolves once the stop's level is in `drawnLevels`. Any other stop has its level already. */
export function draw({ slug, text }: Stop): Promise<void> {
  const nth = nthOf(slug);
  if (text || !nth || drawnLevels.get()[slug]) return Promise.resolve();
  const keep = (level: string): void =>
    drawnLevels.update((kept) => Object.fromEntries([...Object.entries(kept), [slug, level]].slice(-KEPT)));
  const fail = (cause: unknown): never => {
    throw new Error(NO_LEVEL, { cause });
  };
  const work =
    drawing.get(slug) ??
    drawInWorker(nth)
      .then(keep, fail)
      .finally(() => drawing.delete(slug));
  drawing.set(slug, work);
  return work;
}
