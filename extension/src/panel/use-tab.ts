import { useEffect, useState } from "preact/hooks";
import type { PaperPage } from "../paper-page";
import { captures } from "../state";
import { readTab } from "../tab";

export interface ActiveTab {
  id?: number;
  /** Missing where pith may not look. */
  page?: PaperPage;
}

/** The tab beside the panel. */
export function useActiveTab(): ActiveTab {
  const [active, setActive] = useState<ActiveTab>({});
  useEffect(() => {
    let latest = 0;
    const look = async () => {
      const turn = ++latest;
      const [tab] = await chrome.tabs.query({ active: true, currentWindow: true });
      const page = tab && (await readTab(tab));
      if (turn === latest) setActive({ id: tab?.id, page });
    };
    void look();
    chrome.tabs.onActivated.addListener(() => void look());
    chrome.tabs.onUpdated.addListener((_, { status }, tab) => {
      if (tab.active && status) void look();
    });
    // A click on the toolbar button lets pith see the tab, and no event says so.
    captures.watch(() => void look());
  }, []);
  return active;
}
