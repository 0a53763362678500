import './palette.css';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Icon } from '../../ui/Icon.tsx';
import { useWatched } from '../../ui/watched.ts';
import type { Sheet, Tool, Variant } from '../studio.ts';
import { BrushArt } from './BrushArt.tsx';
import { Pick } from './Pick.tsx';
import type { ToolState } from './ToolState.ts';

interface Props {
  toolState: ToolState;
  sheet: Sheet | undefined;
  onAdd: () => void;
  /** Asks for the form of one of the level's own pieces. */
  onChange: (piece: number) => void;
}

/** For a tool whose variants are the numbers from 1. */
function Counter({ toolState, label }: { toolState: ToolState; label: string }): JSX.Element {
  const index = toolState.tool.variants.indexOf(toolState.variant);
  return (
    <fieldset class="counter" aria-label="Variant">
      <kbd>V</kbd>
      <Pick label={`Fewer ${label.toLowerCase()}`} onPick={() => toolState.chooseVariant(index - 1)}>
        <Icon name="minus" />
      </Pick>
      <label>
        {label}
        <input
          type="text"
          inputMode="numeric"
          autocomplete="off"
          value={index + 1}
          onFocus={({ currentTarget }) => currentTarget.select()}
          onInput={({ currentTarget: { value } }) => value && toolState.chooseVariant(Number(value) - 1)}
          onBlur={() => toolState.chooseVariant(index)}
        />
      </label>
      <Pick label={`More ${label.toLowerCase()}`} onPick={() => toolState.chooseVariant(index + 1)}>
        <Icon name="plus" />
      </Pick>
    </fieldset>
  );
}

export function Palette({ toolState, sheet, onAdd, onChange }: Props): JSX.Element {
  useWatched(toolState);
  const { tool, palette } = toolState;
  const { piece, counts } = tool;
  const { handling, label } = toolState.variant;
  const about = handling?.about ?? tool.about;
  const isClearing = toolState.action === 'clear';
  const style = { mode: sheet?.mode, pieces: sheet?.drawing.pieces };
  const ownRow = useRef<HTMLDivElement>(null);
  // A piece that has just been added may lie past the end of its row. The page itself is not to scroll.
  useLayoutEffect(() => {
    const [row, chosen] = [ownRow.current, ownRow.current?.querySelector<HTMLElement>('[aria-pressed=true]')];
    if (!row || !chosen) return;
    const least = chosen.offsetLeft + chosen.offsetWidth - row.clientWidth;
    row.scrollLeft = Math.min(Math.max(row.scrollLeft, least), chosen.offsetLeft);
  }, [tool.id]);

  const toolPick = (each: Tool): JSX.Element => {
    const key = toolState.numbered.indexOf(each) + 1;
    const isChosen = each === tool && toolState.action !== 'erase';
    return (
      <Pick key={each.id} label={each.name} isChosen={isChosen} onPick={() => toolState.choose(each)}>
        {key > 0 && <kbd data-key={key % 10} />}
        <span class="picture">
          <BrushArt art={toolState.variantOf(each).art} size={34} {...style} fit />
        </span>
        <span class="name">{each.name}</span>
      </Pick>
    );
  };
  const smallPick = ({ brush, label, art }: Variant, isChosen: boolean, onPick: () => void): JSX.Element => (
    <Pick key={brush} {...{ label, isChosen, onPick }}>
      <BrushArt art={art} size={26} {...style} fit />
    </Pick>
  );
  return (
    <section class="palette" aria-label="Palette">
      <div class="pieces built-in">
        {palette.built_in.map(toolPick)}
        {palette.shape && toolPick(palette.shape)}
        {sheet?.mode !== 'capsule' && (
          <Pick label="More pieces" class="add" onPick={onAdd}>
            <span class="picture">
              <Icon name="plus" />
            </span>
            More
          </Pick>
        )}
      </div>
      {palette.own.length > 0 && (
        <div class="pieces own" ref={ownRow}>
          {palette.own.map(toolPick)}
        </div>
      )}
      <div class={about ? 'options worded' : 'options'}>
        {counts && <Counter toolState={toolState} label={counts} />}
        {!counts && tool.variants.length > 1 && (
          <fieldset aria-label="Variant">
            <kbd>V</kbd>
            {tool.variants.map((variant, index) =>
              smallPick(variant, variant === toolState.variant, () => toolState.chooseVariant(index)),
            )}
          </fieldset>
        )}
        <p class="note" title={about}>
          {about}
        </p>
        {handling && (
          <Pick
            label={`Erase only: ${label}`}
            isChosen={isClearing}
            onPick={() => toolState.set({ action: isClearing ? 'paint' : 'clear' })}
          >
            <Icon name="eraser" />
          </Pick>
        )}
        {typeof piece === 'number' && (
          <Pick label={`Change ${tool.name}`} class="add" onPick={() => onChange(piece)}>
            <Icon name="pencil" />
          </Pick>
        )}
        {([0, 1] as const).slice(0, tool.colors).map((half) => (
          <fieldset key={half} aria-label={half ? 'Colour of the second half' : 'Colour'}>
            <kbd>{half ? '⇧C' : 'C'}</kbd>
            {palette.swatches.map((swatch) =>
              smallPick(swatch, swatch.brush === toolState.colors[half], () =>
                toolState.chooseColor(half, swatch.brush),
              ),
            )}
          </fieldset>
        ))}
      </div>
    </section>
  );
}
