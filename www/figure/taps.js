// A double tap counts once, unless both taps land on one control that is meant to be pressed again and again.

const DOUBLE_TAP_MS = 400;
/** In pixels. A second tap this near is the same finger, whatever has come under it. */
const NEAR = 20;
const CONTROLS = "button, a, summary, select, .tick";

/** @param {MouseEvent} event */
const controlOf = (event) =>
  /** @type {Element | undefined} */ (
    event.composedPath().find((node) => node instanceof Element && node.matches(CONTROLS))
  );

/** @param {Document | ShadowRoot} root */
export function countDoubleTapsOnce(root) {
  /** @type {{press: MouseEvent, control: Element} | undefined} */
  let first;
  let isMouse = true;
  let isSecond = false;

  /** @param {MouseEvent} press */
  function followsFirst(press) {
    // A mouse counts its own clicks. Not every phone counts taps.
    if (!first || press.timeStamp - first.press.timeStamp > DOUBLE_TAP_MS || (isMouse && press.detail < 2))
      return false;
    if (controlOf(press) === first.control) return !first.control.hasAttribute("data-repeats");
    return Math.hypot(press.clientX - first.press.clientX, press.clientY - first.press.clientY) < NEAR;
  }

  /** @type {<Type extends "pointerdown" | "mousedown" | "click">(type: Type, hear: (event: DocumentEventMap[Type]) => void) => void} */
  const listen = (type, hear) => root.addEventListener(type, /** @type {EventListener} */ (hear), { capture: true });
  listen("pointerdown", ({ pointerType }) => {
    isMouse = pointerType === "mouse";
  });
  listen("mousedown", (press) => {
    const control = controlOf(press);
    isSecond = followsFirst(press);
    if (isSecond) press.preventDefault();
    else first = control && { press, control };
  });
  listen("click", (click) => {
    // A click by the keyboard has no count.
    if (!isSecond || click.detail === 0) return;
    click.preventDefault();
    click.stopImmediatePropagation();
  });
}
