import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../platform/language.js';
import { Icon, type IconName } from './icon.js';
import { toast } from './toast.js';

interface ButtonProps {
  readonly kind?: 'primary' | 'plain' | 'quiet' | 'danger' | 'row';
  readonly icon?: IconName;
  /** The name of a button that shows only its icon. */
  readonly label?: string;
  readonly href?: string;
  readonly submit?: boolean;
  readonly disabled?: boolean;
  readonly pressed?: boolean;
  readonly class?: string;
  /** While a promise from this is pending, further taps do nothing. */
  readonly onClick?: () => unknown;
  readonly children?: ComponentChildren;
}

export function Button(props: ButtonProps): JSX.Element {
  const { kind = 'plain', icon, label, href, children } = props;
  const [busy, setBusy] = useState(false);
  const common = {
    class: `button ${kind} ${label ? 'square' : ''} ${props.class ?? ''}`,
    'aria-label': label,
    title: label,
    children: (
      <>
        {icon && <Icon name={icon} />}
        {children && <span>{children}</span>}
      </>
    ),
  };
  if (href) return <a href={href} onClick={props.onClick} {...common} />;

  function click(): void {
    const outcome = busy ? undefined : props.onClick?.();
    if (!(outcome instanceof Promise)) return;
    setBusy(true);
    outcome
      .catch((error: unknown) => {
        // Calls to the host never throw, so this is code that could not be fetched.
        toast(t('common.loadFailed'));
        reportError(error);
      })
      .finally(() => setBusy(false));
  }
  return (
    <button
      type={props.submit ? 'submit' : 'button'}
      disabled={props.disabled}
      aria-pressed={props.pressed}
      aria-busy={busy || undefined}
      onClick={click}
      {...common}
    />
  );
}
