// Dragging a block between lists, by mouse, pen or finger. The browser's own dragging has no touch.

/** A list, and a place in it. */
export type Slot = [list: number, at: number];

const EDGE = 48;
const SLACK = 4;

/** The slot under a point, counted as if the dragged block were not there. */
function slotAt(x: number, y: number, dragged: Element): Slot | undefined {
  const list = document.elementsFromPoint(x, y).find((each) => each.matches("[data-list]"));
  if (!list) return undefined;
  const above = [...list.querySelectorAll("li")].filter((block) => {
    const { top, height } = block.getBoundingClientRect();
    return block !== dragged && top + height / 2 < y;
  });
  return [Number((list as HTMLElement).dataset.list), above.length];
}

/** `onOver` hears of each slot that is passed over, and of none at the end. */
export function drag(
  press: PointerEvent,
  block: HTMLElement,
  onOver: (slot?: Slot) => void,
  onDrop: (slot: Slot) => void,
) {
  const scroller = block.closest(".tab-panel")!;
  const startScroll = scroller.scrollTop;
  const listening = new AbortController();
  let [pointer, isMoving] = [press, false];
  let slot: Slot | undefined;

  function follow() {
    const [x, y] = [pointer.clientX - press.clientX, pointer.clientY - press.clientY];
    isMoving ||= Math.hypot(x, y) > SLACK;
    if (!isMoving) return;
    block.toggleAttribute("data-dragged", true);
    block.style.translate = `${x}px ${y + scroller.scrollTop - startScroll}px`;
    const next = slotAt(pointer.clientX, pointer.clientY, block);
    if (`${next}` !== `${slot}`) onOver((slot = next));
  }

  const furthest = scroller.scrollHeight - scroller.clientHeight;
  const scrolling = setInterval(() => {
    const { top, bottom } = scroller.getBoundingClientRect();
    const by = pointer.clientY < top + EDGE ? -16 : pointer.clientY > bottom - EDGE ? 16 : 0;
    if (!by || !isMoving) return;
    scroller.scrollTop = Math.min(scroller.scrollTop + by, furthest);
    follow();
  }, 30);

  function end(isDropped: boolean) {
    listening.abort();
    clearInterval(scrolling);
    block.removeAttribute("data-dragged");
    block.style.translate = "";
    onOver();
    if (isDropped && slot) onDrop(slot);
  }

  function onMove(event: PointerEvent) {
    if (event.pointerId !== press.pointerId) return;
    pointer = event;
    follow();
  }

  const { signal } = listening;
  addEventListener("pointermove", onMove, { signal });
  addEventListener("pointerup", () => end(true), { signal });
  addEventListener("pointercancel", () => end(false), { signal });
  addEventListener("keydown", ({ key }) => key === "Escape" && end(false), { signal });
}
