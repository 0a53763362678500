import './palette.css';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { drawJelly, type Style } from '../../../board/index.ts';
import { PieceArt } from '../../ui/art.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { useWatched } from '../../ui/watched.ts';
import { brushLabel, type ToolState } from './ToolState.ts';

type Mode = Style['mode'];
const DIRECTIONS: Record<string, string> = {
  '>': 'row',
  '<': 'row-reverse',
  v: 'column',
  '^': 'column-reverse',
};

/** What a tool does, for those that leave room to say it. */
const NOTES: Record<string, string> = {
  Jelly: 'A hit on the cell takes a layer.',
  Crate: 'A match beside it takes a layer.',
  Lock: 'Holds a tile still until it is matched.',
  Stone: 'Falls, and goes with a match beside it.',
  Moss: 'Spreads after any move that clears none.',
  Cargo: 'Leaves at the bottom, or by exits that you paint.',
  Wall: 'Never moves, and nothing falls through it.',
  Hole: 'Pieces fall past a hole, and into an empty cell.',
};

function JellyArt({ layers, size }: { layers: number; size: number }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    if (canvas.current) drawJelly(canvas.current, layers, size);
  }, [layers, size]);
  return <canvas class="art" ref={canvas} />;
}

/** A capsule is twice `size` long, unless it is to `fit`. */
export function BrushArt(props: { brush: string; size: number; mode?: Mode; fit?: boolean }): JSX.Element {
  const { brush, size, mode, fit } = props;
  const [first = '', second] = brush.split(' ');
  if (first === 'jelly') return <JellyArt layers={Number(second)} size={size} />;
  if (first === 'exit') return <Icon name="drop" />;
  if (first === '_' || first === '.') return <i class={`vacant ${first === '_' ? 'hole' : ''}`} />;
  if (!second) return <PieceArt token={first === 'lock' ? '.!' : first} size={size} mode={mode} />;
  return (
    <span class={`halves ${DIRECTIONS[first.slice(-1)]}`}>
      <PieceArt token={first} size={fit ? size / 2 + 2 : size} mode={mode} />
      <PieceArt token={second} size={fit ? size / 2 + 2 : size} mode={mode} />
    </span>
  );
}

interface PickProps {
  label: string;
  isChosen: boolean;
  onPick: () => void;
  children: ComponentChildren;
}

function Pick({ label, isChosen, onPick, children }: PickProps): JSX.Element {
  return (
    <button
      type="button"
      class="pick"
      aria-label={label}
      title={label}
      aria-pressed={isChosen}
      onClick={onPick}
    >
      {children}
    </button>
  );
}

export function Palette({ toolState, mode }: { toolState: ToolState; mode: Mode }): JSX.Element {
  useWatched(toolState);
  const { tool, index: chosen } = toolState;
  const halves = ([0, 1] as const).slice(0, tool.colors);
  return (
    <section class="palette" aria-label="Palette">
      <div class="pieces">
        {toolState.tools.map(({ name }, index) => (
          <Pick
            key={name}
            label={name}
            isChosen={index === chosen && toolState.action !== 'erase'}
            onPick={() => toolState.choose(index)}
          >
            <kbd data-key={(index + 1) % 10} />
            <span class="picture">
              <BrushArt brush={toolState.brushOf(index)} size={34} mode={mode} fit />
            </span>
            {name}
          </Pick>
        ))}
      </div>
      <div class="options">
        {tool.variants.length > 1 && (
          <fieldset aria-label="Variant">
            <kbd>V</kbd>
            {tool.variants.map((brush) => (
              <Pick
                key={brush}
                label={brushLabel(brush)}
                isChosen={brush === toolState.brushOf(chosen)}
                onPick={() => toolState.chooseVariant(brush)}
              >
                <BrushArt brush={brush} size={26} mode={mode} fit />
              </Pick>
            ))}
          </fieldset>
        )}
        <p class="note">{NOTES[tool.name]}</p>
        {halves.map((half) => (
          <fieldset key={half} aria-label={half ? 'Colour of the second half' : 'Colour'}>
            <kbd>{half ? '⇧C' : 'C'}</kbd>
            {toolState.swatches.map((color) => (
              <Pick
                key={color}
                label={brushLabel(color)}
                isChosen={color === toolState.colors[half]}
                onPick={() => toolState.chooseColor(half, color)}
              >
                <PieceArt token={color} size={26} mode={mode} />
              </Pick>
            ))}
          </fieldset>
        ))}
      </div>
    </section>
  );
}
