import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { Button } from '../kit/button.js';
import { Problem } from '../kit/loading.js';
import { t } from '../platform/language.js';
import { type ComputerLanguage, computerLanguages, type DownloadFailure, downloadComputer } from './knowledge.js';

interface DownloadProps {
  /** The language that is wanted. If the computer does not play it, its own first one is taken. */
  readonly language: string;
  readonly label: string;
  readonly note?: string;
  readonly primary?: boolean;
  onReady(language: string): unknown;
}

/** A button that needs the computer on this device, and fetches it first if it is not: with progress, and a way out. */
export function DownloadComputer({ language, label, note, primary, onReady }: DownloadProps): JSX.Element {
  const [languages, setLanguages] = useState<readonly ComputerLanguage[]>();
  const [share, setShare] = useState<number>();
  const [failure, setFailure] = useState<DownloadFailure>();
  const request = useRef<AbortController>(null);
  useEffect(() => {
    computerLanguages().then(setLanguages);
    return () => request.current?.abort();
  }, []);
  const wanted = languages?.find((each) => each.language === language) ?? languages?.[0];

  async function start({ language: tag, onDevice }: ComputerLanguage): Promise<void> {
    // An older copy plays too, so an update is fetched only while the network is there, and may fail.
    if (onDevice === 'no' || (onDevice === 'older' && navigator.onLine)) {
      request.current = new AbortController();
      setFailure(undefined);
      setShare(0);
      const done = await downloadComputer(tag, {
        signal: request.current.signal,
        onProgress: (loaded, size) => setShare(loaded / size),
      });
      setShare(undefined);
      if (!done.ok && (onDevice === 'no' || done.reason === 'cancelled')) return setFailure(done.reason);
    }
    await onReady(tag);
  }

  if (share !== undefined) {
    return (
      <div class="spread">
        <label class="field">
          <span class="label">{t('download.running')}</span>
          <progress value={share} />
        </label>
        <Button onClick={() => request.current?.abort()}>{t('common.cancel')}</Button>
      </div>
    );
  }
  const size = wanted?.onDevice === 'no' && t('download.size', { count: Math.ceil(wanted.missing / 1e6) });
  return (
    <>
      {failure && failure !== 'cancelled' && <Problem text={t(`download.${failure}`)} />}
      <Button kind={primary ? 'primary' : 'plain'} disabled={!wanted} onClick={() => wanted && start(wanted)}>
        {label}
        {(size || note) && <small>{size || note}</small>}
      </Button>
    </>
  );
}
