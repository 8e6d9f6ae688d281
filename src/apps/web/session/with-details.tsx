import type { ComponentChildren } from 'preact';
import { useEffect } from 'preact/hooks';
import { utcDay } from '../../../core/progress/index.js';
import type { TableDetails } from '../../../core/table/index.js';
import { Problem, Spinner } from '../kit/loading.js';
import { explain } from '../platform/language.js';
import { type TableSession, useDetails } from './session.js';

const CLOCK_CHECK_MS = 15_000;

export function WithDetails(props: {
  session: TableSession;
  children(details: TableDetails): ComponentChildren;
}): ComponentChildren {
  const details = useDetails(props.session);
  const today = details?.ok ? details.value.today : undefined;
  // A new day changes nothing at the table, so no view tells a page that was left open of it.
  useEffect(() => {
    const timer = setInterval(
      () => today && utcDay(Date.now()) > today && props.session.refreshDetails(),
      CLOCK_CHECK_MS,
    );
    return () => clearInterval(timer);
  }, [today]);
  if (!details) return <Spinner />;
  return details.ok ? (
    props.children(details.value)
  ) : (
    <Problem text={explain(details)} retry={() => props.session.refreshDetails()} />
  );
}
