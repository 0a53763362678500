import { randomSeed } from '../engine.ts';

export type BotName = 'random' | 'casual' | 'greedy' | 'expert';

export interface Question {
  id: number;
  position: string;
  bot: BotName;
  seed: string;
}

export interface Answer {
  id: number;
  move?: string;
  error?: string;
}

const waiting = new Map<number, (answer: Answer) => void>();
let worker: Worker | undefined;
let asked = 0;

function startWorker(): Worker {
  const started = new Worker(new URL('./bots.worker.ts', import.meta.url), { type: 'module' });
  started.onmessage = ({ data }: MessageEvent<Answer>) => waiting.get(data.id)?.(data);
  started.onerror = () => {
    worker = undefined;
    for (const [id, answer] of waiting) answer({ id, error: 'The bot could not be loaded.' });
  };
  return started;
}

/** A bot's move in a stage's `position`, worked out off the main thread. */
export function askBot(position: string, bot: BotName, seed = randomSeed()): Promise<string | undefined> {
  const question: Question = { id: ++asked, position, bot, seed };
  worker ??= startWorker();
  worker.postMessage(question);
  return new Promise((resolve, reject) => {
    waiting.set(question.id, ({ id, move, error }) => {
      waiting.delete(id);
      if (error) reject(new Error(error));
      else resolve(move);
    });
  });
}
