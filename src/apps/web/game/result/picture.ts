import type { Identity } from '../../../../core/engine/index.js';
import { portraitLayers, SYMBOLS } from '../../kit/art.js';
import type { GameResult } from './result.js';

export const PICTURE_SIZE = 1080;
const MIDDLE = PICTURE_SIZE / 2;
const [PAPER, SHEET, INK, GREEN, RED] = ['#e0c690', '#fdf9ee', '#25201a', '#17693f', '#9c1d12'];
const SQUARES: Readonly<Record<Identity, readonly [ground: string, sign: string]>> = {
  agent: [GREEN, SHEET],
  bystander: ['#e6c98c', INK],
  assassin: [RED, SHEET],
};
const FONTS = { display: '700 ?px "Duet Display", sans-serif', text: '400 ?px "Duet Text", sans-serif' };

/** What a shared result says in words. Why a game was lost names a word of the board, and a clue points at some. */
export function sharedLines({ won, keepsSecret, account, bestClue, occasion }: GameResult): string[] {
  return [(won || !keepsSecret) && account, !keepsSecret && bestClue, occasion].filter((line): line is string =>
    Boolean(line),
  );
}

/** Draws the result as a square card, in daylight colours whatever the page's own. */
export async function drawResult(canvas: HTMLCanvasElement, result: GameResult): Promise<void> {
  const lines = sharedLines(result);
  const allText = [result.names, result.stamp, ...lines].join('');
  await Promise.allSettled(
    Object.values(FONTS).map((font) => document.fonts.load(font.replace('?', '40'), allText + allText.toUpperCase())),
  );
  const pen = canvas.getContext('2d');
  if (!pen) return;
  const box = (colour: string, ...place: [number, number, number, number]): void => {
    pen.fillStyle = colour;
    pen.fillRect(...place);
  };
  const write = (
    text: string,
    font: keyof typeof FONTS,
    size: number,
    colour: string,
    y: number,
    width = 900,
  ): void => {
    Object.assign(pen, { font: FONTS[font].replace('?', String(size)), fillStyle: colour, textAlign: 'center' });
    pen.fillText(font === 'display' ? text.toUpperCase() : text, 0, y, width);
  };
  const placed = (x: number, y: number, degrees: number, scale: number, draw: () => void): void => {
    pen.setTransform(new DOMMatrix().translate(x, y).rotate(degrees).scale(scale));
    draw();
    pen.resetTransform();
  };
  const colour = result.won ? GREEN : RED;

  box(PAPER, 0, 0, PICTURE_SIZE, PICTURE_SIZE);
  box(SHEET, 44, 44, 992, 992);
  for (const [number, x] of [110, 750].entries()) {
    placed(x, number ? 85 : 110, number ? 6 : -6, 3.4, () => {
      box(PAPER, -4, -4, 72, 76);
      box(GREEN, 0, 0, 64, 64);
      for (const [layer, path] of portraitLayers('agent', number).entries()) {
        pen.fillStyle = layer % 2 ? '#f3e7c6' : '#08261a';
        pen.fill(new Path2D(path));
      }
    });
  }
  placed(MIDDLE, 0, 0, 1, () => {
    write(result.figure, 'display', 230, colour, 280, 340);
    write(result.figureLabel, 'text', 40, INK, 335, 340);
    write(result.names, 'display', 84, INK, 590);
    for (const [index, line] of lines.entries()) write(line, 'text', 38, INK, 650 + 50 * index);
    write('D u e t', 'display', 48, INK, 1005);
  });
  placed(MIDDLE, 435, -3, 1, () => {
    Object.assign(pen, { strokeStyle: colour, lineWidth: 7 });
    pen.strokeRect(-340, -58, 680, 116);
    write(result.stamp, 'display', 100, colour, 34, 630);
  });
  drawTurns(result.turns, (identity, x, y) =>
    placed(x, y, 0, 1.7, () => {
      box(SQUARES[identity][0], -2, -2, 28, 28);
      pen.fillStyle = SQUARES[identity][1];
      pen.fill(new Path2D(SYMBOLS[identity]), 'evenodd');
    }),
  );
}

/** Rows of squares, centred, with a gap between turns. */
function drawTurns(turns: GameResult['turns'], draw: (identity: Identity, x: number, y: number) => void): void {
  const [step, gap] = [52, 22];
  const widthOf = (row: GameResult['turns']): number => row.flat().length * step + (row.length - 1) * gap;
  const rows: (readonly Identity[])[][] = [[]];
  for (const turn of turns) {
    if (widthOf([...(rows.at(-1) ?? []), turn]) > 920) rows.push([]);
    rows.at(-1)?.push(turn);
  }
  for (const [index, row] of rows.entries()) {
    let x = MIDDLE - widthOf(row) / 2;
    for (const turn of row) {
      for (const [place, identity] of turn.entries())
        draw(identity, x + place * step, 846 - 28 * (rows.length - 1) + 56 * index);
      x += turn.length * step + gap;
    }
  }
}
