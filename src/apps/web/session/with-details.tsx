import type { ComponentChildren } from 'preact';
import type { TableDetails } from '../../../core/table/index.js';
import { Problem, Spinner } from '../kit/loading.js';
import { explain } from '../platform/language.js';
import { type TableSession, useDetails } from './session.js';

export function WithDetails(props: {
  session: TableSession;
  children(details: TableDetails): ComponentChildren;
}): ComponentChildren {
  const details = useDetails(props.session);
  if (!details) return <Spinner />;
  return details.ok ? (
    props.children(details.value)
  ) : (
    <Problem text={explain(details)} retry={() => props.session.refreshDetails()} />
  );
}
