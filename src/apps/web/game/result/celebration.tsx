import './result.css';
import type { JSX } from 'preact';
import { t } from '../../platform/language.js';

const SCRAPS = 36;

/** Ticker tape and a stamp over the board. It takes no taps, and is gone when its animations end. */
export function Celebration(): JSX.Element {
  return (
    <div class="celebration" aria-hidden="true">
      {Array.from({ length: SCRAPS }, (_, index) => (
        <i
          key={index}
          style={{ '--across': (index * 37) % 100, '--late': (index * 7) % 12, '--spin': (index % 5) - 2.5 }}
        />
      ))}
      <b data-text={t('end.wonStamp')} />
    </div>
  );
}
