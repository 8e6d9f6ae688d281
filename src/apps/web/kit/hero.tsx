import type { JSX } from 'preact';
import { Portrait } from './art.js';

/** Two photographs clipped to an open file. */
export function Hero(): JSX.Element {
  return (
    <svg class="hero" viewBox="0 0 300 150" aria-hidden="true">
      <path class="file" d="M22 34a6 6 0 0 1 6-6h58l10 11h176a6 6 0 0 1 6 6v97a6 6 0 0 1-6 6H28a6 6 0 0 1-6-6z" />
      <path class="redacted" d="M34 62h20M34 72h14M34 82h22M248 104h18M254 114h12M244 124h22" />
      {[0, 1].map((agent) => (
        <g key={agent} transform={agent ? 'translate(154 12) rotate(6)' : 'translate(52 24) rotate(-7)'}>
          <rect class="print" width="96" height="116" rx="3" />
          <rect class="backdrop" x="7" y="7" width="82" height="82" />
          <svg x="7" y="7" width="82" height="82" aria-hidden="true">
            <Portrait number={agent} />
          </svg>
          <path class="caption" d={agent ? 'M12 102h22m6 0h36' : 'M12 102h40m6 0h18'} />
        </g>
      ))}
      <path class="clip" d="M226 14l-3 27a5 5 0 0 1-10-1l3-30a7 7 0 0 1 14 1" />
      <path class="thread" d="M96 21q34 34 86-3" />
      <circle class="pin" cx="96" cy="21" r="5" />
      <circle class="pin" cx="182" cy="18" r="5" />
    </svg>
  );
}
