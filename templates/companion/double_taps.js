// A double tap on a button counts once. Its second half would play a further turn, or roll over a
// total that was typed. A button with `data-repeats`, such as Zoom in, takes every tap.

const DOUBLE_TAP_MS = 400;

export function ignoreDoubleTaps() {
  /** @type {Element | null} */
  let lastButton = null;
  let lastTime = -Infinity;

  /** @type {(click: MouseEvent) => void} */
  function stopIfRepeated(click) {
    const button = click.target instanceof Element ? click.target.closest("button") : null;
    if (button?.hasAttribute("data-repeats")) return;
    // A mouse's clicks are counted in `detail`, but not every phone counts taps.
    const isQuick = click.timeStamp - lastTime < DOUBLE_TAP_MS;
    const isSecond = click.detail > 1 || matchMedia("(pointer: coarse)").matches;
    if (button && button === lastButton && isQuick && isSecond) return click.stopPropagation();
    [lastButton, lastTime] = [button, click.timeStamp];
  }

  addEventListener("click", stopIfRepeated, { capture: true });
}
