import init, { Coach } from '../../wasm/bots.js';

const REPORT_MS = 150;

/** Takes a replay, and sends its review again and again, each time surer. Nothing says that it failed. */
addEventListener('message', async ({ data: replay }: MessageEvent<string>) => {
  try {
    await init();
    const coach = new Coach(replay);
    for (let goesOn = true; goesOn; postMessage(coach.review())) {
      const until = performance.now() + REPORT_MS;
      do goesOn = coach.step();
      while (goesOn && performance.now() < until);
    }
  } catch {
    postMessage(undefined);
  }
});
