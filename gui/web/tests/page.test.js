// The page as a learner uses it. $TILEFALL is the native program, whose answers it must match.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after, test } from "node:test";
import { ADDRESS, stop, Tab } from "./browser.js";

const BOARD = "3\n4 4 8\n0 2 0\n0 0 0\n";

/** @param {string} words */
const native = (words, input = "") =>
  execFileSync(process.env.TILEFALL ?? "", words.split(" "), { input, encoding: "utf8" });

after(stop);

test("a link opened afresh has the puzzle and the user's line, and a cut one is refused", async () => {
  const tab = await Tab.open();
  await tab.paste(BOARD);
  await tab.awaitTitle("Pasted: 16");
  assert.equal(await tab.copiedBy("m"), "left left");
  await tab.press("ArrowDown", "ArrowRight", "ArrowUp");
  const link = await tab.copiedBy("l");
  const study = await tab.copiedBy("c");
  assert.ok(link.startsWith(`${ADDRESS}#p1=`) && study.includes("line: down right up"), study);
  await tab.close();

  const fresh = await Tab.open(link);
  await fresh.awaitTitle("Link: 16");
  assert.equal(await fresh.copiedBy("c"), study);
  await fresh.page.evaluate((it) => location.assign(it), link.slice(0, -9));
  await fresh.settle();
  assert.equal(await fresh.copiedBy("c"), study);
  await fresh.close();
});

test("the answers and the lines are those of the native program", async () => {
  const tab = await Tab.open();
  for (const [kind, moves] of [
    ["2048 --size 3 --values 2-16", 10],
    ["2048 --size 8 --density 60", 8],
    ["2048 --size 13 --values 65536-1048576", 5],
    ["2048 --size 20 --density 50 --values 2-64", 7],
    ["2048 --size 20 --density 100", 5],
    ["bricks --size 12x15 --density 100 --values 1-2"],
    ["bricks --size 16x16 --shape uniform --values 1-9 --moves 3"],
    ["bricks --size 6x8 --density 90 --values 1-3 --moves 7"],
  ]) {
    const puzzles = native(`gen --seed 1 --count 20 --game ${kind}`);
    const solve = moves ? `solve --moves ${moves}` : "solve";
    const text = moves ? `${puzzles}// tilefall moves: ${moves}\n` : puzzles;
    const first = JSON.parse(native(`${solve} --json`, puzzles).split("\n")[0]);
    await tab.paste(text);
    await tab.awaitTitle(`Pasted: ${first.value}`);
    assert.equal((await tab.copiedBy("a")).trim(), native(solve, puzzles).trim(), `${kind}`);
    if (first.moves.length === 0) continue;
    assert.equal(await tab.copiedBy("m"), first.moves.join(" "), `${kind}`);
  }
  await tab.close();
});

test("the page still listens during a search that would not end", async () => {
  const tab = await Tab.open();
  const wall = native(
    "gen --seed 1 --game bricks --size 16x16 --density 100 --values 1-2 --moves 32",
  );
  await tab.paste(wall);
  await tab.awaitTitle("Pasted");
  assert.match(await tab.copiedBy("Control+c"), /32 16 16/);
  await tab.awaitTitle("Pasted");
  await tab.paste(BOARD);
  await tab.awaitTitle("Pasted: 16");
  await tab.close();
});

test("files are chosen, dropped, saved and exported", async () => {
  const tab = await Tab.open();
  const [chooser] = await Promise.all([
    tab.page.waitForEvent("filechooser"),
    tab.press("Control+o"),
  ]);
  const buffer = Buffer.from(`\ufeff${BOARD}`, "utf16le");
  await chooser.setFiles({ name: "입력.txt", mimeType: "text/plain", buffer });
  await tab.awaitTitle("입력.txt: 16");

  await tab.drop({ "dropped.txt": "2\n32 32\n0 0\n" });
  await tab.awaitTitle("dropped.txt: 64");

  const saved = await tab.downloaded(() => tab.press("Control+s"));
  assert.deepEqual([saved.name, native("solve", `${saved.bytes}`)], ["dropped.txt", "64\n"]);
  const png = await tab.downloaded(() => tab.press("Control+e", "Enter"));
  assert.deepEqual([png.name, `${png.bytes.subarray(1, 4)}`], ["dropped.png", "PNG"]);
  await tab.press("Control+e");
  await tab.click("GIF");
  const gif = await tab.downloaded(() => tab.press("Enter"));
  assert.deepEqual([gif.name, `${gif.bytes.subarray(0, 6)}`], ["dropped.gif", "GIF89a"]);
  await tab.close();
});

test("the menu pastes, and an input method writes Korean in a note", async () => {
  const tab = await Tab.open();
  await tab.awaitTitle("Slide and merge: 1024");
  await tab.settle();
  await tab.click("Note");
  const device = await tab.page.context().newCDPSession(tab.page);
  for (const stages of ["ㅂ바반", "ㄹ례"]) {
    for (const text of stages) {
      await device.send("Input.imeSetComposition", { text, selectionStart: 1, selectionEnd: 1 });
      await tab.settle();
    }
    await device.send("Input.insertText", { text: stages.slice(-1) });
    await tab.settle();
  }
  await tab.press("Escape");
  assert.match(await tab.copiedBy("c"), /note: "반례"/);

  await tab.page.evaluate((it) => navigator.clipboard.writeText(it), BOARD);
  await tab.click("Open");
  await tab.click("Paste");
  await tab.awaitTitle("Pasted: 16");
  await tab.close();
});

test("work saved in one tab and edited in another outlasts both", async () => {
  const tab = await Tab.open();
  const other = await tab.another();
  await tab.paste(BOARD);
  await tab.awaitTitle("Pasted: 16");
  await tab.press("v", "e", "6", "4", "Enter");
  await tab.downloaded(() => tab.press("Control+s"));
  await other.paste(BOARD);
  await other.press("e", "3", "2", "Enter");
  await other.awaitTitle("*Pasted: 32");

  await other.restart();
  await tab.restart();
  await other.press("r");
  await other.click("Open Pasted");
  await other.awaitTitle("*Pasted: 32");
  await tab.press("r");
  await tab.click("Open Pasted", 1);
  await tab.awaitTitle("*Pasted: 64");
  const stored = await other.page.evaluate(() => localStorage.getItem("tilefall/preferences"));
  assert.equal(JSON.parse(stored ?? "").show_values, false);
  await other.close();
});

test("dismissing the offers in two tabs deletes nothing, and deleting can be undone", async () => {
  const tab = await Tab.open();
  const other = await tab.another();
  for (const each of [tab, other]) {
    await each.paste(BOARD);
    await each.awaitTitle("Pasted: 16");
  }
  for (const each of [tab, other]) {
    await each.restart();
    await each.press("Escape");
  }
  await tab.awaitCopies(2);
  await tab.press("r");
  await tab.click("Delete Pasted");
  await other.awaitCopies(1);
  await tab.click("Bring back Pasted");
  await other.awaitCopies(2);
  await tab.close();
});

test("with storage full, leaving asks first, and the next edit is stored once there is room", async () => {
  const tab = await Tab.open();
  await tab.page.evaluate(() => {
    for (let size = 1 << 22, key = 0; size > 0; key++) {
      try {
        localStorage.setItem(`filler ${key}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await tab.paste(BOARD);
  await tab.awaitTitle("Pasted: 16");
  const [dialog] = await Promise.all([
    tab.page.waitForEvent("dialog"),
    tab.page.close({ runBeforeUnload: true }),
  ]);
  await dialog.dismiss();
  await tab.page.evaluate(() => localStorage.clear());
  await tab.press("ArrowDown");
  await tab.awaitCopies(1);
  await tab.close();
});

test("the address holds the study's link, for a reload and for another browser", async () => {
  const tab = await Tab.open();
  await tab.awaitTitle("Slide and merge: 1024");
  assert.equal(await tab.page.evaluate(() => location.href), ADDRESS);
  await tab.paste(`${BOARD}1\n4\n`);
  await tab.awaitTitle("Pasted: 16");
  await tab.press("ArrowDown");
  const link = await tab.copiedBy("l");
  await tab.page.waitForFunction((it) => location.href === it, link);
  await tab.page.reload();
  await tab.awaitTitle("*Pasted: 16");
  assert.equal((await tab.copiedBy("a")).trim(), "16\n4");
  await tab.awaitCopies(1);

  await tab.paste("2\n8 0\n0 0\n");
  await tab.awaitTitle("Pasted: 8");
  await tab.page.waitForFunction((it) => location.href !== it, link);
  await tab.page.evaluate((it) => location.assign(it), link);
  await tab.awaitTitle("*Pasted: 16");
  await tab.close();

  const other = await Tab.open(link);
  await other.awaitTitle("Link: 16");
  assert.equal(await other.copiedBy("m"), "down");
  await other.close();
});

test("storage is asked to persist, and work on show is stored again when another tab deletes it", async () => {
  const tab = await Tab.open();
  await tab.page.evaluate(() => {
    navigator.storage.persist = async () => document.body.toggleAttribute("data-asked");
  });
  await tab.paste(BOARD);
  await tab.awaitCopies(1);
  assert.equal(await tab.page.getAttribute("body", "data-asked"), "");
  const other = await tab.another();
  await other.page.evaluate(() => localStorage.clear());
  await other.awaitCopies(1);
  await tab.close();
});

test("a program is tested by copy and paste, and an input is dropped with its output", async () => {
  const tab = await Tab.open();
  await tab.click("Check");
  await tab.click("SWEA 5656: Bricks");
  await tab.click("Copy input");
  const input = await tab.page.evaluate(() => navigator.clipboard.readText());
  const count = Number.parseInt(input, 10);
  const output = native("solve", input).replace(/#2 \d+/, "#2 999");
  await tab.page.evaluate((it) => navigator.clipboard.writeText(it), output);
  await tab.click("Paste output");
  await tab.places(`SWEA 5656: ${count - 1} of ${count} passed`);

  await tab.drop({ "output.txt": "8\n", "input.txt": BOARD });
  await tab.places("Your answer, 8, is wrong for 5 moves");
  await tab.close();
});

test("what was pasted is there after a reload at the bare address", async () => {
  const tab = await Tab.open();
  await tab.paste(BOARD);
  await tab.awaitTitle("Pasted: 16");
  await tab.restart();
  await tab.press("r");
  await tab.click("Open Pasted");
  await tab.awaitTitle("Pasted: 16");
  await tab.close();
});

test("the window goes on when its graphics are taken away", async () => {
  const tab = await Tab.open();
  await tab.paste(BOARD);
  await tab.awaitTitle("Pasted: 16");
  await tab.press("ArrowDown");
  await tab.page.evaluate(() => {
    const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
    canvas.id = "old";
    canvas.getContext("webgl2")?.getExtension("WEBGL_lose_context")?.loseContext();
  });
  await tab.page.waitForFunction(() => document.activeElement?.matches("canvas:not(#old)"));
  assert.equal(await tab.copiedBy("m"), "down");
  assert.ok((await tab.page.screenshot()).length > 20_000, "a blank page packs into less");
  await tab.close();
});

test("a refused clipboard gets a box with all of the text", async () => {
  const tab = await Tab.open();
  const board = `20\n${`${"1048576 ".repeat(20).trim()}\n`.repeat(20)}`;
  await tab.paste(board);
  await tab.awaitTitle("Pasted: 33554432");
  await tab.page.evaluate(() => {
    navigator.clipboard.writeText = () => Promise.reject();
  });
  await tab.press("c");
  assert.match((await tab.page.textContent("dialog[open] p")) ?? "", /copy it yourself/);
  assert.ok((await tab.page.inputValue("dialog textarea")).startsWith(board));
  await tab.page.click("dialog button");
  await tab.press("m");
  assert.match(await tab.page.inputValue("dialog[open] textarea"), /^(left|right|up|down) /);
  await tab.press("Control+c");
  assert.match(
    await tab.page.evaluate(() => navigator.clipboard.readText()),
    /^(left|right|up|down) /,
  );
  await tab.close();
});

test("a phone gets its own language, scrolls at the first swipe, and plays by touch", async () => {
  const phone = { viewport: { width: 390, height: 780 }, hasTouch: true, isMobile: true };
  const tab = await Tab.open(ADDRESS, { ...phone, locale: "ko-KR" });
  await tab.awaitTitle("밀어서 합치기: 1024");
  assert.equal(await tab.page.getAttribute("html", "lang"), "ko");
  const [before] = await tab.places("밀어서 이동하는 보드");
  await tab.swipe("정답", 0, -80);
  const [scrolled] = await tab.places("밀어서 이동하는 보드");
  assert.ok(scrolled.y < before.y - 30, `${before.y} to ${scrolled.y}`);
  await tab.swipe("밀어서 이동하는 보드", -120, 0);
  assert.match(await tab.copiedBy("m"), /^left\b/);
  await tab.close();
});
