import { render, type ComponentChild } from "preact";
import { t } from "../i18n";
import { tell, type OverlayName } from "../messages";

export function mount(page: ComponentChild): void {
  document.documentElement.lang = t("language");
  render(page, document.body);
}

/** Mounts a page that floats over a site, keeping its frame as tall as its content. */
export async function mountOverlay(
  name: OverlayName,
  page: (tabId: number) => ComponentChild,
): Promise<void> {
  const tabId = (await chrome.tabs.getCurrent())?.id;
  if (tabId === undefined) return;
  mount(page(tabId));
  const resize = () => {
    tell(tabId, "resizeOverlay", { name, height: Math.ceil(document.body.getBoundingClientRect().height) });
  };
  new ResizeObserver(resize).observe(document.body);
}
