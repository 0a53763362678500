// Whether this site has records from before it had a place of its own. Only then is the code that takes them in fetched.
import { disk } from './disk.ts';
import { LOCAL, stored } from './store.ts';

export const hasOwnGames = stored(`${LOCAL}has-own-games`, false);
let adopter: typeof import('./adopt.ts') | undefined;

/** Once a move has been made here, what changes among version 1's records is another site's doing. */
export function stopSharingRecords(): void {
  if (!hasOwnGames.get()) hasOwnGames.set(true);
}

/** After the first time, it is done before it returns. If it fails, the records wait for the next visit. */
export async function takeInEarlierRecords(): Promise<void> {
  if (disk.earlierPlaces().every(([, texts]) => texts.size === 0)) return;
  adopter ??= await import('./adopt.ts').catch(() => undefined);
  adopter?.adoptEarlierRecords();
}
