import type { JSX } from 'preact';
import { useEffect, useLayoutEffect } from 'preact/hooks';
import { toast } from '../../kit/notices.js';
import { postcardOf, useBriefing } from './postcard.js';
import colours from './postcards/colours.json';

/** Lends a city's colour and skyline to the table for as long as its mission is on it. `fresh` is before the first clue. */
export default function CityLook({ city, fresh }: { city: string; fresh: boolean }): JSX.Element {
  useLayoutEffect(() => {
    const { style } = document.documentElement;
    style.setProperty('--city', (colours as Record<string, string>)[city] ?? '');
    return () => void style.removeProperty('--city');
  }, [city]);
  const briefing = useBriefing(city);
  useEffect(() => void (briefing && fresh && toast(briefing)), [briefing]);
  return <img class="city-look" src={postcardOf(city)} alt="" />;
}
