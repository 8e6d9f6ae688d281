const DOUBLE_TAP_MS = 450;
const FINGER_PX = 32;
const CONTROL = 'a, button, label, summary';

/** The second half of a double tap does nothing if the first has put another control under the finger. */
export function guardDoubleTaps(): void {
  let last: { at: number; x: number; y: number; control: Element | null; text?: string | null } | undefined;
  const guard = (event: MouseEvent): void => {
    const target = event.target as Element;
    // A keyboard's click has no count, and a label passes its click on to its field.
    if (event.detail === 0 || (last?.at === event.timeStamp && target.matches('input'))) return;
    const { timeStamp: at, clientX: x, clientY: y } = event;
    const controlUnder = (point: { x: number; y: number }): Element | null =>
      document.elementFromPoint(point.x, point.y)?.closest(CONTROL) ?? null;
    if (last && at - last.at < DOUBLE_TAP_MS && Math.hypot(x - last.x, y - last.y) < FINGER_PX) {
      const there = controlUnder(last);
      if (there !== last.control || there?.textContent !== last.text) {
        event.preventDefault();
        event.stopPropagation();
        return;
      }
    }
    const control = controlUnder({ x, y });
    last = { at, x, y, control, text: control?.textContent };
  };
  addEventListener('click', guard, true);
}
