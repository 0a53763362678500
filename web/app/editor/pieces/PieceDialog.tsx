import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Pick } from '../board/Pick.tsx';
import type { DraftHistory } from '../DraftHistory.ts';
import { Control } from '../forms/Control.tsx';
import { Typed } from '../forms/Typed.tsx';
import { Message } from '../Problems.tsx';
import type { PieceForm } from '../studio.ts';
import { Portrait } from './Card.tsx';

function Looks({ draft, form }: { draft: DraftHistory; form: PieceForm }): JSX.Element {
  const { look, view, has_own_look } = form;
  const set = (value: string, gesture?: unknown): void =>
    void draft.edit({ type: 'set', key: look.key, value }, gesture);
  return (
    <fieldset class="words looks">
      <legend>{look.label}</legend>
      {look.choices.map(({ value, label }) => (
        <Pick key={value} label={label} isChosen={value === look.value} onPick={() => set(value)}>
          {view ? <Portrait view={{ ...view, look: value }} size={38} /> : label}
        </Pick>
      ))}
      <Typed
        label="or any emoji"
        value={has_own_look ? look.value : ''}
        isFaulty={look.is_faulty}
        onChange={set}
      />
    </fieldset>
  );
}

interface Props {
  draft: DraftHistory;
  piece: number;
  onClose: () => void;
}

/** The form for one of the level's own pieces. Each change is made at once, and can be undone like any other. */
export function PieceDialog({ draft, piece, onClose }: Props): JSX.Element | null {
  const form = draft.sheet?.own_pieces[piece];
  useLayoutEffect(() => void (form || onClose()), [!form]);
  if (!form) return null;
  const { name, place, view, fields, faults } = form;
  const remove = (): void => {
    if (draft.edit({ type: 'undeclare', piece })) onClose();
  };
  const controls = (isSwitch: boolean): JSX.Element[] =>
    fields
      .filter(({ control }) => ['switch', 'words'].includes(control) === isSwitch)
      .map((field) => <Control key={field.key} draft={draft} field={field} />);
  return (
    <Dialog title="Your piece" class="piece-form" onClose={onClose}>
      <div class="summary" role="status">
        {view && <Portrait view={view} size={64} />}
        <div>
          <p>{view?.about}</p>
          <ul class="problems faults">
            {faults.map((fault) => (
              <li key={fault.message}>
                <Message fault={fault} />
              </li>
            ))}
          </ul>
        </div>
      </div>
      <div class="stack">
        <Typed
          label={name.label}
          value={name.value}
          waits
          onChange={(value) => draft.edit({ type: 'set', key: name.key, value })}
        />
        <Control draft={draft} field={place} />
        <Looks draft={draft} form={form} />
        <div class="switches">{controls(true)}</div>
      </div>
      <div class="controls">{controls(false)}</div>
      <div class="row">
        <Button icon="eraser" onClick={remove}>
          Remove
        </Button>
        <Button class="on" icon="check" onClick={onClose}>
          Done
        </Button>
      </div>
    </Dialog>
  );
}
