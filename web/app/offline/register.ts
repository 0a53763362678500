let registration: ServiceWorkerRegistration | undefined;
let mayUpdate = false;

function offerUpdate(): void {
  if (mayUpdate) registration?.waiting?.postMessage('take over');
}

/** Lets a new version replace this one, until what this returns is called. At other times it waits. */
export function allowUpdate(): () => void {
  mayUpdate = true;
  offerUpdate();
  return () => {
    mayUpdate = false;
  };
}

/** Has every file kept for playing offline. Rejects where a browser allows no service worker. */
export async function keepOffline(): Promise<void> {
  const { serviceWorker } = navigator;
  let isControlled = serviceWorker.controller !== null;
  serviceWorker.addEventListener('controllerchange', () => {
    // The files of the build that is running are gone.
    if (isControlled) location.reload();
    isControlled = true;
  });
  const registered = await serviceWorker.register('./sw.js');
  const follow = (): void => registered.installing?.addEventListener('statechange', offerUpdate);
  registration = registered;
  registered.addEventListener('updatefound', follow);
  follow();
  offerUpdate();
  // An installed app can stay open for weeks.
  document.addEventListener('visibilitychange', () => document.hidden || registered.update().catch(() => {}));
}
