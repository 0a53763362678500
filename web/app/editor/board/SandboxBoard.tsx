import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { useBoard } from '../../play/useBoard.ts';
import { useWatched } from '../../ui/watched.ts';
import type { Sandbox } from './Sandbox.ts';
import { useStrokes } from './strokes.ts';
import type { ToolState } from './ToolState.ts';

export function SandboxBoard({
  sandbox,
  toolState,
}: {
  sandbox: Sandbox;
  toolState: ToolState;
}): JSX.Element {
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
    toolState,
    onStroke({ cells, added, brush, gesture }) {
      // A capsule or a big piece that is dragged would land on itself.
      const isLarge = brush === toolState.variant.brush && toolState.variant.is_large;
      for (const cell of added.filter((each) => !isLarge || each === cells[0]))
        sandbox.paint(cell, brush, gesture);
      board?.wake();
    },
    onCursor(cell) {
      sandbox.setCursor(cell);
      board?.wake();
      board?.focus();
    },
  });
  return <div class="sandbox" {...strokes} ref={host} />;
}
