import type { JSX } from 'preact';
import type { Fault, Outline } from './studio.ts';

const LISTED = 12;

/** The engine sets keys and tokens in backticks. */
export function Message({ fault }: { fault: Fault }): JSX.Element {
  const parts = fault.message.split('`');
  return <>{parts.map((part, index) => (index % 2 ? <code key={index}>{part}</code> : part))}</>;
}

export function Problems({ outline }: { outline: Outline }): JSX.Element | null {
  const kind = outline.faults.length > 0 ? 'faults' : 'warnings';
  const all = outline[kind];
  if (all.length === 0) return null;
  return (
    <ul class={`problems ${kind}`} aria-label={kind === 'faults' ? 'Faults' : 'Warnings'}>
      {all.slice(0, LISTED).map((fault, index) => (
        <li key={index}>
          <Message fault={fault} />
          {fault.line && <small> (line {fault.line})</small>}
        </li>
      ))}
      {all.length > LISTED && <li>and {all.length - LISTED} more</li>}
    </ul>
  );
}

/** One line under the board, which a screen reader speaks when it changes. */
export function Verdict({ outline, otherwise }: { outline: Outline; otherwise: string }): JSX.Element {
  const kind = outline.faults.length > 0 ? 'faults' : 'warnings';
  const [first] = outline[kind];
  return (
    <p class={`verdict ${first ? kind : ''}`} role="status">
      {first ? <Message fault={first} /> : otherwise}
    </p>
  );
}
