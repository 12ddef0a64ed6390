// Where arXiv's pages show papers. All that pith assumes of their markup is here and in readPage.
import { isArxiv, readPage, type PaperPage } from "../paper-page";

/** A paper on the page, and where its button goes. */
export interface Slot {
  page: PaperPage;
  size: "large" | "small";
  place(button: HTMLElement): void;
}

export function findSlots(): Slot[] {
  return isArxiv(location.href) ? ownSlot() : listedSlots();
}

/** /abs/ID and /html/ID. A PDF has no place for a button; the toolbar serves it. */
function ownSlot(): Slot[] {
  if (document.contentType !== "text/html") return [];
  const anchor =
    document.querySelector("#abs .authors, .ltx_title_document") ??
    document.querySelector(".ltx_document")?.firstElementChild;
  if (!anchor) return [];
  const place = (button: HTMLElement) => {
    button.style.textAlign = getComputedStyle(anchor).textAlign;
    anchor.after(button);
  };
  return [{ page: readPage(), size: "large", place }];
}

/** /list/cs.CL/new, /a/AUTHOR and /catchup use dt and dd; /search uses list items. */
function listedSlots(): Slot[] {
  return [...document.querySelectorAll("dl > dt, .arxiv-result .list-title")].flatMap((row): Slot[] => {
    const link = row.querySelector<HTMLAnchorElement>("a[href*='/abs/']");
    if (!link || !isArxiv(link.href)) return [];
    const entry = row.closest(".arxiv-result") ?? row.nextElementSibling;
    const heading = entry?.querySelector("div.list-title, p.title") ?? link;
    const title = heading.textContent.replace(/^\s*Title:/, "").trim();
    return [
      { page: { url: link.href, title, tags: [] }, size: "small", place: (button) => row.append(button) },
    ];
  });
}
