import './review.css';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { moveInWords } from '../../board/index.ts';
import { Stage, type View } from '../engine.ts';
import { Goals } from '../play/Hud.tsx';
import { themeNamed, useBoard } from '../play/useBoard.ts';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { Choice } from '../ui/fields.tsx';
import { Chart } from './Chart.tsx';
import { type Review, useReview } from './useReview.ts';
import { costOf, HOW, HOW_IN_A_PUZZLE, remarkOn, summaryOf } from './words.ts';

const NO_COACH =
  'The coach could not be started. It needs a connection the first time, and a browser that allows web workers.';

interface Props {
  /** The finished game, in JSON. */
  replay: string;
  /** Takes the game back to where so many moves were made, and points out a move. */
  onRetry?: (moves: number, hint?: string) => void;
  onClose: () => void;
}

/** The board after so many moves, with one move pointed out. */
function usePosition(replay: string, after: number, move?: string): { board: JSX.Element; view?: View } {
  const [view, setView] = useState<View>();
  const { host, board } = useBoard(themeNamed(view?.theme));
  const stage = useMemo(() => Stage.watch(replay), [replay]);
  useLayoutEffect(() => () => stage.free(), [stage]);
  useLayoutEffect(() => {
    if (!board) return;
    stage.seek(after);
    stage.showHint(move);
    board.show(stage);
    board.point(move);
    setView(stage.view());
  }, [board, after, move]);
  return { board: <div class="board" ref={host} />, view };
}

function Marks({
  review,
  after,
  onChoose,
}: {
  review: Review;
  after: number;
  onChoose: (after: number) => void;
}): JSX.Element {
  const marks = [
    ...review.mistakes.map((mistake) => ({
      after: mistake.after,
      kind: 'mistake',
      text: costOf(mistake, review.isExact),
    })),
    ...review.strokes.map(({ after, luck }) => ({
      after,
      kind: 'luck',
      text: luck > 0 ? 'lucky' : 'unlucky',
    })),
  ];
  return (
    <div class="marks">
      {marks.map((mark) => (
        <Button
          key={mark.kind + mark.after}
          kind="tool"
          class={mark.kind}
          aria-current={mark.after === after}
          onClick={() => onChoose(mark.after)}
        >
          <span>Move {mark.after + 1}</span> <small>{mark.text}</small>
        </Button>
      ))}
    </div>
  );
}

export default function ReviewDialog({ replay, onRetry, onClose }: Props): JSX.Element {
  const { review, hasFailed } = useReview(replay);
  const [chosen, setChosen] = useState<number>();
  const [showsOwn, setShowsOwn] = useState(false);
  const after = chosen ?? review?.mistakes[0]?.after ?? 0;
  const better = review?.mistakes.find((mistake) => mistake.after === after)?.better;
  const move = (showsOwn ? undefined : better) ?? review?.moves[after];
  const { board, view } = usePosition(replay, after, move);
  const count = review?.moves.length ?? 1;
  const choose = (moves: number): void => {
    setChosen(Math.min(Math.max(moves, 0), count - 1));
    setShowsOwn(false);
  };
  return (
    <Dialog title="Review" class="review" onClose={onClose}>
      <div class="review-facts">
        <p class="verdict" role={hasFailed ? 'alert' : 'status'}>
          {hasFailed ? NO_COACH : review ? summaryOf(review) : 'The bots are playing on from each move…'}
        </p>
        <Chart review={review} after={after} onChoose={choose} />
        {review ? <Marks review={review} after={after} onChoose={choose} /> : <div class="marks" />}
      </div>
      {board}
      <div class="review-move">
        <div class="review-steps">
          <Button icon="back" label="Earlier move" onClick={() => choose(after - 1)} />
          <p>
            <b>Move {after + 1}</b> <small>{view?.movesLeft} left</small>
          </p>
          {view && <Goals view={view} />}
          <Button icon="next" label="Later move" onClick={() => choose(after + 1)} />
        </div>
        <p class="remark" aria-live="polite">
          {review && remarkOn(review, after)}
          {view?.hint && <span class="unseen"> Shown: {moveInWords(view.hint)}.</span>}
        </p>
        <div class="row">
          {better ? (
            <Choice
              label="Show"
              options={[
                [true, 'Yours'],
                [false, 'Better'],
              ]}
              value={showsOwn}
              onChange={setShowsOwn}
            />
          ) : (
            <p class="note">Your move is shown.</p>
          )}
          {onRetry && (
            <Button kind="primary" disabled={!review} onClick={() => onRetry(after, better)}>
              Try from here
            </Button>
          )}
        </div>
        <details>
          <summary>Whose chances are these?</summary>
          <p class="note">{review?.isExact ? HOW_IN_A_PUZZLE : HOW}</p>
        </details>
      </div>
    </Dialog>
  );
}
