import assert from "node:assert/strict";
import { suite, test } from "node:test";
import { overlay } from "./support/browser";
import { suiteDesk } from "./support/desk";
import { eventually } from "./support/eventually";
import { SAMPLE } from "./support/sites";

const ABSTRACT = `https://arxiv.org/abs/${SAMPLE.id}`;

suite("on arXiv, over native messaging", () => {
  const desk = suiteDesk({ host: true });
  const downloads = (id: string) =>
    desk.sites.requests.filter((path) => path.startsWith(`/pdf/${id}`)).length;

  test("one click starts the daemon and puts the note with its facts in the vault", async () => {
    const page = await desk.browser.open(ABSTRACT);
    await page.getByRole("button", { name: "Add to pith" }).click();

    const card = await overlay(page, "card");
    await card.getByRole("status").getByText("Added in").waitFor();
    await card.getByRole("heading", { name: SAMPLE.title }).waitFor();
    assert((await card.getByRole("list", { name: "Key facts" }).getByRole("listitem").count()) >= 3);
    const uri = await card.getByRole("link", { name: "Open in Obsidian" }).getAttribute("href");
    assert.match(uri ?? "", /^obsidian:\/\/open\?/);
    await page.getByRole("button", { name: "In your library" }).waitFor();

    const note = await desk.pith.note(SAMPLE.title);
    assert.match(note, /pith_id: "arxiv:2401.01234"/);
    assert.match(note, /29\.1/);
    assert.match(note, /\.pdf#page=\d.* \^[a-z0-9]+$/m);
  });

  test("the keyboard opens and closes the card of a known paper, with no download", async () => {
    const page = await desk.browser.open(ABSTRACT);
    const button = page.getByRole("button", { name: "In your library" });
    await button.press("Enter");
    const card = await overlay(page, "card");
    await card.getByRole("status").getByText("In your library").waitFor();

    await page.keyboard.press("Tab");
    assert.equal(await card.locator(":focus").getAttribute("aria-label"), "Close");
    await page.keyboard.down("Escape");
    await eventually(() => assert(card.isDetached()));
    await page.locator("pith-button button:focus").waitFor();
    assert.equal(downloads(SAMPLE.id), 1);
  });

  test("a listing marks the known paper, and one failure leaves the others alone", async () => {
    const page = await desk.browser.open("https://arxiv.org/list/cs.LG/new");
    const buttons = page.getByRole("button");
    const labels = (...expected: string[]) =>
      eventually(async () => assert.deepEqual(await buttons.allTextContents(), expected));
    await labels("In your library", "Add to pith", "Add to pith");

    await buttons.nth(1).click();
    await buttons.nth(2).click();
    await labels("In your library", "In your library", "Try again");
    const card = await overlay(page, "card");
    await card.getByRole("heading", { name: "Withdrawn <img src=x> Paper" }).waitFor();
    assert.match(await card.getByRole("alert").innerText(), /2401\.09999/);
    assert.equal((await desk.pith.notes()).length, 2);
  });

  test("search results get buttons, which offer a newer version", async () => {
    const page = await desk.browser.open("https://arxiv.org/search/?query=routing");
    await page.getByRole("button", { name: "Update to v2" }).waitFor();
    assert.deepEqual(await page.getByRole("button").allTextContents(), ["Update to v2", "Add to pith"]);
  });

  test("a paper removed from the library is added again from its HTML page", async () => {
    await desk.pith.run("remove", SAMPLE.id);
    const page = await desk.browser.open(`https://arxiv.org/html/${SAMPLE.id}v1#S2`);
    await page.getByRole("button", { name: "Add to pith" }).click();
    await (await overlay(page, "card")).getByRole("status").getByText("Added in").waitFor();
    assert.match(await desk.pith.run("list"), /Gated Routing/);
  });

  test("a stopped daemon is started again by the next click", async () => {
    await desk.pith.run("stop");
    const popup = await desk.browser.pressToolbar(await desk.browser.open(ABSTRACT));
    await popup.getByRole("link", { name: "Open in Obsidian" }).waitFor();
  });

  test("a page's own script cannot press the button", async () => {
    const page = await desk.browser.open("https://arxiv.org/search/");
    const button = page.getByRole("button", { name: "Add to pith" }).last();
    const label = await button.evaluate((element: HTMLElement) => {
      element.click();
      return element.textContent;
    });
    assert.equal(label, "Add to pith");
    assert.equal(await page.locator("pith-overlay").count(), 0);
  });
});
