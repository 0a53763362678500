import { useLayoutEffect, useState } from 'preact/hooks';
import type { Review } from '../../wasm/bots.js';

export type { Mistake, Review } from '../../wasm/bots.js';

/** The coach's review of a replay, as far as it has got. It has a worker of its own, so that no hint waits for it. */
export function useReview(replay: string): { review?: Review; hasFailed: boolean } {
  const [review, setReview] = useState<Review>();
  const [hasFailed, setFailed] = useState(false);
  useLayoutEffect(() => {
    try {
      const worker = new Worker(new URL('./coach.worker.ts', import.meta.url), { type: 'module' });
      worker.onmessage = ({ data }) => (data ? setReview(JSON.parse(data)) : setFailed(true));
      worker.onerror = () => setFailed(true);
      worker.postMessage(replay);
      return () => worker.terminate();
    } catch {
      return setFailed(true);
    }
  }, [replay]);
  return { review: review?.chances.length ? review : undefined, hasFailed };
}
