import './forms.css';
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { GoalArt } from '../../ui/art.tsx';
import { Button } from '../../ui/Button.tsx';
import { Canvas } from '../board/Canvas.tsx';
import type { ToolState } from '../board/ToolState.ts';
import type { DraftHistory } from '../DraftHistory.ts';
import type { Field, Sheet } from '../studio.ts';
import { Typed } from './Typed.tsx';

const WIDE = ['intro', 'stars', 'exits'];
const SWITCH_WORDS: Record<string, string> = { true: 'yes', false: 'no' };
const PLURALS: Record<string, string> = { crate: 'crates', lock: 'locks', stone: 'stones', virus: 'viruses' };

interface Props {
  draft: DraftHistory;
  sheet: Sheet;
}

function Control({ draft, field }: { draft: DraftHistory; field: Field }): JSX.Element {
  const { key, label, value, choices, placeholder, is_number } = field;
  const [whole, ...path] = key.split('.');
  const isFaulty = draft.outline.faults.some(
    (fault) =>
      fault.key === whole &&
      (path.length === 0 || whole === 'colors' || fault.message.includes(path.at(-1) ?? '')),
  );
  const set = (text: string, gesture?: unknown): void =>
    draft.edit({ type: 'set', key, value: text }, gesture);
  if (choices.length === 0) {
    return <Typed {...{ label, value, placeholder, isFaulty }} isNumber={is_number} onChange={set} />;
  }
  return (
    <label class="entry">
      <span>{label}</span>
      <select value={value} aria-invalid={isFaulty} onChange={(event) => set(event.currentTarget.value)}>
        {[...new Set([...choices, value])].map((choice) => (
          <option key={choice} value={choice}>
            {SWITCH_WORDS[choice] ?? choice}
          </option>
        ))}
      </select>
    </label>
  );
}

function Size({ draft, sheet }: Props): JSX.Element {
  const size = { width: sheet.board[0]?.length ?? 0, height: sheet.board.length };
  const stepper = (side: keyof typeof size, name: string): JSX.Element => {
    const step = (by: number): void => draft.edit({ type: 'resize', ...size, [side]: size[side] + by });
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

/** Goals that could be added: each that clears something drawn has a button, and the rest are in a list. */
export function GoalOffers({ draft, sheet }: Props): JSX.Element {
  const isImplied = sheet.mode === 'capsule' && sheet.goals.length === 0;
  const offered = isImplied ? [] : sheet.open_goals.filter(({ amount }) => amount === 'all');
  return (
    <div class="row offers">
      {offered.map((goal) => (
        <Button key={goal.kind} onClick={() => draft.edit({ type: 'goal', ...goal })}>
          <GoalArt kind={goal.kind} size={26} mode={sheet.mode} />
          {goal.kind === 'cargo' ? 'Deliver' : 'Clear'} all {PLURALS[goal.kind] ?? goal.kind}
        </Button>
      ))}
      <select
        aria-label="Add a goal"
        value=""
        onChange={({ currentTarget }) => {
          const goal = sheet.open_goals.find(({ kind }) => kind === currentTarget.value);
          currentTarget.value = '';
          if (goal) draft.edit({ type: 'goal', ...goal });
        }}
      >
        <option value="">Add a goal…</option>
        {sheet.open_goals.map(({ kind }) => (
          <option key={kind}>{kind}</option>
        ))}
      </select>
    </div>
  );
}

function Goals({ draft, sheet }: Props): JSX.Element {
  return (
    <>
      {sheet.goals.map(({ kind, amount }) => (
        <div class="goal-entry" key={kind}>
          <GoalArt kind={kind} size={34} mode={sheet.mode} />
          <Typed
            label={kind}
            value={amount}
            placeholder="a number, or all"
            isFaulty={draft.outline.faults.some(({ message }) => message.includes(`goals.${kind}`))}
            onChange={(text, gesture) =>
              text.trim() && draft.edit({ type: 'goal', kind, amount: text }, gesture)
            }
          />
          <Button
            kind="quiet"
            icon="close"
            label={`Remove the ${kind} goal`}
            onClick={() => draft.edit({ type: 'goal', kind, amount: '' })}
          />
        </div>
      ))}
      {sheet.mode === 'capsule' && sheet.goals.length === 0 && (
        <p class="note">With no other goal, it is to clear every virus.</p>
      )}
      <GoalOffers draft={draft} sheet={sheet} />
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

export function Forms({ draft, sheet, toolState }: Props & { toolState: ToolState }): JSX.Element {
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
            <p class="note">Pieces that enter in place of new tiles. Empty a spawn’s fields to remove it.</p>
            <div class="controls">{controls('spawn')}</div>
          </Seldom>
          <h2>Queue</h2>
          <p class="note">
            Paint here with the palette’s piece. These enter before random tiles, lowest first.
          </p>
          <div
            style={{ aspectRatio: `${(sheet.queue[0]?.length ?? 1) + 0.5} / ${sheet.queue.length + 0.6}` }}
          >
            <Canvas
              name="Queue"
              scrolls
              picture={{ board: sheet.queue }}
              toolState={toolState}
              onStroke={({ cells, brush, gesture }) => draft.edit({ type: 'queue', cells, brush }, gesture)}
            />
          </div>
        </>
      )}
    </fieldset>
  );
}
