import type { JSX } from 'preact';

export function Star({ lit }: { lit: boolean }): JSX.Element {
  return (
    <svg class={lit ? 'star lit' : 'star'} viewBox="0 0 24 24" aria-hidden="true">
      <path d="M12 2.5l3 6 6.6 1-4.8 4.7 1.1 6.6-5.9-3.1-5.9 3.1 1.1-6.6L2.4 9.5l6.6-1z" />
    </svg>
  );
}

/** Three stars, as large as the text around them. */
export function Stars({ count }: { count: number }): JSX.Element {
  return (
    <span class="stars" role="img" aria-label={`${count} of 3 stars`}>
      {[1, 2, 3].map((star) => (
        <Star key={star} lit={star <= count} />
      ))}
    </span>
  );
}
