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
  useLayoutEffect(() => toolState.watch(() => sandbox.setTapping(false)), [sandbox]);
  const { handlers, chosen } = useStrokes({
    board: stage.view().board,
    toolState,
    waits: true,
    onStroke({ cells, added, brush, gesture }) {
      if (sandbox.isTapping) {
        if (cells[0] && added.includes(cells[0])) sandbox.tap(cells[0], gesture);
        return;
      }
      // A capsule or a big piece that is dragged would land on itself.
      const isLarge = brush === toolState.variant.brush && toolState.variant.is_large;
      const dabs = added.filter((each) => !isLarge || each === cells[0]).map((cell) => [cell]);
      for (const dab of toolState.handling ? [cells] : dabs) sandbox.paint(dab, brush, gesture);
      board?.wake();
    },
    onCursor(cell) {
      sandbox.setCursor(cell);
      board?.wake();
      board?.focus();
    },
  });
  // The board's own grid is not Preact's to draw.
  useLayoutEffect(() => {
    const node = host.current?.querySelector(`[data-cell="${chosen}"]`);
    node?.classList.add('chosen');
    return () => node?.classList.remove('chosen');
  }, [chosen]);
  return <div class="sandbox" {...handlers} ref={host} />;
}
