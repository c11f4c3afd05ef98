// The stage's tree of controls as real elements, each lying unseen over the place where it is drawn.
// The form of the tree is in src/stage/overlay/nodes.rs.

/**
 * @typedef {[string, number]} ControlId
 * @typedef {object} Control
 * @property {ControlId} id
 * @property {string} name
 * @property {string} role
 * @property {boolean} is_enabled
 * @property {number[]} place
 * @property {boolean} [on]
 * @property {number} [least]
 * @property {number} [value]
 * @property {number} [most]
 * @property {string} [before_caret]
 * @property {string} [after_caret]
 * @property {boolean} [is_selected]
 * @property {boolean} [is_hidden]
 * @property {boolean} [has_lines]
 * @typedef {{ title: string, text: string, is_modal: boolean, controls: Control[] }} Panel
 * @typedef {{ description: string, controls: Control[], panel: Panel | null, focus: ControlId | null }} Tree
 * @typedef {HTMLInputElement | HTMLTextAreaElement} Field
 */

/** The ARIA role of each kind that its element does not have by itself. @type {Record<string, string>} */
const ROLES = { Switch: "switch", Choice: "radio", MenuItem: "menuitem", Slider: "slider", Pointer: "application" };
/** A click that comes so soon after a pointer was lifted has reached the stage already. */
const SAME_GESTURE_MS = 100;

/** @param {Control} control @returns {string} */
function tagOf(control) {
  if (control.role === "Field") return control.has_lines ? "textarea" : "input";
  return control.role === "Slider" || control.role === "Pointer" ? "div" : "button";
}

/** An element lasts for as long as its key does, and so keeps the focus. @param {Control} control @returns {string} */
const keyOf = (control) => `${control.id} ${control.role}`;

/** @param {Element} element @param {Record<string, string | number | boolean | undefined>} attributes @returns {void} */
function setAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === undefined) element.removeAttribute(name);
    else if (element.getAttribute(name) !== String(value)) element.setAttribute(name, String(value));
  }
}

/** @param {Field} field @param {Control} control @returns {void} */
function showText(field, { before_caret: before = "", after_caret: after = "", is_selected, is_hidden }) {
  setAttributes(field, { autocomplete: "off", autocapitalize: "off", spellcheck: false });
  if (field instanceof HTMLInputElement) field.type = is_hidden ? "password" : "text";
  // Setting either would end a word that an input method is composing.
  if (field.dataset.composing) return;
  if (field.value !== before + after) field.value = before + after;
  field.setSelectionRange(is_selected ? 0 : before.length, before.length);
}

/** Moves no element that is in its place, as that would take the focus from it. @param {Element} parent @param {Element[]} children @returns {void} */
function setChildren(parent, children) {
  for (const child of [...parent.children]) {
    if (!children.includes(child)) child.remove();
  }
  children.forEach((child, index) => {
    if (parent.children[index] !== child) parent.insertBefore(child, parent.children[index] ?? null);
  });
}

export class Controls {
  /** @type {Map<string, HTMLElement>} */
  #elements = new Map();
  /** @type {Tree} */
  #tree = { description: "", controls: [], panel: null, focus: null };
  #stage;
  #listener;
  #liftedAt = -Infinity;
  #isChanging = false;

  /** @param {HTMLElement} stage @param {import("./input.js").Listener} listener */
  constructor(stage, listener) {
    this.#stage = stage;
    this.#listener = listener;
    stage.addEventListener("pointerup", (event) => {
      if (event.pointerType) this.#liftedAt = event.timeStamp;
    });
    document.addEventListener("focusin", (event) => this.#followFocus(event.target));
  }

  /** @returns {boolean} */
  get hasPanel() {
    return this.#tree.panel !== null;
  }

  /** The element of the control that has the keyboard. @returns {HTMLElement | undefined} */
  get focused() {
    return [...this.#elements.values()].find((element) => element.dataset.id === JSON.stringify(this.#tree.focus));
  }

  /** @param {Tree} tree @returns {void} */
  show(tree) {
    const focusedBefore = this.focused;
    const isFocusHere = this.#stage.contains(document.activeElement);
    this.#tree = tree;
    this.#isChanging = true;
    const old = this.#elements;
    this.#elements = new Map();
    const elementOf = (/** @type {Control} */ control) => this.#elementOf(control, old.get(keyOf(control)));
    const isCovered = (/** @type {Control} */ control) => tree.panel?.is_modal && control.id[0] === "Page";
    setChildren(this.#part("controls"), tree.controls.filter((control) => !isCovered(control)).map(elementOf));
    this.#showPanel(tree.panel, elementOf);
    this.#part("picture").setAttribute("aria-label", tree.description);
    this.#isChanging = false;
    const hasLostFocus = isFocusHere && !this.#stage.contains(document.activeElement);
    if (hasLostFocus || (isFocusHere && this.focused !== focusedBefore)) this.#listener.takeFocus();
  }

  /** @param {string} id @returns {HTMLElement} */
  #part(id) {
    return /** @type {HTMLElement} */ (this.#stage.querySelector(`#${id}`));
  }

  /** @param {Panel | null} panel @param {(control: Control) => HTMLElement} elementOf @returns {void} */
  #showPanel(panel, elementOf) {
    const controls = panel?.controls ?? [];
    const items = controls.filter((control) => control.role === "MenuItem");
    this.#part("panel").hidden = !panel;
    setAttributes(this.#part("panel"), { "aria-label": panel?.title, "aria-modal": panel?.is_modal });
    this.#part("panel-text").textContent = panel?.text ?? "";
    this.#part("menu").hidden = items.length === 0;
    setAttributes(this.#part("menu"), { "aria-label": panel?.title });
    setChildren(this.#part("menu"), items.map(elementOf));
    setChildren(this.#part("panel-controls"), controls.filter((control) => !items.includes(control)).map(elementOf));
  }

  /** @param {Control} control @param {HTMLElement | undefined} old @returns {HTMLElement} */
  #elementOf(control, old) {
    const element = old?.localName === tagOf(control) ? old : this.#make(control);
    this.#elements.set(keyOf(control), element);
    setAttributes(element, {
      "role": ROLES[control.role],
      "tabindex": control.is_enabled ? 0 : -1,
      "aria-label": control.name,
      "aria-disabled": control.is_enabled ? undefined : true,
      "aria-haspopup": control.role === "OpensMenu" ? "menu" : undefined,
      [control.role === "Toggle" ? "aria-pressed" : "aria-checked"]: control.on,
      "aria-valuemin": control.least,
      "aria-valuenow": control.value,
      "aria-valuemax": control.most,
    });
    const [left, top, width, height] = control.place.map((pixels) => `${pixels / this.#listener.scale()}px`);
    Object.assign(element.style, { left, top, width, height });
    if (control.role === "Field") showText(/** @type {Field} */ (element), control);
    return element;
  }

  /** @param {Control} control @returns {HTMLElement} */
  #make(control) {
    const element = document.createElement(tagOf(control));
    element.className = "control";
    element.dataset.id = JSON.stringify(control.id);
    const use = (/** @type {unknown} */ how) => this.#listener.give({ Control: [control.id, how] });
    element.addEventListener("click", (event) => {
      if (event.isTrusted && event.timeStamp - this.#liftedAt < SAME_GESTURE_MS) return;
      // A screen reader keeps its place, unless a panel opens.
      event.stopPropagation();
      use("Press");
      if (this.hasPanel) this.#listener.takeFocus();
    });
    element.addEventListener("compositionstart", () => (element.dataset.composing = "yes"));
    element.addEventListener("compositionend", () => delete element.dataset.composing);
    // Keys go to the stage. This is what a phone's keyboard, dictation or the clipboard has put in.
    element.addEventListener("input", () => {
      const { value, selectionEnd } = /** @type {Field} */ (element);
      const caret = selectionEnd ?? value.length;
      use({ Fill: [value.slice(0, caret), value.slice(caret)] });
    });
    return element;
  }

  /** Tab and a screen reader move the browser's focus, and the picture's follows. @param {EventTarget | null} target @returns {void} */
  #followFocus(target) {
    if (this.#isChanging || !(target instanceof HTMLElement) || target === this.focused) return;
    if (target.dataset.id) this.#listener.give({ Focus: JSON.parse(target.dataset.id) });
    else if (this.focused && !this.hasPanel) this.#listener.give({ Focus: null });
  }
}
