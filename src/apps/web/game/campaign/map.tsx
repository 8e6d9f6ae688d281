import { geoGraticule10, geoNaturalEarth1, geoPath } from 'd3-geo';
import { pointer, select } from 'd3-selection';
import { type D3ZoomEvent, zoom, zoomIdentity } from 'd3-zoom';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { feature } from 'topojson-client';
import world from 'world-atlas/land-110m.json';
import {
  type Campaign,
  CITIES,
  type City,
  type CityStatus,
  cityNamed,
  nextCity,
  statusOf,
} from '../../../../core/campaign/index.js';
import { Button } from '../../kit/button.js';
import { cityName, t } from '../../platform/language.js';
import { type Point, placeLabels } from './labels.js';

type Topology = Parameters<typeof feature>[0];

const [WIDTH, HEIGHT] = [1000, 520];
const MAX_SCALE = 14;
/** Further out than this, the pins of Europe lie on one another. */
const LEGIBLE_SCALE = 2;
const projection = geoNaturalEarth1().fitSize([WIDTH, HEIGHT], { type: 'Sphere' });
const draw = (shape: Parameters<ReturnType<typeof geoPath>>[0]): string => geoPath(projection)(shape) ?? '';
const atlas = world as unknown as Topology;

const LAND = draw(feature(atlas, 'land'));
const GRID = draw(geoGraticule10());
const ROUTES = CITIES.flatMap((to) => {
  const from = cityNamed(to.reachedFrom ?? '');
  return from
    ? { from, to, path: draw({ type: 'LineString', coordinates: [from, to].map(({ lon, lat }) => [lon, lat]) }) }
    : [];
});

function placeOf({ lon, lat }: City): Point {
  return projection([lon, lat]) ?? [0, 0];
}

/** The view that shows the city just won or those open to play, and what they are reached from. */
function frontier(campaign: Campaign, arrived: City | undefined, width: number, height: number): typeof zoomIdentity {
  const open = arrived ? [arrived] : CITIES.filter((city) => statusOf(campaign, city) === 'open');
  const routes = ROUTES.filter(({ from, to }) => open.includes(to) || (open.length === 1 && open.includes(from)));
  const places = (open.length > 0 ? [...open, ...routes.flatMap(({ from, to }) => [from, to])] : CITIES).map(placeOf);
  const [xs, ys] = [places.map(([x]) => x), places.map(([, y]) => y)];
  const [left, right, top, bottom] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
  const scale = Math.min(5, (width - 120) / (right - left + 1), (height - 90) / (bottom - top + 1));
  const tooWide = open.length > 0 && scale < LEGIBLE_SCALE;
  const [x, y] = tooWide ? placeOf(arrived ?? nextCity(campaign)) : [(left + right) / 2, (top + bottom) / 2];
  return zoomIdentity
    .translate(width / 2, height / 2)
    .scale(tooWide ? LEGIBLE_SCALE : Math.max(scale, width / WIDTH))
    .translate(-x, -y);
}

const PRIORITY: Readonly<Record<CityStatus, number>> = { open: 0, won: 1, locked: 2 };

/** A picture of what the list of cities says, so it is hidden from screen readers. */
export function WorldMap({
  campaign,
  arrived,
  onCity,
}: {
  campaign: Campaign;
  arrived?: City;
  onCity(city: City): void;
}): JSX.Element {
  const svg = useRef<SVGSVGElement>(null);
  const [transform, setTransform] = useState(zoomIdentity);
  const behaviour = useMemo(() => zoom<SVGSVGElement, unknown>().clickDistance(6), []);
  useLayoutEffect(() => {
    if (!svg.current) return;
    const { width, height } = svg.current.getBoundingClientRect();
    behaviour
      .scaleExtent([Math.min(width / WIDTH, height / HEIGHT), MAX_SCALE])
      .translateExtent([
        [0, 0],
        [WIDTH, HEIGHT],
      ])
      .on('zoom', (event: D3ZoomEvent<SVGSVGElement, unknown>) => setTransform(event.transform));
    select(svg.current)
      .call(behaviour)
      .call(behaviour.transform, frontier(campaign, arrived, width, height));
  }, []);
  const zoomBy = (factor: number) => (): void => {
    if (svg.current) behaviour.scaleBy(select(svg.current), factor);
  };

  const placed = CITIES.map((city) => ({
    city,
    name: cityName(city.name),
    status: statusOf(campaign, city),
    at: transform.apply([...placeOf(city)]),
  })).sort((one, other) => PRIORITY[one.status] - PRIORITY[other.status]);
  const labels = placeLabels(placed.map((pin) => ({ ...pin, minor: pin.status === 'locked' })));
  // Drawn last, the open cities lie on top.
  const pins = placed.map((pin, index) => ({ ...pin, label: labels[index] })).reverse();
  /** The pins' reaches overlap, so the one on top need not be the one that was aimed at. */
  function cityAt(event: MouseEvent): City {
    const [x, y] = pointer(event, svg.current);
    const distance = ({ at }: { at: Point }): number => Math.hypot(at[0] - x, at[1] - y);
    return placed.reduce((one, other) => (distance(other) < distance(one) ? other : one)).city;
  }

  return (
    <div class="map">
      <svg ref={svg} aria-hidden="true">
        <g transform={transform.toString()}>
          <path class="grid" d={GRID} />
          <path class="land" d={LAND} />
          {ROUTES.map(({ from, to, path }) => {
            const known = [from, to].some((city) => statusOf(campaign, city) === 'won');
            return (
              <g key={to.name}>
                <path class="route" d={path} />
                {known && (
                  <path
                    class={`known ${from === arrived ? 'fresh' : ''}`}
                    d={path}
                    pathLength={1}
                    stroke-width={2.5 / transform.k}
                  />
                )}
              </g>
            );
          })}
        </g>
        {pins.map(({ city, name, status, at, label }) => (
          // biome-ignore lint/a11y/noStaticElementInteractions: the list of cities does the same for keyboards
          <g
            key={city.name}
            class={`pin ${status} ${city.reachedFrom === arrived?.name ? 'fresh' : ''}`}
            transform={`translate(${at})`}
            onClick={(event) => onCity(event.target instanceof SVGTextElement ? city : cityAt(event))}
          >
            <circle class="reach" r="18" />
            <circle class="dot" r={status === 'locked' ? 4 : 8} />
            {status === 'won' && <path d="M-4 0l3 3 5-6" />}
            {label && (
              <text x={label[0]} y={label[1]}>
                {name}
              </text>
            )}
          </g>
        ))}
      </svg>
      <div>
        <Button icon="plus" label={t('campaign.zoomIn')} onClick={zoomBy(1.7)} />
        <Button icon="minus" label={t('campaign.zoomOut')} onClick={zoomBy(1 / 1.7)} />
      </div>
    </div>
  );
}
