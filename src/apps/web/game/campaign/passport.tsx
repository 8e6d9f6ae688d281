import type { JSX } from 'preact';
import { CITIES, type City } from '../../../../core/campaign/index.js';
import { cityName } from '../../platform/language.js';

const BORDERS = [
  'M40 3a37 37 0 1 0 .01 0M40 8a32 32 0 1 0 .01 0',
  'M3 14h74v52H3zM7 18h66v44H7z',
  'M21 7h38l19 33-19 33H21L2 40zM24 12h32l16 28-16 28H24L8 40z',
  'M3 70V38a37 32 0 0 1 74 0v32zM8 65V38a32 27 0 0 1 64 0v27z',
];

/** Each city's stamp has a shape, an ink and a tilt of its own. */
export function Passport({ city }: { city: City }): JSX.Element {
  const number = CITIES.indexOf(city);
  const name = cityName(city.name);
  return (
    <svg
      class={`passport ink-${number % 2}`}
      viewBox="0 0 80 80"
      aria-hidden="true"
      style={{ rotate: `${((number * 7) % 25) - 12}deg` }}
    >
      <path d={BORDERS[number % BORDERS.length]} />
      <path d="M33 27l5 4 9-9M24 50h32" />
      <text x="40" y="46" textLength={Math.min(56, 8 * name.length)} lengthAdjust="spacingAndGlyphs">
        {name}
      </text>
      <text class="budget" x="40" y="60">
        {city.turns}-{city.mistakes}
      </text>
    </svg>
  );
}
