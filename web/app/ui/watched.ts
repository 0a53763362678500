import { useLayoutEffect, useReducer } from 'preact/hooks';

/** State that lives outside components, and tells them when it changes. */
export class Watched {
  readonly #listeners = new Set<() => void>();

  watch(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  protected changed(): void {
    for (const listener of this.#listeners) listener();
  }
}

/** Has the component drawn again whenever `watched` changes. */
export function useWatched(watched: Pick<Watched, 'watch'> | undefined): void {
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  useLayoutEffect(() => watched?.watch(() => redraw()), [watched]);
}
