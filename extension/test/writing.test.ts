import assert from "node:assert/strict";
import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { suite, test } from "node:test";
import type { Frame, Locator, Page } from "playwright-core";
import { clickIn, overlay } from "./support/browser";
import { suiteDesk } from "./support/desk";
import { eventually } from "./support/eventually";
import { paperPath, SENTENCES } from "./support/sites";

const { design, wrongNumber } = SENTENCES;
const cited = (citation: string) => design.replace(/\.$/, ` ${citation}.`);

/** Longer than the pause after which a draft is read. */
const PAST_THE_PAUSE_MS = 1000;

async function textOf(field: Locator): Promise<string> {
  const text = await field.evaluate((e: HTMLElement) =>
    e instanceof HTMLTextAreaElement ? e.value : e.innerText,
  );
  return text.replaceAll("\u00a0", " ").trim();
}

const endsWith = (field: Locator, end: string) =>
  eventually(async () => assert.equal((await textOf(field)).slice(-end.length), end));

/** Types at the end of the field, the last keys one by one, and returns the card once it speaks of the sample. */
async function write(page: Page, field: Locator, sentence: string): Promise<Frame> {
  await field.press("ControlOrMeta+End");
  await page.keyboard.insertText(sentence.slice(0, -5));
  await page.keyboard.type(sentence.slice(-5));
  const card = await overlay(page, "hints");
  await card.getByRole("heading", { name: "Aho2024" }).first().waitFor();
  return card;
}

const press = (card: Frame, name: string) =>
  clickIn(card, card.getByRole("button", { name, exact: true }).first());

/** Cites, types on, and undoes each of the two in one step. */
async function citeAndUndo(page: Page, field: Locator, citation: string): Promise<void> {
  await press(await write(page, field, design), "Cite");
  await endsWith(field, cited(citation));
  await page.keyboard.type("X");
  await endsWith(field, `${cited(citation)}X`);
  await page.keyboard.press("ControlOrMeta+z");
  await endsWith(field, cited(citation));
  await page.keyboard.press("ControlOrMeta+z");
  await endsWith(field, design);
}

suite("writing", () => {
  const desk = suiteDesk({ host: true });
  const open = (path: string) => desk.browser.open(`${desk.sites.origin}/write/${path}`);

  test("a site is turned on with its tab open, and a paper added later brings a hint unasked", async () => {
    const page = await open("latex");
    const editor = page.getByRole("textbox");
    await desk.browser.switchHints(page, true);
    await eventually(async () => assert(await page.evaluate(() => Symbol.for("pith.codemirror") in window)));
    await editor.press("ControlOrMeta+End");
    await page.keyboard.insertText(design);
    await page.waitForTimeout(PAST_THE_PAUSE_MS);
    assert.equal(await page.locator("pith-overlay").count(), 0);

    await desk.pith.run("add", paperPath("sample.pdf"));
    await press(await overlay(page, "hints"), "Cite");
    await endsWith(editor, cited("\\cite{Aho2024}"));
  });

  test("CodeMirror, wired as on Overleaf, gets \\cite in one undo step", async () => {
    const page = await open("latex");
    await citeAndUndo(page, page.getByRole("textbox"), "\\cite{Aho2024}");
  });

  test("a textarea gets [@key] in one undo step", async () => {
    const page = await open("fields");
    await citeAndUndo(page, page.getByLabel("Plain"), "[@Aho2024]");
  });

  test("a contenteditable gets author and year in one undo step, and keeps its formatting", async () => {
    const page = await open("fields");
    await citeAndUndo(page, page.getByLabel("Rich"), "(Aho and Brandt, 2024)");
    assert.equal(await page.getByLabel("Rich").locator("b").innerText(), "paragraph");
  });

  test("an editor that keeps its own model is given the citation as input", async () => {
    const page = await open("fields");
    const field = page.getByLabel("Rich");
    const card = await write(page, field, design);
    await field.evaluate((editor: HTMLElement) => {
      editor.addEventListener("beforeinput", (event) => {
        event.preventDefault();
        editor.dataset.model = `${event.getTargetRanges()[0]?.startOffset ?? ""} ${event.data ?? ""}`;
      });
    });
    await press(card, "Cite");
    const expected = `${design.length - 1}  (Aho and Brandt, 2024)`;
    await eventually(async () => assert.equal(await field.getAttribute("data-model"), expected));
    await endsWith(field, design);
  });

  test("an editor in a frame of the site works too", async () => {
    const page = await open("fields");
    await citeAndUndo(
      page,
      page.frameLocator("[title=Framed]").getByRole("textbox"),
      "(Aho and Brandt, 2024)",
    );
  });

  test("a CodeMirror without the hook is served as a contenteditable", async () => {
    const page = await open("latex?no-hook");
    await press(await write(page, page.getByRole("textbox"), design), "Cite");
    await endsWith(page.getByRole("textbox"), cited("(Aho and Brandt, 2024)"));
  });

  test("by keyboard alone: go to the hint, cite it, see it marked, hide the card", async () => {
    const page = await open("fields");
    const field = page.getByLabel("Plain");
    const card = await write(page, field, design);
    const goToHints = () =>
      eventually(async () => {
        await desk.browser.runCommand("hints");
        assert(
          await card.evaluate(() => document.hasFocus() && document.activeElement?.textContent === "Cite"),
        );
      });
    await goToHints();
    await page.keyboard.press("Enter");
    await endsWith(field, cited("[@Aho2024]"));
    await card.getByText("Cited", { exact: true }).first().waitFor();

    await goToHints();
    await page.keyboard.press("Escape");
    await card.getByRole("list").waitFor({ state: "detached" });
    await page.locator("textarea:focus").waitFor();
  });

  test("the site sees neither the hint nor its frame", async () => {
    const page = await open("fields");
    const card = await write(page, page.getByLabel("Plain"), design);
    assert.match(await card.locator(".quote").first().innerText(), /LayerNorm/);
    const seen = await page.evaluate(() => ({
      html: document.documentElement.outerHTML,
      shadow: document.querySelector("pith-overlay")?.shadowRoot,
      frames: window.length,
      loads: performance
        .getEntries()
        .map(({ name }) => name)
        .join(),
    }));
    assert.doesNotMatch(seen.html + seen.loads, /Aho|LayerNorm|chrome-extension/);
    assert.equal(seen.shadow, null);
    assert.equal(seen.frames, 1);
  });

  test("a wrong number shows the paper's own", async () => {
    const page = await open("latex");
    const card = await write(page, page.getByRole("textbox"), wrongNumber);
    await card.getByRole("heading", { name: "Aho2024 gives another number" }).waitFor();
    assert.deepEqual(await card.getByRole("definition").allInnerTexts(), ["27.3", "29.1"]);
  });

  test("typing goes on while the daemon hangs, and the hint follows", async () => {
    const page = await open("latex");
    const { pid } = await desk.pith.daemon();
    process.kill(pid, "SIGSTOP");
    try {
      await page.getByRole("textbox").pressSequentially(design.slice(0, 20));
      await page.waitForTimeout(PAST_THE_PAUSE_MS);
      await page.keyboard.type(design.slice(20));
      await endsWith(page.getByRole("textbox"), design);
    } finally {
      process.kill(pid, "SIGCONT");
    }
    await (await overlay(page, "hints")).getByText("LayerNorm").first().waitFor();
  });

  test("the card keeps off the line being written", async () => {
    const page = await open("fields");
    const field = page.getByLabel("Plain");
    await field.evaluate((textarea) => (textarea.style.cssText = "position: fixed; inset: auto 0 0 auto"));
    const card = await (await write(page, field, design)).frameElement();
    const [above, below] = await Promise.all([card.boundingBox(), field.boundingBox()]);
    assert(above && below && above.y + above.height < below.y);
  });

  test("password fields are never read, nor unseen ones", async () => {
    const page = await open("fields");
    for (const label of ["Password", "Masked", "Key catcher"]) {
      await page.getByLabel(label).fill(design);
      await page.waitForTimeout(PAST_THE_PAUSE_MS);
    }
    assert.equal(await page.locator("pith-overlay").count(), 0);
    await write(page, page.getByLabel("Plain"), design);
  });

  test("the chosen syntax is kept for the site, and a quote comes with its page", async () => {
    const first = await open("fields");
    await (
      await write(first, first.getByLabel("Plain"), design)
    )
      .getByRole("combobox")
      .selectOption("wikilink");
    const page = await open("fields");
    const card = await write(page, page.getByLabel("Plain"), design);
    await press(card, "Quote");
    await eventually(async () =>
      assert.match(
        await textOf(page.getByLabel("Plain")),
        /\. “.*LayerNorm.*” \(\[\[Aho2024.*\]\], p\. \d\)$/,
      ),
    );
  });

  test("a dismissed hint stays away, until that is undone", async () => {
    const page = await open("fields");
    const card = await write(page, page.getByLabel("Plain"), design);
    const quote = card.getByText(await card.locator(".quote").first().innerText());
    await press(card, "Dismiss");
    await quote.waitFor({ state: "detached" });
    await press(card, "Undo");
    await quote.waitFor();
  });

  test("turning the site off takes effect in its open tabs", async () => {
    const page = await open("fields");
    await write(page, page.getByLabel("Plain"), design);
    await desk.browser.switchHints(page, false);
    await page.locator("pith-overlay").waitFor({ state: "detached" });

    const later = await open("latex");
    await later.getByRole("textbox").fill(design);
    await later.waitForTimeout(PAST_THE_PAUSE_MS);
    assert.equal(await later.locator("pith-overlay").count(), 0);
    assert(!(await later.evaluate(() => Symbol.for("pith.codemirror") in window)));
  });

  test("no draft is left in the extension's storage, pith's home or the vault", async () => {
    const worker = await desk.browser.worker();
    const kept = [
      JSON.stringify(
        await worker.evaluate(() => Promise.all([chrome.storage.local.get(), chrome.storage.session.get()])),
      ),
    ];
    for (const folder of [desk.pith.home, desk.pith.vault]) {
      const files = (await readdir(folder, { recursive: true, withFileTypes: true })).filter((entry) =>
        entry.isFile(),
      );
      for (const { parentPath, name } of files) kept.push(await readFile(join(parentPath, name), "latin1"));
    }
    for (const draft of [design, wrongNumber])
      assert(!kept.some((text) => text.includes(draft.slice(0, 30))));
  });
});
