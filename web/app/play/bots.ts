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
let hasFailed = false;

const NO_BOTS =
  'Hints and bots could not be started. They need a connection the first time, and a browser that allows web workers.';

/** False after the bots have failed, until they next answer. */
export function botsWork(): boolean {
  return !hasFailed;
}

function startWorker(): Worker {
  const started = new Worker(new URL('./bots.worker.ts', import.meta.url), { type: 'module' });
  started.onmessage = ({ data }: MessageEvent<Answer>) => waiting.get(data.id)?.(data);
  started.onerror = () => {
    for (const [id, answer] of waiting) answer({ id, error: 'The worker did not start.' });
  };
  return started;
}

/** A bot's move in a stage's `position`, worked out off the main thread. */
export async function askBot(
  position: string,
  bot: BotName,
  seed = randomSeed(),
): Promise<string | undefined> {
  const question: Question = { id: ++asked, position, bot, seed };
  const { move, error } = await new Promise<Answer>((resolve) => {
    waiting.set(question.id, resolve);
    worker ??= startWorker();
    worker.postMessage(question);
  }).catch((cause): Answer => ({ id: question.id, error: String(cause) }));
  waiting.delete(question.id);
  hasFailed = error !== undefined;
  if (!hasFailed) return move;
  // The next question gets a new worker, in case the connection is back by then.
  if (waiting.size === 0) {
    worker?.terminate();
    worker = undefined;
  }
  throw new Error(NO_BOTS, { cause: error });
}
