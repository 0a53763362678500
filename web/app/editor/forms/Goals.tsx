import type { JSX } from 'preact';
import { goalLabel } from '../../../board/index.ts';
import { GoalArt } from '../../ui/art.tsx';
import { Button } from '../../ui/Button.tsx';
import type { DraftHistory } from '../DraftHistory.ts';
import type { Sheet } from '../studio.ts';
import { Typed } from './Typed.tsx';

const MOST_BUTTONS = 4;

interface Props {
  draft: DraftHistory;
  sheet: Sheet;
}

/** Goals that could be added: the first few that clear something drawn have buttons, and all are in a list. */
export function GoalOffers({ draft, sheet }: Props): JSX.Element {
  const isImplied = sheet.mode === 'capsule' && sheet.goals.length === 0;
  const offered = isImplied ? [] : sheet.open_goals.filter(({ task }) => task).slice(0, MOST_BUTTONS);
  return (
    <div class="row offers">
      {offered.map((goal) => (
        <Button key={goal.kind} onClick={() => draft.edit({ type: 'goal', ...goal })}>
          <GoalArt kind={goal.kind} size={26} mode={sheet.mode} pieces={sheet.drawing.pieces} />
          {goal.task}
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
          <option key={kind} value={kind}>
            {goalLabel(kind)}
          </option>
        ))}
      </select>
    </div>
  );
}

export function Goals({ draft, sheet }: Props): JSX.Element {
  return (
    <>
      {sheet.goals.map(({ kind, amount, is_faulty }) => (
        <div class="goal-entry" key={kind}>
          <GoalArt kind={kind} size={34} mode={sheet.mode} pieces={sheet.drawing.pieces} />
          <Typed
            label={goalLabel(kind)}
            value={amount}
            placeholder="9, or all"
            isFaulty={is_faulty}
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
