// The installed plugin against the real daemon and a real CodeMirror, behind a stand-in for Obsidian's API.
import assert from "node:assert/strict";
import { mkdir, readdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { chromium, type Browser, type Page } from "playwright-core";
import { findChromium } from "../../../extension/test/support/browser";
import { eventually } from "../../../extension/test/support/eventually";
import { Pith } from "../../../extension/test/support/pith";
import { SAMPLE, SENTENCES, Sites } from "../../../extension/test/support/sites";
import { openWindow } from "./window";

const NOTE = "Papers/Aho2024.md";

let sites: Sites, pith: Pith, browser: Browser, page: Page;

const onDisk = (path: string) => readFile(join(pith.vault, path), "utf8");
const inEditor = () => page.evaluate(() => app.note?.editor.getValue() ?? "");
const openNote = (path?: string) => page.evaluate((path) => app.open(path), path);
const shows = (pattern: RegExp) => eventually(async () => assert.match(await inEditor(), pattern));

/** Waits until the daemon has been told that the note is open. */
function held(note: string): Promise<void> {
  const folder = join(pith.home, "vault/open");
  return eventually(async () => {
    const holds = await Promise.all(
      (await readdir(folder)).map((name) => readFile(join(folder, name), "utf8")),
    );
    assert(holds.join().includes(note));
  });
}

async function addThroughDialog(source: string): Promise<void> {
  await page.evaluate(() => app.commands.get("add-paper")?.());
  await page.getByRole("dialog").getByRole("textbox").fill(source);
  await page.keyboard.press("Enter");
}

before(async () => {
  sites = await new Sites().start();
  pith = new Pith(sites.origin);
  await mkdir(join(pith.vault, ".obsidian"));
  await writeFile(join(pith.vault, ".obsidian/community-plugins.json"), '["dataview"]');
  await writeFile(join(pith.vault, "Draft.md"), "");
  await pith.run("obsidian");
  browser = await chromium.launch({
    executablePath: findChromium(),
    args: ["--host-resolver-rules=MAP * ~NOTFOUND"],
  });
  page = await openWindow(browser, pith);
});

after(async () => {
  await browser.close();
  await pith.close();
  sites.close();
});

test("one command turns the plugin on beside the others", async () => {
  assert.deepEqual(JSON.parse(await onDisk(".obsidian/community-plugins.json")), ["dataview", "pith"]);
});

test("a source that is no paper gets the daemon's reason", async () => {
  await addThroughDialog("2401.99999");
  await page
    .getByRole("status")
    .filter({ hasText: /not added.*2401\.99999/ })
    .waitFor();
});

test("a paper added while writing opens, and brings a hint on the sentence", async () => {
  await openNote("Draft.md");
  await page.keyboard.type(SENTENCES.design);
  await page.getByText("Nothing you have read bears on this sentence.").waitFor();
  await addThroughDialog(SAMPLE.id);
  await page.getByRole("listitem").filter({ hasText: "LayerNorm before each attention layer" }).waitFor();
  await eventually(async () => {
    assert.match(await page.evaluate(() => app.opened.join()), /^obsidian:\/\/open\?path=.*Aho2024\.md$/);
  });
});

test("a click cites the fact's block, as one undo step", async () => {
  await page.getByRole("button", { name: "Cite", exact: true }).click();
  await shows(/training \[\[Aho2024#\^\w+\|Aho2024\]\]\.$/);
  const block = /#(\^\w+)/.exec(await inEditor())?.[1];
  assert((await onDisk(NOTE)).includes(` ${block ?? "no block"}\n`));
  await page.keyboard.press("ControlOrMeta+z");
  assert.equal(await inEditor(), SENTENCES.design);
});

test("a quote goes in with the syntax that the user chose", async () => {
  await page.getByRole("combobox").selectOption("markdown");
  await page.getByRole("button", { name: "Quote", exact: true }).click();
  await shows(/training\. “We apply LayerNorm.*” \[@Aho2024, p\. \d\]$/);
  assert.deepEqual(await page.evaluate(() => app.data), { syntax: "markdown" });
});

test("a wrong number is shown beside the paper's, until it is dismissed", async () => {
  await page.keyboard.type(`\n\n${SENTENCES.wrongNumber}`);
  const check = page.getByRole("listitem").filter({ hasText: /You wrote27\.3.*The paper says29\.1/ });
  await check.getByRole("button", { name: "Dismiss" }).click();
  await check.waitFor({ state: "detached" });
});

test("an open note changes through the editor, around unsaved words, and on disk once closed", async () => {
  const saved = await onDisk(NOTE);
  await openNote(NOTE);
  await held(NOTE);
  await page.keyboard.type("An unsaved thou");
  await pith.run("add", SAMPLE.id, "--tag", "while-open");
  await shows(/^tags: .*while-open/m);
  await page.keyboard.type("ght.");
  await shows(/An unsaved thought\.$/);
  assert.equal(await onDisk(NOTE), saved);

  await writeFile(join(pith.vault, NOTE), await inEditor());
  await openNote();
  await pith.run("add", SAMPLE.id, "--tag", "once-closed");
  await eventually(async () =>
    assert.match(await onDisk(NOTE), /while-open.*once-closed[^]*An unsaved thought\./),
  );
});

test("the plugin starts a daemon that has stopped", async () => {
  await pith.run("stop");
  await openNote("Draft.md");
  await page.keyboard.type(SENTENCES.design);
  await eventually(async () => {
    await page.keyboard.type(" ");
    await page.getByText("LayerNorm before each attention layer").waitFor({ timeout: 5000 });
  });
});
