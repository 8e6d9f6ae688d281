import { figure, median } from './statistics.js';

export interface Panel {
  readonly title: string;
  /** The first is drawn in the accent colour. */
  readonly bars: readonly { readonly name: string; readonly values: readonly number[] }[];
}

const PANEL = { width: 440, height: 216 };
const BAR = { left: 165, longest: 215, top: 40, pitch: 23, height: 15 };

/** Bars for medians, with a line from the least run to the greatest. Two panels to a row. */
export function chart(panels: readonly Panel[]): string {
  const [width, height] = [2 * PANEL.width, Math.ceil(panels.length / 2) * PANEL.height];
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" role="img" font-family="sans-serif" font-size="13" fill="#1f2328">`,
    '<title>Duet and its peers. Shorter bars are better.</title>',
    `<rect width="${width}" height="${height}" fill="#fff"/>`,
    ...panels.flatMap(drawPanel),
    '</svg>\n',
  ].join('\n');
}

function drawPanel({ title, bars }: Panel, place: number): string[] {
  const greatest = Math.max(...bars.flatMap(({ values }) => values));
  const x = (value: number): number => BAR.left + Math.round((Math.max(0, value) / greatest) * BAR.longest);
  const drawn = bars.flatMap(({ name, values }, row) => {
    const middle = BAR.top + row * BAR.pitch + BAR.height / 2;
    const [from, to] = [x(Math.min(...values)), x(Math.max(...values))];
    return [
      `<text x="${BAR.left - 8}" y="${middle + 4}" text-anchor="end">${name}</text>`,
      `<path d="M${BAR.left} ${middle}H${Math.max(BAR.left + 1, x(median(values)))}" stroke="${row === 0 ? '#1a7f4b' : '#aab2bb'}" stroke-width="${BAR.height}"/>`,
      `<path d="M${from} ${middle}H${to}" stroke="#1f2328"/>`,
      `<text x="${to + 6}" y="${middle + 4}">${figure(median(values))}</text>`,
    ];
  });
  return [
    `<g transform="translate(${(place % 2) * PANEL.width} ${Math.floor(place / 2) * PANEL.height})">`,
    `<text x="16" y="26" font-weight="bold">${title}</text>`,
    ...drawn,
    '</g>',
  ];
}
