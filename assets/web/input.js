// From the browser's events to the stage's `Input`, whose form is in src/stage/runtime/messages.rs.

/**
 * @typedef {object} Listener
 * @property {(input: unknown) => void} give
 * @property {(backwards: boolean) => boolean} letsTabLeave
 * @property {() => number} scale pixels of the picture to one of CSS
 */

const BUTTONS = ["Left", "Middle", "Right"];
/** With Ctrl or Cmd, these keys are the sketch's. All others stay the browser's. */
const SHORTCUTS = /^[abceglsyz]$/i;
const BROWSERS_OWN = /^F([5-9]|1\d)$/;
const PIXELS_A_NOTCH = 100;
/** The hidden field always holds this, so that Backspace on a phone has something to delete. */
const FILLER = "\u200b";

/** @param {Listener} listener @param {string} name @param {boolean} [withCommand] @returns {void} */
export function tap(listener, name, withCommand = false) {
  listener.give({ KeyDown: { name, code: "Button", has_command: withCommand } });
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
    if (!BUTTONS[event.button]) return;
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
    const isTyping = event.target === field && !command && (isComposed || /^(Dead|Process|Unidentified)$/.test(event.key));
    if (isBrowsers || isTyping || BROWSERS_OWN.test(event.key)) return;
    if (event.key === "Tab" && listener.letsTabLeave(event.shiftKey)) return;
    const hasOther = other || (event.altKey && !isAltGr);
    if (!hasOther) event.preventDefault();
    listener.give({
      KeyDown: {
        name: event.key, code: event.code, text: isText ? event.key : null,
        has_shift: event.shiftKey, has_command: command, has_other: hasOther, is_repeat: event.repeat,
      },
    });
  };
  for (const element of /** @type {HTMLElement[]} */ ([stage, field])) {
    element.addEventListener("keydown", press);
    element.addEventListener("keyup", (event) => listener.give({ KeyUp: event.code }));
    element.addEventListener("blur", () => queueMicrotask(() => listener.give("FocusLost")));
  }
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
