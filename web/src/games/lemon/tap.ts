// Tap handling for multi-touch. Browsers fire no click while another touch is active, so a touch is
// handled on `pointerup`, and the click that may follow it is ignored.

const GHOST_CLICK_MS = 500;

let lastTouchEndTime = Number.NEGATIVE_INFINITY;

export function createTapHandlers(onTap: (byPointer: boolean) => unknown) {
  return {
    onPointerUp(event: PointerEvent & { currentTarget: HTMLElement }) {
      if (event.pointerType !== "touch") return;
      lastTouchEndTime = event.timeStamp;
      // Children's fingers slide, so only a release well outside the element cancels the tap.
      const { x, y, width, height } = event.currentTarget.getBoundingClientRect();
      const [offsetX, offsetY] = [event.clientX - x - width / 2, event.clientY - y - height / 2];
      if (Math.abs(offsetX) < width && Math.abs(offsetY) < height) onTap(true);
    },
    onClick({ detail, timeStamp }: MouseEvent) {
      if (!detail || timeStamp - lastTouchEndTime > GHOST_CLICK_MS) onTap(detail > 0);
    },
  };
}
