// Remakes the pictures in docs/images from the real extension and the real bin/pith.
import { join } from "node:path";
import { overlay } from "../test/support/browser";
import { Desk } from "../test/support/desk";
import { REPOSITORY } from "../test/support/pith";
import { SAMPLE } from "../test/support/sites";

const image = (name: string) => join(REPOSITORY, "docs/images", name);

const desk = await new Desk().start({ host: true, scale: 1.5 });
try {
  const page = await desk.browser.open(`https://arxiv.org/abs/${SAMPLE.id}`);
  await page.getByRole("button").click();
  await (await overlay(page, "card")).getByRole("link").waitFor();
  await page.waitForTimeout(500);
  await page.screenshot({ path: image("extension.png") });
} finally {
  await desk.close();
}
