import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { Stage } from '../../engine.ts';
import { useBoard } from '../../play/useBoard.ts';
import { notify } from '../../ui/notices.tsx';
import { useWatched, Watched } from '../../ui/watched.ts';
import { complain } from '../Desk.ts';
import { applyEdit, type Edit, placing } from '../studio.ts';
import type { Hand } from './Hand.ts';
import { useStrokes } from './strokes.ts';

/** A copy of the draft on which pieces fall, match and chain. The draft itself is left alone. */
export class Sandbox extends Watched {
  stage!: Stage;
  isPaused = false;

  /** Throws the faults of a board that cannot be dealt. */
  constructor(
    readonly text: string,
    public refill: boolean,
  ) {
    super();
    this.#open(refill);
  }

  /** The edit that gives the draft this board. A piece that is about to explode becomes a tile again. */
  get keeping(): Edit {
    const { board, jelly } = this.stage.view();
    return { type: 'keep', board: board.map((row) => row.map((token) => token.replace('~', ''))), jelly };
  }

  /** Starts again from the draft, unless it cannot be dealt with that setting. */
  reset(refill = this.refill): void {
    try {
      this.#open(refill);
    } catch (error) {
      complain(error);
    }
  }

  #open(refill: boolean): void {
    // The old stage is left to the garbage collector, since a board may still be showing it.
    this.stage = Stage.sandbox(applyEdit(this.text, JSON.stringify({ type: 'bare', refill })));
    this.refill = refill;
    this.pause(this.isPaused);
  }

  pause(isPaused: boolean): void {
    this.isPaused = isPaused;
    this.stage.hold(isPaused);
    this.changed();
  }

  step(): void {
    this.pause(true);
    this.stage.step();
  }

  put(cell: string, brush: string): void {
    if (/^(jelly|exit|_)/.test(brush)) {
      notify('The sandbox takes only pieces. Leave it to paint jelly, holes and exits.');
      return;
    }
    const board = JSON.stringify(this.stage.view().board);
    this.stage.put(placing(this.text, board, cell, brush, Math.random() * 2 ** 32));
  }
}

export function SandboxBoard({ sandbox, hand }: { sandbox: Sandbox; hand: Hand }): JSX.Element {
  const { host, board } = useBoard();
  useWatched(sandbox);
  const { stage } = sandbox;
  useLayoutEffect(() => {
    board?.set({ locked: true });
    board?.show(stage);
    if (document.activeElement === document.body) board?.focus();
    return sandbox.watch(() => queueMicrotask(() => board?.wake()));
  }, [board, stage]);
  const strokes = useStrokes({
    board: stage.view().board,
    hand,
    onStroke({ cells, added, brush }) {
      // A capsule that is dragged would land on its own other half.
      const isCapsule = brush.includes(' ') && !brush.startsWith('jelly');
      for (const cell of added.filter((each) => !isCapsule || each === cells[0])) sandbox.put(cell, brush);
      board?.wake();
    },
    onCursor(cell) {
      stage.setCursor(cell);
      board?.wake();
      board?.focus();
    },
  });
  return <div class="sandbox" {...strokes} ref={host} />;
}
