// From the browser's events to the stage's `Input`, whose form is in src/stage/runtime/messages.rs.

/**
 * @typedef {object} Listener
 * @property {(input: unknown) => void} give
 * @property {() => boolean} hasPanel
 * @property {() => void} takeFocus gives the browser's focus to whatever has the stage's
 * @property {() => number} scale pixels of the picture to one of CSS
 */

const BUTTONS = ["Left", "Middle", "Right"];
/** With Ctrl or Cmd, these keys are the sketch's. All others stay the browser's. */
const SHORTCUTS = /^[abceglsyz]$/i;
const BROWSERS_OWN = /^F([5679]|1\d)$/;
const PIXELS_A_NOTCH = 100;
/** The hidden field always holds this, so that Backspace on a phone has something to delete. */
const FILLER = "\u200b";

/** @param {Listener} listener @param {string} name @returns {void} */
export function tap(listener, name) {
  listener.give({ KeyDown: { name, code: "Button" } });
  listener.give({ KeyUp: "Button" });
}

/** @param {PointerEvent} event @returns {boolean} */
const isFinger = (event) => event.pointerType === "touch";

/** @param {HTMLElement} stage @param {Listener} listener @returns {void} */
export function followPointer(stage, listener) {
  /** @param {PointerEvent} event */
  const move = (event) => {
    const box = stage.getBoundingClientRect();
    const pixel = [event.clientX - box.left, event.clientY - box.top].map((offset) => offset * listener.scale());
    listener.give(isFinger(event) ? { Touch: [event.pointerId, pixel] } : { Pointer: pixel });
  };
  /** @param {PointerEvent} event */
  const release = (event) => {
    if (isFinger(event)) listener.give({ Touch: [event.pointerId, null] });
    else for (const button of BUTTONS) listener.give({ Released: button });
  };
  stage.addEventListener("pointerdown", (event) => {
    // A screen reader's press has no pointer, and comes as a click too.
    if (!BUTTONS[event.button] || !event.pointerType) return;
    stage.setPointerCapture(event.pointerId);
    move(event);
    if (!isFinger(event)) listener.give({ Pressed: BUTTONS[event.button] });
  });
  stage.addEventListener("pointermove", (event) => {
    // A finger that came down elsewhere is only passing.
    if (isFinger(event) && !stage.hasPointerCapture(event.pointerId)) return;
    const all = event.getCoalescedEvents?.() ?? [];
    for (const each of all.length > 0 ? all : [event]) move(each);
  });
  stage.addEventListener("pointerup", release);
  stage.addEventListener("pointercancel", release);
  stage.addEventListener("pointerleave", (event) => {
    if (!isFinger(event)) listener.give({ Pointer: null });
  });
  stage.addEventListener("contextmenu", (event) => event.preventDefault());
  stage.addEventListener("wheel", (event) => {
    if (event.ctrlKey) return;
    const notch = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? PIXELS_A_NOTCH : 3;
    listener.give({ Wheel: [-event.deltaX / notch, -event.deltaY / notch] });
    event.preventDefault();
  }, { passive: false });
}

/** @param {HTMLElement} stage @param {HTMLInputElement} field @param {Listener} listener @returns {void} */
export function followKeys(stage, field, listener) {
  const isApple = /Mac|iP/.test(navigator.userAgent);
  /** @param {KeyboardEvent} event */
  const press = (event) => {
    const isAltGr = event.getModifierState("AltGraph");
    const command = isApple ? event.metaKey || event.ctrlKey : event.ctrlKey && !isAltGr;
    const other = event.metaKey && !isApple;
    const isText = [...event.key].length === 1;
    const letter = /^[\x20-\x7e]$/.test(event.key) ? event.key : event.code.slice("Key".length);
    const isBrowsers = command && !SHORTCUTS.test(letter) && !["Control", "Meta"].includes(event.key);
    // What an input method, a phone's keyboard or the Option key composes comes as the field's input.
    const isComposed = event.isComposing || (isText && event.altKey);
    const isInField = event.target instanceof HTMLInputElement || event.target instanceof HTMLTextAreaElement;
    const isTyping = isInField && !command && (isComposed || /^(Dead|Process|Unidentified)$/.test(event.key));
    if (isBrowsers || isTyping || BROWSERS_OWN.test(event.key)) return;
    // A panel keeps the focus to itself, and turns its pages as the focus moves.
    if (event.key === "Tab" && !listener.hasPanel()) return;
    const hasOther = other || (event.altKey && !isAltGr);
    if (!hasOther) event.preventDefault();
    listener.give({
      KeyDown: {
        name: event.key, code: event.code, text: isText ? event.key : null,
        has_shift: event.shiftKey, has_command: command, has_other: hasOther, is_repeat: event.repeat,
      },
    });
  };
  stage.addEventListener("keydown", press);
  // A key may come up after its control has gone.
  document.addEventListener("keyup", (event) => listener.give({ KeyUp: event.code }));
  stage.addEventListener("keyup", (event) => event.key === " " && event.preventDefault());
  const checkFocus = () => (document.hasFocus() && stage.contains(document.activeElement)) || listener.give("FocusLost");
  stage.addEventListener("focusout", () => setTimeout(checkFocus));
  document.addEventListener("keyup", (event) => stage.classList.toggle("tabbed-to", event.key === "Tab"));

  // A phone's keyboard rewrites its word as it goes, so only the difference is passed on.
  let known = (field.value = FILLER);
  field.addEventListener("focus", () => (known = field.value = FILLER));
  // The field would drop the line breaks of a pasted list.
  field.addEventListener("paste", (event) => {
    event.preventDefault();
    listener.give({ Text: event.clipboardData?.getData("text") ?? "" });
  });
  field.addEventListener("input", (event) => {
    const before = [...known];
    const now = [...field.value];
    const same = before.findIndex((letter, index) => letter !== now[index]);
    const kept = same < 0 ? before.length : same;
    before.slice(kept).forEach(() => tap(listener, "Backspace"));
    listener.give({ Text: now.slice(kept).join("").replaceAll(FILLER, "") });
    if (!(event instanceof InputEvent && event.isComposing)) field.value = FILLER;
    known = field.value;
  });
}
