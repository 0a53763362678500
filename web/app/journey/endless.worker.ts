import init, { endlessLevel } from '../../wasm/studio.js';

addEventListener('message', async ({ data: index }: MessageEvent<number>) => {
  postMessage(
    await init()
      .then(() => endlessLevel(index))
      .catch(() => undefined),
  );
});
