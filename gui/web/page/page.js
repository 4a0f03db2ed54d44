// Starts the window, and does for it what only the browser can. See ../src/page.rs.

import init, { start } from "./tilefall.js";

/** The prefix of every storage key, as other pages of the site may share the storage. */
const PREFIX = "tilefall/";
/** Milliseconds between two changes of the address. Safari allows 100 in 30 seconds. */
const ADDRESS_INTERVAL = 350;

/** @param {string} selector */
const element = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));

class Page {
  picker = Object.assign(document.createElement("input"), { type: "file", multiple: true });
  /** @type {(text?: string) => void} */
  onPaste = () => {};
  /**
   * Returns the instruction and the button label for the dialog in which the user copies by hand.
   * @type {() => string[]}
   */
  onCopyRefused = () => [];
  /**
   * Does a little of the window's slow work, and says whether any is left.
   * @type {() => boolean}
   */
  onWork = () => false;
  /**
   * The channel that schedules `onWork`. A message arrives as soon as input and drawing have had
   * their turn, whereas a timer would wait 4 ms.
   */
  turns = new MessageChannel();
  isTurnDue = false;
  wantedAddress = "";
  isAddressResting = false;
  hasAskedToPersist = false;

  /**
   * Calls `onWork` between frames until no work is left. If searches ran only within frames, a
   * device that draws slowly would have little time for them.
   */
  workSoon() {
    if (this.isTurnDue) return;
    this.isTurnDue = true;
    this.turns.port1.onmessage = () => {
      this.isTurnDue = false;
      if (this.onWork()) this.workSoon();
    };
    this.turns.port2.postMessage(null);
  }

  /** @param {string} title @param {string} language */
  name(title, language) {
    if (document.title !== title) document.title = title;
    if (document.documentElement.lang !== language) document.documentElement.lang = language;
  }

  /**
   * Puts `address` in the address bar, at once or when ADDRESS_INTERVAL has passed since the last
   * change.
   * @param {string} address
   */
  locate(address) {
    this.wantedAddress = address;
    if (this.isAddressResting || location.href === address) return;
    history.replaceState(null, "", address);
    this.isAddressResting = true;
    setTimeout(() => {
      this.isAddressResting = false;
      this.locate(this.wantedAddress);
    }, ADDRESS_INTERVAL);
  }

  /**
   * Copies `text` to the clipboard. If the browser refuses, as on plain http, a dialog shows the
   * text for the user to copy by hand.
   * @param {string} text
   */
  async copy(text) {
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      const box = /** @type {HTMLTextAreaElement} */ (element("dialog textarea"));
      [element("dialog p").textContent, element("dialog button").textContent] =
        this.onCopyRefused();
      box.value = text;
      /** @type {HTMLDialogElement} */ (element("dialog")).showModal();
      box.select();
    }
  }

  async paste() {
    const text = await navigator.clipboard?.readText().catch(() => "");
    this.onPaste(text || undefined);
  }

  address() {
    return location.href.split("#")[0];
  }

  pick() {
    // Choosing the same file again must count as a change.
    this.picker.value = "";
    this.picker.click();
  }

  /** @param {string} name @param {Uint8Array<ArrayBuffer>} bytes */
  download(name, bytes) {
    const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }

  keys() {
    const own = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return own.map((key) => key.slice(PREFIX.length));
  }

  /** @param {string} key */
  get(key) {
    return localStorage.getItem(PREFIX + key);
  }

  /** @param {string} key @param {string} [value] */
  set(key, value) {
    if (value === undefined) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, value);
    // Firefox prompts the user about persistent storage, so the request waits until there is work
    // to keep.
    if (key.startsWith("work-") && !this.hasAskedToPersist) {
      this.hasAskedToPersist = true;
      navigator.storage?.persist?.().catch(() => {});
    }
  }
}

async function run() {
  await init();
  const link = location.hash;
  const canvas = /** @type {HTMLCanvasElement} */ (element("canvas"));
  const page = new Page();
  const inbox = await start(canvas, page, [...navigator.languages]);

  /** @param {FileList | null} [files] */
  async function open(files) {
    for (const file of Array.from(files ?? [])) {
      try {
        inbox.file(file.name, new Uint8Array(await file.slice(0, inbox.limit).arrayBuffer()));
      } catch (error) {
        inbox.unreadable(file.name, String(error));
      }
    }
    inbox.open_files();
  }

  /**
   * Stops the browser from acting on F1, Ctrl+E and Ctrl+Y, which are the window's shortcuts.
   * @param {KeyboardEvent} event
   */
  function keepKey(event) {
    const isCommand = event.ctrlKey || event.metaKey;
    if (event.code === "F1" || (isCommand && /^Key[EY]$/.test(event.code))) event.preventDefault();
  }

  /**
   * Moves the window to a new canvas whenever `old` loses its WebGL context, as a hidden tab on a
   * phone may.
   * @param {HTMLCanvasElement} old
   */
  function outlast(old) {
    old.addEventListener("webglcontextlost", async () => {
      while (document.hidden) await new Promise(requestAnimationFrame);
      const fresh = document.createElement("canvas");
      old.replaceWith(fresh);
      await inbox.show_on(fresh);
      outlast(fresh);
      fresh.focus();
    });
  }

  page.onCopyRefused = () => inbox.refuse_copy();
  page.onWork = () => inbox.work();
  page.onPaste = (text) => inbox.clipboard(text);
  page.picker.addEventListener("change", () => open(page.picker.files));
  addEventListener("drop", (event) => open(event.dataTransfer?.files), { capture: true });
  addEventListener("keydown", keepKey, { capture: true });
  addEventListener("hashchange", (event) => inbox.link(new URL(event.newURL).hash));
  // Another tab may have replaced or deleted the stored copy of the work that this tab shows, so
  // the work is stored again.
  addEventListener("storage", (event) => event.newValue === null && inbox.flush());
  // The window listens for copy events on the whole document, and would put its position on the
  // clipboard instead of the dialog's text.
  element("dialog").addEventListener("copy", (event) => event.stopPropagation());
  element("dialog").addEventListener("close", () => element("canvas").focus());
  addEventListener("beforeunload", (event) => inbox.flush() || event.preventDefault());
  outlast(canvas);
  inbox.link(link);
  Object.assign(globalThis, { placesOf: (/** @type {string} */ name) => inbox.places(name) });
  element("main").remove();
  canvas.focus();
}

run().catch((error) => {
  element("progress").remove();
  element("#needs").classList.add("failed");
  element("#needs").append(String(error));
});
