import './forms.css';
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../ui/Button.tsx';
import { Canvas } from '../board/Canvas.tsx';
import type { ToolState } from '../board/ToolState.ts';
import type { DraftHistory } from '../DraftHistory.ts';
import { PieceList } from '../pieces/PieceList.tsx';
import type { Sheet } from '../studio.ts';
import { Control } from './Control.tsx';
import { Goals } from './Goals.tsx';

const WIDE = ['intro', 'stars', 'exits'];

interface Props {
  draft: DraftHistory;
  sheet: Sheet;
}

function Size({ draft, sheet }: Props): JSX.Element {
  const size = { width: sheet.drawing.board[0]?.length ?? 0, height: sheet.drawing.board.length };
  const stepper = (side: keyof typeof size, name: string): JSX.Element => {
    const step = (by: number): void => void draft.edit({ type: 'resize', ...size, [side]: size[side] + by });
    return (
      <div class="entry">
        <span>{name}</span>
        <div class="sizer">
          <Button icon="minus" label={`Fewer ${name}`} disabled={size[side] <= 1} onClick={() => step(-1)} />
          <b>{size[side]}</b>
          <Button
            icon="plus"
            label={`More ${name}`}
            disabled={size[side] >= sheet.max_side}
            onClick={() => step(1)}
          />
        </div>
      </div>
    );
  };
  return (
    <>
      {stepper('width', 'columns')}
      {stepper('height', 'rows')}
    </>
  );
}

/** A part of the form that few levels need. It starts folded unless this one does. */
function Seldom({
  title,
  isUsed,
  children,
}: {
  title: string;
  isUsed: boolean;
  children: ComponentChildren;
}): JSX.Element {
  const [startsOpen] = useState(isUsed);
  return (
    <details open={startsOpen}>
      <summary>{title}</summary>
      {children}
    </details>
  );
}

interface FormsProps extends Props {
  toolState: ToolState;
  onAddPiece: () => void;
  onChangePiece: (piece: number) => void;
}

export function Forms({ draft, sheet, toolState, onAddPiece, onChangePiece }: FormsProps): JSX.Element {
  const controls = (group: string): JSX.Element[] =>
    sheet.fields
      .filter((field) => field.group === group)
      .map((field) => (
        <div key={field.key} class={WIDE.includes(field.key) ? 'wide' : ''}>
          <Control draft={draft} field={field} />
        </div>
      ));
  const isUsed = (group: string): boolean =>
    sheet.fields.some((field) => field.group === group && field.value);
  return (
    <fieldset class="forms" disabled={!draft.outline.sheet} aria-label="Setup">
      <div class="controls">
        {controls('level')}
        <Size draft={draft} sheet={sheet} />
      </div>
      <h2 id="goals">Goals</h2>
      <Goals draft={draft} sheet={sheet} />
      <h2>Limits</h2>
      <div class="controls">{controls('limits')}</div>
      {sheet.mode !== 'capsule' && (
        <>
          <h2>Its own pieces</h2>
          <PieceList sheet={sheet} onAdd={onAddPiece} onChange={onChangePiece} />
        </>
      )}
      <h2>Target</h2>
      <div class="controls">{controls('target')}</div>
      <h2>Rules</h2>
      <div class="controls">{controls('rules')}</div>
      {sheet.mode !== 'capsule' && (
        <>
          <Seldom title="Weights" isUsed={isUsed('weights')}>
            <p class="note">The odds of each colour among new tiles.</p>
            <div class="controls narrow">{controls('weights')}</div>
          </Seldom>
          <Seldom title="Spawns" isUsed={isUsed('spawn')}>
            <p class="note">
              Pieces that enter in place of new tiles. The palette’s Inlet paints where. Choose nothing to
              remove a spawn.
            </p>
            <div class="controls">{controls('spawn')}</div>
          </Seldom>
          <Seldom title="Points" isUsed={isUsed('points')}>
            <div class="controls">{controls('points')}</div>
          </Seldom>
          <h2>Queue</h2>
          <p class="note">
            Paint here with the palette’s piece. These enter before random tiles, lowest first.
          </p>
          <div
            style={{
              aspectRatio: `${(sheet.queue.board[0]?.length ?? 1) + 0.5} / ${sheet.queue.board.length + 0.6}`,
            }}
          >
            <Canvas
              name="Queue"
              scrolls
              drawing={sheet.queue}
              toolState={toolState}
              onStroke={({ cells, brush, gesture }) => draft.edit({ type: 'queue', cells, brush }, gesture)}
            />
          </div>
        </>
      )}
    </fieldset>
  );
}
