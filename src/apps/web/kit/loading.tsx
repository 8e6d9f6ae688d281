import type { ComponentChildren, FunctionComponent, JSX } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import type { Result } from '../../../client/index.js';
import { explain, t, withMessages } from '../platform/language.js';
import { Button } from './button.js';

export function Spinner(): JSX.Element {
  return (
    <p class="spinner" role="status">
      {t('common.loading')}
    </p>
  );
}

export function Problem({ text, retry }: { text: string; retry?(): unknown }): JSX.Element {
  return (
    <div class="stack problem">
      <p class="note warning" role="alert">
        {text}
      </p>
      {retry && <Button onClick={retry}>{t('common.retry')}</Button>}
    </div>
  );
}

/** A component whose code is fetched when it is first shown. An `optional` one shows nothing until then, or if that fails. */
export function lazy<Props extends object>(
  load: () => Promise<{ default: FunctionComponent<Props> }>,
  optional = false,
): FunctionComponent<Props> & { preload(): Promise<void> } {
  let Loaded: FunctionComponent<Props> | undefined;
  const preload = async (): Promise<void> => {
    Loaded = (await withMessages(load())).default;
  };
  function Lazy(props: Props): JSX.Element | null {
    const [state, setState] = useState<'waiting' | 'loaded' | 'failed'>('waiting');
    useLayoutEffect(() => {
      if (Loaded) return;
      preload().then(
        () => setState('loaded'),
        () => setState('failed'),
      );
    }, []);
    if (Loaded) return <Loaded {...props} />;
    if (optional) return null;
    // A browser does not fetch a failed module again, and after an update the old one is gone.
    return state === 'failed' ? <Problem text={t('common.loadFailed')} retry={() => location.reload()} /> : <Spinner />;
  }
  return Object.assign(Lazy, { preload });
}

/** Asks again whenever `watch` changes. The last answer stays on show meanwhile. */
export function useAnswer<Value>(
  ask: () => Promise<Result<Value>>,
  watch: readonly unknown[] = [],
): [Result<Value> | undefined, () => void] {
  const [answer, setAnswer] = useState<Result<Value>>();
  const [attempt, setAttempt] = useState(0);
  useEffect(() => {
    let wanted = true;
    ask().then((result) => wanted && setAnswer(result));
    return () => {
      wanted = false;
    };
  }, [attempt, ...watch]);
  return [answer, () => setAttempt((count) => count + 1)];
}

/** Shows the answer to a call, or that it is on its way, or why there is none. */
export function Answer<Value>(props: {
  ask(): Promise<Result<Value>>;
  watch?: readonly unknown[];
  children(value: Value, askAgain: () => void): ComponentChildren;
}): ComponentChildren {
  const [answer, askAgain] = useAnswer(props.ask, props.watch);
  if (!answer) return <Spinner />;
  return answer.ok ? props.children(answer.value, askAgain) : <Problem text={explain(answer)} retry={askAgain} />;
}
