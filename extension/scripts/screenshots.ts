// Remakes the pictures in docs/images from the real extension and the real bin/pith.
import { join } from "node:path";
import type { Frame, Page } from "playwright-core";
import { clickIn, overlay } from "../test/support/browser";
import { Desk } from "../test/support/desk";
import { REPOSITORY } from "../test/support/pith";
import { SAMPLE, SENTENCES } from "../test/support/sites";

const ABSTRACT = `https://arxiv.org/abs/${SAMPLE.id}`;
const SCALE = 1.5;

const image = (name: string) => join(REPOSITORY, "docs/images", name);

/** Waits for crops to load and transitions to end. */
async function settle(view: Page | Frame): Promise<void> {
  await view.waitForFunction(() => !document.querySelector(".sheet:empty, .page-view:empty"));
  await view.waitForTimeout(1500);
}

async function click({ browser }: Desk): Promise<void> {
  const page = await browser.open(ABSTRACT);
  await page.getByRole("button").click();
  const card = await overlay(page, "card");
  await card.getByRole("link").waitFor();
  await page.mouse.move(0, 0);
  await settle(card);
  await page.screenshot({ path: image("extension.png") });
}

async function hints({ browser, sites }: Desk): Promise<void> {
  const page = await browser.open(`${sites.origin}/write/latex`);
  await browser.switchHints(page, true);
  await page.reload();
  await page.getByRole("textbox").press("ControlOrMeta+End");
  await page.keyboard.insertText(`${SENTENCES.wrongNumber} ${SENTENCES.design}`);
  const card = await overlay(page, "hints");
  await card.getByRole("listitem").first().waitFor();
  await settle(card);
  await page.screenshot({ path: image("hints.png") });
}

async function openPanel({ browser }: Desk): Promise<Page> {
  const page = await browser.open(ABSTRACT);
  await page.locator("pith-button .saved").click();
  const card = await overlay(page, "card");
  await clickIn(card, card.locator(".actions button"));
  const panel = await browser.panel();
  await panel.locator(".header button").click();
  await panel.locator(".fact").first().waitFor();
  return panel;
}

async function panels(desk: Desk): Promise<void> {
  const shots: string[] = [];
  const shoot = async (panel: Page) => {
    await panel.mouse.move(0, 0);
    await settle(panel);
    shots.push(`<img src="data:image/png;base64,${(await panel.screenshot()).toString("base64")}">`);
  };

  const panel = await openPanel(desk);
  await shoot(panel);
  await panel.locator(".fact:visible", { hasText: "LayerNorm" }).first().click();
  await shoot(panel);

  await desk.restartBrowser({ scale: SCALE, language: "zh_CN", colorScheme: "dark" });
  const chinese = await openPanel(desk);
  await chinese.locator(".fact:visible", { hasText: "29.1" }).first().click();
  await shoot(chinese);

  const sheet = await desk.browser.open("about:blank");
  const style =
    "body { display: inline-flex; gap: 12px; margin: 0; padding: 12px; background: #e9e2d6 } img { width: 320px; border-radius: 10px }";
  await sheet.setContent(`<style>${style}</style>${shots.join("")}`);
  await sheet.locator("body").screenshot({ path: image("panel.png") });
}

const desk = await new Desk().start({ host: true, scale: SCALE });
try {
  await click(desk);
  await hints(desk);
  await panels(desk);
} finally {
  await desk.close();
}
