import { t, type MessageName } from "../i18n";
import css from "./button.css";

export type ButtonState = "new" | "working" | "waiting" | "saved" | "failed" | "outdated";

const LABELS: Record<ButtonState, MessageName> = {
  new: "addPaper",
  working: "adding",
  waiting: "waitingForPith",
  saved: "inLibrary",
  failed: "tryAgain",
  outdated: "updateToVersion",
};

// One sheet for all: a listing can hold 2,000 buttons.
const sheet = new CSSStyleSheet();
sheet.replaceSync(css);

/** The button beside a paper, in a shadow root that keeps the site's styles out. */
export class PaperButton {
  readonly element = document.createElement("pith-button");
  readonly #button = document.createElement("button");
  #state: ButtonState = "new";

  constructor(size: "large" | "small", title: string, onClick: () => void) {
    const root = this.element.attachShadow({ mode: "open" });
    root.adoptedStyleSheets = [sheet];
    root.append(this.#button);
    this.element.setAttribute("size", size);
    this.#button.type = "button";
    this.#button.ariaDescription = title;
    this.#button.addEventListener("click", (event) => {
      if (event.isTrusted) onClick();
    });
    this.show("new");
  }

  get state(): ButtonState {
    return this.#state;
  }

  focus(): void {
    this.#button.focus();
  }

  show(state: ButtonState, version = 0): void {
    this.#state = state;
    this.#button.className = state;
    this.#button.textContent = t(LABELS[state], version);
  }
}
