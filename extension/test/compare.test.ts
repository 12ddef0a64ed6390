import assert from "node:assert/strict";
import { suite, test } from "node:test";
import { EXTENSION_ID } from "./support/browser";
import { suiteDesk } from "./support/desk";
import { paperPath, SAMPLE } from "./support/sites";

suite("comparing in the side panel", () => {
  const desk = suiteDesk({ host: true });

  test("leads from a matrix, a leaderboard and the lineage to the page", async () => {
    await desk.pith.run("add", paperPath("sample.pdf"), paperPath("sequel.pdf"));
    const panel = await desk.browser.open(`chrome-extension://${EXTENSION_ID}/panel.html`);
    const button = (name: string) => panel.getByRole("button", { name });
    const marked = () => panel.locator("mark:visible").innerText();
    await button("Compare").click();
    await panel.getByRole("checkbox", { name: SAMPLE.title }).check();
    await panel.getByRole("checkbox", { name: "RelayNet" }).check();
    await button("Compare the chosen papers").click();
    const batch = panel.getByRole("row", { name: "batch size" }).getByRole("button");
    await batch.getByText("256").click();
    assert.match(await marked(), /batch size of 256/);

    await button("Back").click();
    await button("Back").click();
    await button("LongDocs 2").click();
    await panel.getByRole("table", { name: "Where papers differ" }).getByText("WindowNet").waitFor();
    await panel.getByRole("table", { name: "LongDocs, Accuracy" }).getByRole("button").first().click();
    assert.match(await marked(), /^RelayNet .* 0\.891$/);

    await button("RelayNet: Passing Notes").click();
    await button("Lineage").click();
    await button("Draw a canvas").click();
    await panel.getByRole("link", { name: "Open the canvas" }).waitFor();
    await panel.getByRole("list", { name: "Builds on" }).getByText(SAMPLE.title).click();
    assert.match(await marked(), /^Our model builds on Gated Routing/);
  });
});
