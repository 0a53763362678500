import init, { chooseMove } from '../../wasm/bots.js';
import type { Answer, Question } from './bots.ts';

const ready = init();

addEventListener('message', async ({ data: { id, position, bot, seed } }: MessageEvent<Question>) => {
  const answer: Answer = await ready
    .then(() => ({ id, move: chooseMove(position, bot, seed) }))
    .catch((error) => ({ id, error: String(error) }));
  postMessage(answer);
});
