// Serves the built page in $PAGE under /tilefall/ on a local server, and opens it in Chromium, or
// in Firefox if $BROWSER is `firefox`.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { basename, extname, join } from "node:path";
import { chromium, firefox } from "playwright-core";

const PATIENCE = 30_000;

/** @type {Record<string, string>} */
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

const server = createServer(async ({ url = "" }, response) => {
  const name = url.endsWith("/") ? "index.html" : basename(url);
  const bytes = await readFile(join(process.env.PAGE ?? "", name)).catch(() => undefined);
  response.writeHead(bytes ? 200 : 404, { "content-type": TYPES[extname(name)] ?? "" }).end(bytes);
});
await once(server.listen(0, "127.0.0.1"), "listening");
const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
export const ADDRESS = `http://127.0.0.1:${port}/tilefall/`;

/** @param {string} name */
const program = (name) =>
  execFileSync("sh", ["-c", `command -v ${name}`], { encoding: "utf8" }).trim();

const isFirefox = process.env.BROWSER === "firefox";
const browser = await (isFirefox
  ? firefox.launch({
      channel: "moz-firefox",
      executablePath: program("firefox-esr"),
      // Firefox has WebGL only when it runs on a display.
      headless: false,
      firefoxUserPrefs: { "dom.events.testing.asyncClipboard": true, "webgl.force-enabled": true },
    })
  : chromium.launch({
      executablePath: program("chromium"),
      args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"],
    }));

export async function stop() {
  await browser.close();
  server.close();
}

export class Tab {
  /** Errors, and requests for anything but the page's own files. @type {string[]} */
  faults = [];

  /** @param {import("playwright-core").Page} page */
  constructor(page) {
    this.page = page;
    page.on("pageerror", (error) => this.faults.push(String(error)));
    page.on("console", (it) => it.type() === "error" && this.faults.push(it.text()));
    page.on("request", (it) => it.url().startsWith(ADDRESS) || this.faults.push(it.url()));
    // Playwright intercepts file choosers only once a listener is added, and a key pressed straight
    // afterwards can come too soon. So a listener is added from the start.
    page.on("filechooser", () => {});
  }

  /**
   * Opens the page in a new browser context, with nothing stored.
   * @param {import("playwright-core").BrowserContextOptions} options
   */
  static async open(address = ADDRESS, options = {}) {
    const context = await browser.newContext({
      locale: "en-US",
      viewport: { width: 800, height: 600 },
      permissions: isFirefox ? [] : ["clipboard-read", "clipboard-write"],
      ...options,
    });
    context.setDefaultTimeout(PATIENCE);
    const tab = new Tab(await context.newPage());
    await tab.go(address);
    return tab;
  }

  /** @param {string} address */
  async go(address) {
    await this.page.goto(address);
    await this.page.waitForFunction(() => document.title.endsWith(" - tilefall"));
  }

  /** A second tab of the same browser. */
  async another() {
    const tab = new Tab(await this.page.context().newPage());
    await tab.go(ADDRESS);
    return tab;
  }

  /** Starts again at the page's bare address. */
  async restart() {
    await this.go(ADDRESS);
    await this.settle();
  }

  /** Waits until exactly `count` copies of work are stored. @param {number} count */
  async awaitCopies(count) {
    await this.page.waitForFunction(
      (it) => Object.keys(localStorage).filter((key) => key.includes("/work-")).length === it,
      count,
    );
  }

  async close() {
    await this.page.context().close();
    assert.deepEqual(this.faults, []);
  }

  /** @param {string} name */
  async awaitTitle(name) {
    const title = `${name} - tilefall`;
    await this.page.waitForFunction((it) => document.title === it, title).catch(() => {});
    assert.equal(await this.page.title(), title);
  }

  /** Waits until the window has drawn what it was last told. */
  async settle() {
    // A tab behind another draws only about one frame a second.
    await this.page.bringToFront();
    await this.page.evaluate(async () => {
      for (let frame = 0; frame < 4; frame++) await new Promise(requestAnimationFrame);
    });
  }

  /** @param {string[]} keys */
  async press(...keys) {
    for (const key of keys) {
      await this.page.keyboard.press(key);
      await this.settle();
    }
  }

  /**
   * Returns the centres of the controls with this name, top first, once they have stopped moving.
   * @param {string} name
   */
  async places(name) {
    const look = () =>
      this.page.evaluate((it) => [.../** @type {number[]} */ (Object(window).placesOf(it))], name);
    for (const end = Date.now() + PATIENCE; Date.now() < end; ) {
      const before = await look();
      await this.settle();
      const numbers = await look();
      if (numbers.length === 0 || `${numbers}` !== `${before}`) continue;
      const points = numbers.flatMap((x, at) => (at % 2 ? [] : [{ x, y: numbers[at + 1] }]));
      return points.sort((one, other) => one.y - other.y);
    }
    return assert.fail(`nothing is called ${name}`);
  }

  /** @param {string} name */
  async click(name, index = 0) {
    const { x, y } = (await this.places(name))[index];
    await this.page.mouse.click(x, y);
    await this.settle();
  }

  /**
   * Drags a finger from the centre of the named control.
   * @param {string} name
   * @param {number} across
   * @param {number} down
   */
  async swipe(name, across, down) {
    const [{ x, y }] = await this.places(name);
    const device = await this.page.context().newCDPSession(this.page);
    for (const part of [0, 0.5, 1]) {
      const touchPoints = [{ x: x + across * part, y: y + down * part }];
      const type = part ? "touchMove" : "touchStart";
      await device.send("Input.dispatchTouchEvent", { type, touchPoints });
      await this.settle();
    }
    await device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await this.settle();
  }

  /** Drops texts as files. @param {Record<string, string>} files */
  async drop(files) {
    const dataTransfer = await this.page.evaluateHandle((entries) => {
      const transfer = new DataTransfer();
      for (const [name, text] of entries) transfer.items.add(new File([text], name));
      return transfer;
    }, Object.entries(files));
    await this.page.dispatchEvent("canvas", "drop", { dataTransfer });
  }

  /** @param {string} text */
  async paste(text) {
    await this.page.evaluate((it) => navigator.clipboard.writeText(it), text);
    await this.press("Control+v");
  }

  /** Presses the key until it copies something. @param {string} key */
  async copiedBy(key) {
    await this.page.evaluate(() => navigator.clipboard.writeText(""));
    for (const end = Date.now() + PATIENCE; Date.now() < end; ) {
      await this.press(key);
      const text = await this.page.evaluate(() => navigator.clipboard.readText());
      if (text) return text;
    }
    return assert.fail(`${key} copied nothing`);
  }

  /** The name and bytes of what `act` downloads. @param {() => Promise<void>} act */
  async downloaded(act) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), act()]);
    return { name: download.suggestedFilename(), bytes: await readFile(await download.path()) };
  }
}
