import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../platform/language.js';
import { go } from '../platform/route.js';
import { Icon, type IconName } from './icon.js';
import { toast } from './notices.js';

interface ButtonProps {
  /** A `tool` is a small icon with its word under it. */
  readonly kind?: 'primary' | 'plain' | 'quiet' | 'danger' | 'row' | 'tool';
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
    class: `button ${kind} ${children ? '' : 'square'} ${props.class ?? ''}`,
    'aria-label': label,
    title: label,
    children: (
      <>
        {icon && <Icon name={icon} />}
        {children && <span>{children}</span>}
      </>
    ),
  };
  function follow(event: MouseEvent): void {
    if (!href || event.metaKey || event.ctrlKey || event.shiftKey) return;
    // By way of `go`, which first takes an open sheet out of the history.
    event.preventDefault();
    props.onClick?.();
    go(href);
  }
  if (href) return <a href={href} onClick={follow} {...common} />;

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
