import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { encode } from 'uqr';
import { t } from '../platform/language.js';
import { Button } from './button.js';
import { toast } from './notices.js';

/** A QR code of anything longer is too fine for a phone's camera. */
const MAX_QR_LENGTH = 300;

export function QrCode({ text }: { text: string }): JSX.Element {
  const { size, path } = useMemo(() => {
    const code = encode(text, { border: 3 });
    const squares = code.data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')));
    return { size: code.size, path: squares.join('') };
  }, [text]);
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={t('share.qr')}>
      <path d={path} />
    </svg>
  );
}

export async function copy(text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    toast(t('share.copied'));
  } catch {
    // Plain HTTP has no clipboard API, but the old command still copies a selection.
    const field = [...document.querySelectorAll<HTMLInputElement>('.copyable')].find(({ value }) => value === text);
    field?.select();
    toast(t(field && document.execCommand('copy') ? 'share.copied' : 'share.copyByHand'));
  }
}

function ShareButtons({ url }: { url: string }): JSX.Element {
  const canShare = 'share' in navigator;
  return (
    <div class="actions">
      <Button kind={canShare ? 'plain' : 'primary'} icon="copy" onClick={() => copy(url)}>
        {t('share.copy')}
      </Button>
      {canShare && (
        // It rejects when the player changes their mind.
        <Button kind="primary" icon="share" onClick={() => navigator.share({ url }).catch(() => {})}>
          {t('share.share')}
        </Button>
      )}
    </div>
  );
}

export function ShareLink({ url, label }: { url: string; label: string }): JSX.Element {
  const thisComputerOnly = /^(localhost|127\.[\d.]+|\[::1\])$/.test(new URL(url).hostname);
  return (
    <>
      {thisComputerOnly && !STATIC_SITE && (
        <p class="note warning">
          {t('share.localOnly')} <code>npm start -- --lan</code>
        </p>
      )}
      <div class="share">
        {url.length <= MAX_QR_LENGTH && <QrCode text={url} />}
        <div class="stack">
          <label class="field">
            <span class="label">{label}</span>
            <input class="copyable" readOnly value={url} onFocus={(event) => event.currentTarget.select()} />
          </label>
          <ShareButtons url={url} />
        </div>
      </div>
    </>
  );
}
