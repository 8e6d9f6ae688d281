import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Identity } from '../../../../core/engine/index.js';
import { Button } from '../../kit/button.js';
import { download } from '../../kit/download.js';
import { copy } from '../../kit/sharing.js';
import { t } from '../../platform/language.js';
import { drawResult, PICTURE_SIZE, sharedLines } from './picture.js';
import type { GameResult } from './result.js';

const SQUARES: Readonly<Record<Identity, string>> = { agent: '🟩', bystander: '🟡', assassin: '💀' };

export default function ShareResult({ result }: { result: GameResult }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [file, setFile] = useState<File>();
  // Made ahead, because Safari shares only in direct answer to a tap.
  useEffect(() => {
    const surface = canvas.current;
    if (!surface) return;
    drawResult(surface, result).then(() =>
      surface.toBlob((blob) => blob && setFile(new File([blob], 'duet.png', { type: blob.type }))),
    );
  }, []);

  const heading = `Duet · ${result.stamp} · ${result.figure}`;
  const text = [
    heading,
    ...sharedLines(result),
    ...result.turns.map((turn) => turn.map((each) => SQUARES[each]).join('')),
  ].join('\n');
  const canShare = file && navigator.canShare?.({ files: [file] });
  return (
    <>
      <canvas
        ref={canvas}
        class="share-picture"
        width={PICTURE_SIZE}
        height={PICTURE_SIZE}
        role="img"
        aria-label={heading}
      />
      <textarea class="copyable unseen" readOnly tabIndex={-1} aria-label={t('result.asText')} value={text} />
      <div class="actions">
        <Button icon="copy" onClick={() => copy(text)}>
          {t('result.asText')}
        </Button>
        <Button
          kind="primary"
          icon={canShare ? 'share' : 'download'}
          disabled={!file}
          // Sharing rejects when the player changes their mind.
          onClick={() =>
            file && (canShare ? navigator.share({ files: [file] }).catch(() => {}) : download(file.name, file))
          }
        >
          {t(canShare ? 'share.share' : 'result.save')}
        </Button>
      </div>
    </>
  );
}
