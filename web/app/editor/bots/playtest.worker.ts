import init, { Trial } from '../../../wasm/studio.js';
import type { Job } from './pool.ts';

let ready: Promise<unknown> | undefined;

addEventListener('message', async ({ data }: MessageEvent<Job | WebAssembly.Module>) => {
  if (!('series' in data)) {
    ready = init({ module_or_path: data });
    return;
  }
  try {
    await ready;
    const { series, from, to } = data;
    const start = performance.now();
    const trial = new Trial(series.text, series.bot, series.seed);
    const result = to === undefined ? trial.replay(from) : trial.play(from, to);
    trial.free();
    postMessage({ result, milliseconds: performance.now() - start });
  } catch (error) {
    postMessage({ error: String(error) });
  }
});
