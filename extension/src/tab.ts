import { readPage, type PaperPage } from "./paper-page";

/** The page in a tab, if pith may see it: on arXiv, or after a click on the toolbar button. */
export async function readTab({ id, url, title = "" }: chrome.tabs.Tab): Promise<PaperPage | undefined> {
  if (id === undefined || !url || !/^(https?|file):/.test(url)) return undefined;
  try {
    const [injection] = await chrome.scripting.executeScript({
      target: { tabId: id },
      func: readPage,
    });
    return injection?.result && { ...injection.result, title: injection.result.title || title };
  } catch {
    // Scripts are refused on local files until the user allows them, and in other extensions' PDF viewers.
    const bare = url.replace(/#.*/, "");
    return { url: bare, title, tags: [], pdfUrl: /\.pdf(\?|$)/i.test(bare) ? bare : undefined };
  }
}
