// Starts the window, and does for it what only the browser can. See ../src/page.rs.

import init, { start } from "./tilefall.js";

/** Other pages may share this site's storage. */
const PREFIX = "tilefall/";
/** Milliseconds between two changes of the address. Safari allows 100 in 30 seconds. */
const ADDRESS_INTERVAL = 350;

/** @param {string} selector */
const element = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));

class Page {
  picker = Object.assign(document.createElement("input"), { type: "file", multiple: true });
  /** @type {(text?: string) => void} */
  onPaste = () => {};
  /** Returns the words of the box. @type {() => string[]} */
  onCopyRefused = () => [];
  /** Does a little of the window's slow work, and says whether any is left. @type {() => boolean} */
  onWork = () => false;
  /** A message comes as soon as input and frames have had their turn. A timer would wait 4 ms. */
  turns = new MessageChannel();
  isTurnDue = false;
  wantedAddress = "";
  isAddressResting = false;
  hasAskedToPersist = false;

  /** Searching only within frames would leave a device that draws slowly little time for it. */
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

  /** Shows this in the address bar, now or after its rest. @param {string} address */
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

  /** Where the browser refuses, as on plain http, the user copies it from a box. @param {string} text */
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
    // Firefox asks the user, so this waits until there is work to keep.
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

  /** The browser has its own use for these keys. @param {KeyboardEvent} event */
  function keepKey(event) {
    const isCommand = event.ctrlKey || event.metaKey;
    if (event.code === "F1" || (isCommand && /^Key[EY]$/.test(event.code))) event.preventDefault();
  }

  /** A phone may take the graphics of a hidden tab away. @param {HTMLCanvasElement} old */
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
  // Another tab may have changed or deleted the copy of what this one shows.
  addEventListener("storage", (event) => event.newValue === null && inbox.flush());
  // The window listens to the whole document, and would copy its own position.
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
