/** Under this height an upright screen has room for the board and the clue, and nothing else. */
const SQUEEZED_PX = 480;

/**
 * Tells the style sheets what a phone's keyboard leaves of the screen. Android can resize the page for it, but iOS lays
 * it over the page and pans, so the window's own size says nothing.
 */
export function followKeyboard(): void {
  const root = document.documentElement;
  let tallest = { width: 0, height: 0 };
  const measure = (): void => {
    const { height = innerHeight, offsetTop = 0, scale = 1 } = visualViewport ?? {};
    // Pinching also shrinks what is visible, and must not rearrange anything.
    if (scale > 1.01) return;
    if (tallest.width !== innerWidth || tallest.height < height) tallest = { width: innerWidth, height };
    const typing = document.activeElement?.matches('input, textarea') && height < 0.75 * tallest.height;
    root.classList.toggle('squeezed', innerWidth < 544 && Boolean(typing || height < SQUEEZED_PX));
    root.style.setProperty('--visible-height', `${height}px`);
    root.style.setProperty('--visible-top', `${offsetTop}px`);
  };
  for (const event of ['resize', 'scroll']) visualViewport?.addEventListener(event, measure);
  addEventListener('resize', measure);
  measure();
}

/** For a control beside a text field, whose tap would otherwise put the keyboard away and move everything. */
export function keepKeyboard(event: MouseEvent): void {
  if (document.activeElement?.matches('input') && !(event.target as Element).matches('input, select'))
    event.preventDefault();
}
