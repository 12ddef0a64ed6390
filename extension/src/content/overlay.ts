import { onNotice, type OverlayName } from "../messages";
import css from "./overlay.css";

/**
 * One of pith's pages, floating over a site's. It is a frame of the extension's origin inside a closed
 * shadow root, so the site can read neither it nor its address. It stays hidden until it asks for a height.
 */
export class Overlay {
  readonly #name: OverlayName;
  readonly #title: string;
  readonly #host = document.createElement("pith-overlay");
  readonly #root = this.#host.attachShadow({ mode: "closed" });
  #frame?: HTMLIFrameElement;

  constructor(name: OverlayName, title: string, onClose: () => void) {
    this.#name = name;
    this.#title = title;
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(css);
    this.#root.adoptedStyleSheets = [sheet];
    onNotice("resizeOverlay", (notice) => {
      if (notice.name === name) this.#resize(notice.height);
    });
    onNotice("closeOverlay", (notice) => {
      if (notice.name !== name) return;
      this.close();
      onClose();
    });
  }

  get isOpen(): boolean {
    return this.#host.isConnected;
  }

  /** Loads the page in a new frame: navigating the old one would add to the tab's history. */
  open(query: Record<string, string> = {}): void {
    this.#frame = document.createElement("iframe");
    this.#frame.src = chrome.runtime.getURL(`${this.#name}.html?${new URLSearchParams(query)}`);
    this.#frame.className = this.#name;
    this.#frame.allow = `clipboard-write chrome-extension://${chrome.runtime.id}`;
    this.#frame.title = this.#title;
    this.#root.replaceChildren(this.#frame);
    document.documentElement.append(this.#host);
  }

  close(): void {
    this.#host.remove();
  }

  focus(): void {
    this.#frame?.focus();
  }

  #resize(height: number): void {
    this.#frame?.style.setProperty("height", `${height}px`);
    this.#frame?.classList.toggle("shown", height > 0);
  }
}
