let answer: Promise<boolean> | undefined;

/** Asks the browser, once a visit, never to erase this site's storage. Firefox asks the player, so call it between games. */
export function askToPersist(): Promise<boolean> {
  // A page without HTTPS has no `navigator.storage`.
  answer ??= navigator.storage?.persist?.().catch(() => false) ?? Promise.resolve(false);
  return answer;
}
