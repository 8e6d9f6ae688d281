import { completeRules, type Rules } from '../engine/index.js';

export interface City {
  readonly name: string;
  readonly turns: number;
  readonly mistakes: number;
  readonly lat: number;
  readonly lon: number;
  /** The other end of the route that leads here from the start. */
  readonly reachedFrom: string | null;
}

export const CITIES: readonly City[] = [
  { name: 'Prague', turns: 9, mistakes: 9, lat: 50.09, lon: 14.42, reachedFrom: null },
  { name: 'Berlin', turns: 11, mistakes: 2, lat: 52.52, lon: 13.4, reachedFrom: 'Prague' },
  { name: 'London', turns: 10, mistakes: 2, lat: 51.51, lon: -0.13, reachedFrom: 'Berlin' },
  { name: 'Montreal', turns: 9, mistakes: 2, lat: 45.5, lon: -73.57, reachedFrom: 'London' },
  { name: 'Los Alamos', turns: 8, mistakes: 2, lat: 35.88, lon: -106.3, reachedFrom: 'Montreal' },
  { name: 'Washington', turns: 7, mistakes: 2, lat: 38.91, lon: -77.04, reachedFrom: 'Los Alamos' },
  { name: 'Paris', turns: 11, mistakes: 0, lat: 48.86, lon: 2.35, reachedFrom: 'Berlin' },
  { name: 'Madrid', turns: 10, mistakes: 0, lat: 40.42, lon: -3.7, reachedFrom: 'Paris' },
  { name: 'Monte Carlo', turns: 9, mistakes: 0, lat: 43.74, lon: 7.43, reachedFrom: 'Madrid' },
  { name: 'Vatican City', turns: 8, mistakes: 0, lat: 41.9, lon: 12.45, reachedFrom: 'Monte Carlo' },
  { name: 'Cairo', turns: 9, mistakes: 5, lat: 30.04, lon: 31.24, reachedFrom: 'Prague' },
  { name: 'Baghdad', turns: 8, mistakes: 5, lat: 33.32, lon: 44.37, reachedFrom: 'Cairo' },
  { name: 'Dubai', turns: 7, mistakes: 5, lat: 25.2, lon: 55.27, reachedFrom: 'Baghdad' },
  { name: 'Mumbai', turns: 6, mistakes: 5, lat: 19.08, lon: 72.88, reachedFrom: 'Dubai' },
  { name: 'Casablanca', turns: 9, mistakes: 3, lat: 33.57, lon: -7.59, reachedFrom: 'Cairo' },
  { name: 'Bogotá', turns: 8, mistakes: 3, lat: 4.71, lon: -74.07, reachedFrom: 'Casablanca' },
  { name: 'Rio de Janeiro', turns: 7, mistakes: 3, lat: -22.91, lon: -43.17, reachedFrom: 'Bogotá' },
  { name: 'Cape Town', turns: 10, mistakes: 1, lat: -33.92, lon: 18.42, reachedFrom: 'Cairo' },
  { name: 'Sydney', turns: 9, mistakes: 1, lat: -33.87, lon: 151.21, reachedFrom: 'Cape Town' },
  { name: 'Tokyo', turns: 8, mistakes: 1, lat: 35.68, lon: 139.69, reachedFrom: 'Sydney' },
  { name: 'Moscow', turns: 8, mistakes: 8, lat: 55.76, lon: 37.62, reachedFrom: 'Prague' },
  { name: 'Bangkok', turns: 7, mistakes: 7, lat: 13.76, lon: 100.5, reachedFrom: 'Moscow' },
  { name: 'Singapore', turns: 6, mistakes: 6, lat: 1.35, lon: 103.82, reachedFrom: 'Bangkok' },
  { name: 'Yakutsk', turns: 8, mistakes: 4, lat: 62.04, lon: 129.68, reachedFrom: 'Moscow' },
  { name: 'Shanghai', turns: 7, mistakes: 4, lat: 31.23, lon: 121.47, reachedFrom: 'Yakutsk' },
  { name: 'Hong Kong', turns: 6, mistakes: 4, lat: 22.32, lon: 114.17, reachedFrom: 'Shanghai' },
];

/** A mission has its city's bank and no house rules. */
export function missionRules({ turns, mistakes }: City): Rules {
  return completeRules({ turns, mistakes });
}

export function cityNamed(name: string): City | undefined {
  return CITIES.find((city) => city.name === name);
}
