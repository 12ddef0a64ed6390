import assert from "node:assert/strict";
import { rm } from "node:fs/promises";
import { join } from "node:path";
import { suite, test } from "node:test";
import type { Frame, Page } from "playwright-core";
import { EXTENSION_ID, overlay } from "./support/browser";
import { suiteDesk } from "./support/desk";
import { eventually } from "./support/eventually";
import { SAMPLE } from "./support/sites";

async function enterCode(page: Page | Frame, code: string, port: number): Promise<void> {
  await page.getByLabel("Port").fill(String(port));
  await page.getByLabel("Code").fill(code);
  await page.getByLabel("Code").press("Enter");
}

suite("with no native host, over the websocket", () => {
  const desk = suiteDesk({ host: false });
  const badge = async () => (await desk.browser.worker()).evaluate(() => chrome.action.getBadgeText({}));
  let port = 0;

  test("a click says what to do, waits, and goes through once the browser is paired", async () => {
    const page = await desk.browser.open(`https://arxiv.org/abs/${SAMPLE.id}`);
    await page.getByRole("button", { name: "Add to pith" }).click();
    await page.getByRole("button", { name: "Waiting for pith" }).waitFor();
    const card = await overlay(page, "card");
    await card.getByRole("button", { name: "pith setup" }).waitFor();
    assert.equal(await badge(), "1");

    const pairing = await desk.pith.pair();
    port = pairing.port;
    await card.getByText("Snap or Flatpak").press("Enter");
    await enterCode(
      card,
      pairing.code.replace(/\d/, (digit) => String((Number(digit) + 1) % 10)),
      port,
    );
    await card.getByRole("alert").getByText("That code is wrong").waitFor();
    await enterCode(card, ` ${pairing.code} `, port);

    await card.getByRole("link", { name: "Open in Obsidian" }).waitFor();
    await page.getByRole("button", { name: "In your library" }).waitFor();
    assert.match(await desk.pith.note(SAMPLE.title), /29\.1/);
    assert.equal(await badge(), "");
  });

  test("a click on a paired browser adds the paper", async () => {
    const page = await desk.browser.open("https://arxiv.org/list/cs.LG/new");
    await page.getByRole("button", { name: "In your library" }).waitFor();
    await page.getByRole("button").nth(1).click();
    await (await overlay(page, "card")).getByRole("status").getByText("Added in").waitFor();
    await desk.pith.note("arxiv:2401.05555");
  });

  test("with the daemon down, a PDF behind a login outlives the tab, the login and the browser", async () => {
    await desk.pith.run("stop");
    await desk.browser.open(`${desk.sites.origin}/journal/login`);
    const popup = await desk.browser.pressToolbar(
      await desk.browser.open(`${desk.sites.origin}/journal/article/7`),
    );
    await popup.getByRole("button", { name: "pith serve" }).waitFor();
    await desk.browser.context.clearCookies();
    await desk.restartBrowser();
    await eventually(async () => assert.equal(await badge(), "1"));

    desk.pith.serve(port);
    // Only the alarm retries now. Bring it forward from its half minute.
    const worker = await desk.browser.worker();
    await eventually(async () => {
      await worker.evaluate(async () => {
        for (const { name } of await chrome.alarms.getAll())
          await chrome.alarms.create(name, { when: Date.now() });
      });
      assert.equal(await badge(), "");
    });
    await desk.pith.note("doi:10.5555/ponds.2023.7");
  });

  test("a token that no longer works asks for a new code", async () => {
    await desk.pith.run("stop");
    await rm(join(desk.pith.home, "token"));
    desk.pith.serve(port);
    const settings = await desk.browser.open(`chrome-extension://${EXTENSION_ID}/settings.html`);
    await settings.getByRole("heading", { name: "Pair this browser again" }).waitFor();
    await enterCode(settings, (await desk.pith.pair()).code, port);
    await settings.getByText("Paired with pith").waitFor();
  });
});
