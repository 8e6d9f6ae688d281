import { signal } from '@preact/signals';

/** Past this width, in ems, a word is broken over lines and not made smaller still. */
const WIDEST_LINE = 6.4;
/** Phrases are set on one line up to this width. */
const COMFORTABLE_LINE = 3.6;
const SIZE = 100;

const ruler = document.createElement('canvas').getContext('2d');
const widths = signal(new Map<string, number>());
const FONT = `700 ${SIZE}px "Duet Display", sans-serif`;

/** Widths measured in a stand-in font are wrong once the real one has come. Safari sends no event for that. */
function measureAgainWithFont(text: string): void {
  document.fonts.load(FONT, text).then(
    () => {
      const known = widths.peek().get(text);
      if (ruler && known !== undefined && known !== measure(ruler, text)) widths.value = new Map();
    },
    () => {},
  );
}

function measure(context: CanvasRenderingContext2D, text: string): number {
  // Setting the same font again would keep the stand-in, in some browsers.
  context.font = '1px serif';
  context.font = FONT;
  return context.measureText(text).width / SIZE;
}

function emsOf(text: string): number {
  const known = widths.value.get(text);
  if (known !== undefined || !ruler) return known ?? text.length / 2;
  const ems = measure(ruler, text);
  measureAgainWithFont(text);
  widths.value.set(text, ems);
  return ems;
}

/** How wide, in ems, and how many lines tall a card's word is. The style sheet makes a font size of that. */
export function fit(word: string, isEmoji = false): { '--ems': number; '--lines': number } {
  const capitals = word.toUpperCase();
  const whole = emsOf(capitals);
  if (isEmoji) return { '--ems': whole, '--lines': 1 };
  const parts = capitals.split(/(?<=[ -])/).map(emsOf);
  const longest = Math.max(...parts);
  // A word that has to be broken is broken evenly, with a letter to spare.
  const line = longest > WIDEST_LINE ? longest / Math.ceil(longest / WIDEST_LINE) + 0.6 : longest;
  const ems = Math.max(line, Math.min(whole, COMFORTABLE_LINE), Math.sqrt(whole * 1.6));
  let lines = 0;
  let room = 0;
  for (const part of parts) {
    const needed = part <= room + 0.01 ? 0 : Math.ceil(part / ems - 0.001);
    lines += needed;
    room = (needed ? needed * ems : room) - part;
  }
  return { '--ems': ems, '--lines': lines };
}
