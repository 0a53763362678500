import type { JSX } from 'preact';
import type { Review } from './useReview.ts';
import { percent } from './words.ts';

interface Props {
  review?: Review;
  /** The moves made in the position that is shown. */
  after: number;
  onChoose: (after: number) => void;
}

/** The chance of winning, move by move. It is also the slider that picks a move. */
export function Chart({ review, after, onChoose }: Props): JSX.Element {
  if (!review) return <div class="chart" />;
  const { chances, mistakes, strokes, isExact } = review;
  const last = chances.length - 1;
  const x = (index: number): number => (100 * index) / last;
  const y = (share: number): number => 100 * (1 - Math.min(1, Math.max(0, share)));
  const line = (side: number): string[] =>
    chances.map(({ share, margin }, index) => `${x(index)},${y(share + side * margin)}`);
  const at = (index: number): { left: string; top: string } => ({
    left: `${x(index)}%`,
    top: `${y(chances[index]?.share ?? 0)}%`,
  });
  return (
    <div class="chart" data-done={review.isDone}>
      <div class="plot" aria-hidden="true">
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <path class="rules" d="M0 0H100M0 50H100M0 100H100" />
          <polygon class="doubt" points={[...line(1), ...line(-1).reverse()].join(' ')} />
          <polyline class="chance" points={line(0).join(' ')} />
          <path class="chosen" d={`M${x(after)} -6V106`} />
        </svg>
        <small class="sure">100%</small>
        <small class="hopeless">0%</small>
        <i class="here" style={at(after)} />
        {strokes.map((stroke) => (
          <b
            key={stroke.after}
            class="luck"
            style={{ left: `${x(stroke.after + 0.5)}%`, top: stroke.luck > 0 ? '-3px' : 'calc(100% + 3px)' }}
          >
            {stroke.luck > 0 ? '+' : '-'}
          </b>
        ))}
        {mistakes.map((mistake) => (
          <b key={mistake.after} class="mistake" style={at(mistake.after)}>
            !
          </b>
        ))}
      </div>
      <input
        class="cover"
        type="range"
        aria-label="Move"
        aria-valuetext={`Move ${after + 1}: ${percent(chances[after]?.share ?? 0, isExact)} to win`}
        max={last}
        value={after}
        onInput={(event) => onChoose(event.currentTarget.valueAsNumber)}
      />
    </div>
  );
}
