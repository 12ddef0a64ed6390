// The content script of arxiv.org: a button for each paper, and the card that follows a click.
import { t } from "../i18n";
import { ask, onNotice } from "../messages";
import { newerVersion, type PaperPage } from "../paper-page";
import { findSlots } from "./arxiv-layout";
import { PaperButton } from "./button";
import { Overlay } from "./overlay";

let lastClicked: PaperButton | undefined;
const card = new Overlay("card", t("cardTitle"), { onClose: () => lastClicked?.focus() });

const papers = findSlots().map((slot) => {
  const button: PaperButton = new PaperButton(slot.size, slot.page.title, () => void add(slot.page, button));
  slot.place(button.element);
  return { page: slot.page, button };
});

async function add(page: PaperPage, button: PaperButton): Promise<void> {
  // An update or a reload of the extension cuts this script off from it.
  if (!chrome.runtime.id) {
    location.reload();
    return;
  }
  lastClicked = button;
  if (button.state !== "saved") button.show("working");
  const outcome = ask("addFromTab", page);
  card.open({ url: page.url });
  card.focus();
  // If the worker dies on the way, the click is already written down.
  button.show(await outcome.catch(() => "waiting" as const));
}

async function markKnownPapers(): Promise<void> {
  if (papers.length === 0 || document.hidden || !chrome.runtime.id) return;
  const { entries, waiting } = await ask(
    "lookup",
    papers.map(({ page }) => page.url),
  );
  for (const [i, { page, button }] of papers.entries()) {
    if (button.state === "working") continue;
    const entry = entries[i];
    const version = entry && newerVersion(page, entry);
    if (waiting.includes(page.url)) button.show("waiting");
    else if (version) button.show("outdated", version);
    else if (entry) button.show("saved");
    else if (button.state !== "failed") button.show("new");
  }
}

void markKnownPapers();
onNotice("libraryChanged", () => void markKnownPapers());
document.addEventListener("visibilitychange", () => void markKnownPapers());
document.addEventListener("keydown", ({ key }) => {
  if (key === "Escape") card.close();
});
