export type Point = readonly [x: number, y: number];
type Box = readonly [left: number, top: number, right: number, bottom: number];

const PIN = 7;
const LINE = 14;
const GAP = 3;
/** The width of a letter of the map's typeface, near enough. */
const LETTER = 7;

function overlaps(one: Box, other: Box): boolean {
  return one[0] < other[2] && other[0] < one[2] && one[1] < other[3] && other[1] < one[3];
}

/**
 * Where each pin's name goes, as the offset of its middle: above, below, right or left, wherever it hides nothing.
 * Earlier pins choose first, and may cover a minor pin. A name with no room is left out until the map is zoomed in.
 */
export function placeLabels(pins: readonly { at: Point; name: string; minor: boolean }[]): (Point | undefined)[] {
  const dot = ({ at: [x, y] }: { at: Point }): Box => [x - PIN, y - PIN, x + PIN, y + PIN];
  const taken = pins.filter(({ minor }) => !minor).map(dot);
  const minorDots = pins.filter(({ minor }) => minor).map(dot);
  return pins.map(({ at: [x, y], name, minor }) => {
    const half = (LETTER * name.length) / 2 + GAP;
    const [across, up] = [PIN + 2 + half, PIN + 4 + LINE / 2];
    const boxAt = ([dx, dy]: Point): Box => [x + dx - half, y + dy - LINE / 2, x + dx + half, y + dy + LINE / 2];
    const offsets: Point[] = [
      [0, -up],
      [0, up],
      [across, 0],
      [-across, 0],
    ];
    const clearOf = (boxes: readonly Box[]): Point | undefined =>
      offsets.find((offset) => !boxes.some((box) => overlaps(box, boxAt(offset))));
    const free = clearOf([...taken, ...minorDots]) ?? (minor ? undefined : clearOf(taken));
    if (free) taken.push(boxAt(free));
    return free;
  });
}
