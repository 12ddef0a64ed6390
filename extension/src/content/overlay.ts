import { onNotice, type OverlayName } from "../messages";
import css from "./overlay.css";

/** Where a card is from the line being written. */
export type Place = "beside" | "above" | "below";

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
  #wantsFocus = false;

  constructor(
    name: OverlayName,
    title: string,
    { onClose, signal }: { onClose?: () => void; signal?: AbortSignal },
  ) {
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
      onClose?.();
    });
    signal?.addEventListener("abort", () => this.close());
  }

  get isOpen(): boolean {
    return this.#host.isConnected;
  }

  get isShown(): boolean {
    return this.#frame?.classList.contains("shown") ?? false;
  }

  get hasFocus(): boolean {
    return this.#root.activeElement !== null;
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

  place(place: Place): void {
    this.#frame?.setAttribute("data-place", place);
  }

  close(): void {
    this.#host.remove();
  }

  /** Moves the focus into the page. A frame that is still loading would lose it, so that one gets it when shown. */
  focus(): void {
    this.#wantsFocus = !this.isShown;
    if (!this.#wantsFocus) this.#frame?.focus();
  }

  #resize(height: number): void {
    // Chrome stops laying out a frame with no area, which then could never ask to grow.
    this.#frame?.style.setProperty("height", `${Math.max(height, 1)}px`);
    this.#frame?.classList.toggle("shown", height > 0);
    // An empty frame must not take a turn in the tab order.
    this.#frame?.toggleAttribute("inert", height === 0);
    if (this.#wantsFocus) this.focus();
  }
}
