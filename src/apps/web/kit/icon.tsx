import type { JSX } from 'preact';

const PATHS = {
  menu: 'M4 7h16M4 12h16M4 17h16',
  back: 'M15 5l-7 7 7 7',
  next: 'M9 5l7 7-7 7',
  close: 'M6 6l12 12M18 6L6 18',
  key: 'M11 12a4 4 0 1 1-8 0 4 4 0 0 1 8 0h10v4M17 12v3',
  log: 'M6 3h9l4 4v14H6zM9 10h7M9 13.5h7M9 17h4',
  chat: 'M4 5h16v11h-9l-4 4v-4H4z',
  pencil: 'M4 20l1-5L16 4l4 4L9 19zM13 7l4 4',
  book: 'M12 6c-2-2-6-2-9-1v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1v14',
  flag: 'M6 21V4h12l-3 4 3 4H6',
  speak: 'M4 10v4h3l5 4V6l-5 4zM16 9a4 4 0 0 1 0 6M18.5 6a8 8 0 0 1 0 12',
  mute: 'M4 10v4h3l5 4V6l-5 4zM16 9.5l5 5M21 9.5l-5 5',
  voice: 'M9 6a3 3 0 0 1 6 0v5a3 3 0 0 1-6 0zM6 11a6 6 0 0 0 12 0M12 17v4',
  star: 'M12 3l2.8 5.9 6.2.8-4.6 4.3 1.2 6.4-5.6-3.2-5.6 3.2 1.2-6.4L3 9.7l6.2-.8z',
  plus: 'M12 5v14M5 12h14',
  minus: 'M5 12h14',
  check: 'M5 13l4 4L19 7',
  share: 'M12 15V3M8 7l4-4 4 4M7 11H5v10h14V11h-2',
  copy: 'M9 9h11v11H9zM5 15H4V4h11v1',
  download: 'M12 3v12M8 11l4 4 4-4M5 20h14',
  globe: 'M21 12a9 9 0 1 1-18 0 9 9 0 0 1 18 0H3M12 3c-5 5-5 13 0 18 5-5 5-13 0-18',
  calendar: 'M4 6h16v14H4zM4 10h16M8 3v4M16 3v4',
  chart: 'M4 4v16h16M8 15l4-5 3 3 5-7',
  people: 'M12 8a3 3 0 1 1-6 0 3 3 0 0 1 6 0M3 20c0-8 12-8 12 0M16 5c3 1 3 5 0 6M18 14c2 1 3 3 3 6',
  phone: 'M7 3h10v18H7zM11 18h2',
  sliders: 'M4 7h16M4 17h16M9 4v6M15 14v6',
  help: 'M21 12a9 9 0 1 1-18 0 9 9 0 0 1 18 0M9.5 9.5c0-3 5-3 5 0 0 2-2.5 2-2.5 4M12 17v.1',
  home: 'M3 11l9-8 9 8M6 9v11h12V9',
  cards: 'M4 4h7v7H4zM13 4h7v7h-7zM4 13h7v7H4zM13 13h7v7h-7z',
  chip: 'M6 6h12v12H6zM10 10h4v4h-4zM9 3v3M15 3v3M9 18v3M15 18v3M3 9h3M3 15h3M18 9h3M18 15h3',
  box: 'M3 8l9-4 9 4v9l-9 4-9-4zM3 8l9 4 9-4M12 12v9',
  bell: 'M5 17h14l-2-3v-4a5 5 0 0 0-10 0v4zM10 20h4',
  eye: 'M2 12c5-9 15-9 20 0-5 9-15 9-20 0M15 12a3 3 0 1 1-6 0 3 3 0 0 1 6 0',
  lock: 'M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3',
  folder: 'M3 5h7l2 3h9v11H3z',
  clock: 'M21 12a9 9 0 1 1-18 0 9 9 0 0 1 18 0M12 7v5l3 2',
  bin: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13',
  target: 'M19 12a7 7 0 1 1-14 0 7 7 0 0 1 14 0M12 2v6M12 16v6M2 12h6M16 12h6',
} as const;

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
