import assert from "node:assert/strict";
import { suite, test } from "node:test";
import { suiteDesk } from "./support/desk";
import { eventually } from "./support/eventually";
import { paperPath } from "./support/sites";

suite("asking in the side panel", () => {
  const desk = suiteDesk({ host: true });

  test("filters a search, lists a term's places, and answers a question and its follow-up", async () => {
    await desk.pith.run("add", paperPath("sample.pdf"), paperPath("trial.pdf"));
    const panel = await desk.browser.openPanel(await desk.browser.open(`${desk.sites.origin}/journal/login`));
    const box = panel.getByRole("searchbox");
    const results = panel.getByRole("list", { name: "Results" }).getByRole("listitem");

    await box.fill("routing budget");
    await panel.getByRole("button", { name: "Every place" }).click();
    await eventually(async () => assert((await results.count()) > 1));
    await panel.getByText("Filters").click();
    await panel.getByLabel("Type of document").selectOption("thesis");
    await panel.getByText("Nothing in your library matches.").waitFor();
    await panel.getByLabel("Type of document").selectOption("preprint");

    await box.fill("What BLEU on WMT14?");
    await box.press("Enter");
    await panel.locator(".answer", { hasText: "29.1" }).waitFor();
    const followUp = panel.getByRole("textbox", { name: "Ask a follow-up" });
    await followUp.fill("那批量大小呢？");
    await followUp.press("Enter");
    await panel.locator(".answer", { hasText: "batch size: 256" }).getByRole("button").click();
    assert.match(await panel.locator("mark").innerText(), /batch size of 256/);

    await panel.getByRole("heading", { level: 1 }).getByRole("button").click();
    const ofPaper = panel.getByRole("textbox", { name: "Ask this paper" });
    await ofPaper.fill("What dose of aspirin was given?");
    await ofPaper.press("Enter");
    await panel.getByText("The papers do not say.").waitFor();
  });
});
