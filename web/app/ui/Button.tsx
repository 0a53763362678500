import type { ComponentChildren, ComponentProps, JSX } from 'preact';
import { Icon, type IconName } from './Icon.tsx';

type Props = Omit<ComponentProps<'button'>, 'class' | 'icon'> & {
  /** `primary` is the one thing to do next; `tool` has its words under its icon. */
  kind?: 'primary' | 'plain' | 'quiet' | 'tool';
  icon?: IconName;
  /** The name of a button that shows only its icon. */
  label?: string;
  class?: string;
};

export function Button({
  kind = 'plain',
  icon,
  label,
  class: more = '',
  children,
  ...rest
}: Props): JSX.Element {
  const classes = `button ${kind} ${children ? '' : 'round'} ${more}`;
  return (
    <button type="button" class={classes} aria-label={label} title={label} {...rest}>
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

interface FileProps {
  /** Leave it out for types that a phone does not know, such as `.toml`: iOS would grey those files out. */
  accept?: string;
  onFile: (file: File) => void;
  children: ComponentChildren;
}

export function FileButton({ accept, onFile, children }: FileProps): JSX.Element {
  const take = (input: HTMLInputElement): void => {
    const file = input.files?.[0];
    if (file) onFile(file);
    input.value = '';
  };
  return (
    <label class="button plain">
      <Icon name="upload" />
      {children}
      <input class="cover" type="file" accept={accept} onChange={(event) => take(event.currentTarget)} />
    </label>
  );
}
