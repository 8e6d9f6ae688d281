import './postcard.css';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { language } from '../../platform/language.js';

const PICTURES = import.meta.glob<string>('./postcards/*.svg', { query: '?url', import: 'default', eager: true });
const BRIEFINGS = import.meta.glob<Record<string, string>>('../../platform/messages/*/briefings.json', {
  import: 'default',
});

export function postcardOf(city: string): string | undefined {
  const name = city.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase().replaceAll(' ', '-');
  return PICTURES[`./postcards/${name}.svg`];
}

/** The words beside it always name the city. */
export function Postcard({ city }: { city: string }): JSX.Element {
  return <img class="postcard" src={postcardOf(city)} alt="" width={360} height={200} loading="lazy" />;
}

export function useBriefing(city: string): string {
  const [briefings, setBriefings] = useState<Record<string, string>>({});
  useEffect(
    () => void BRIEFINGS[`../../platform/messages/${language()}/briefings.json`]?.().then(setBriefings, () => {}),
    [language()],
  );
  return briefings[city] ?? '';
}

export function Briefing({ city }: { city: string }): JSX.Element {
  return <p class="briefing">{useBriefing(city)}</p>;
}
