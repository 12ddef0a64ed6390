import { ItemView, type WorkspaceLeaf } from "obsidian";
import { render, type ComponentChild } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Passage, Syntax } from "../../../extension/src/protocol/methods";
import advice from "../../../extension/src/styles/advice.css";
import base from "../../../extension/src/styles/base.css";
import controls from "../../../extension/src/styles/controls.css";
import paper from "../../../extension/src/styles/paper.css";
import { AdviceList } from "../../../extension/src/ui/advice";
import { Alert } from "../../../extension/src/ui/alert";
import { SyntaxSelect } from "../../../extension/src/ui/syntax-select";
import { t } from "./platform/i18n";
import theme from "./sidebar.css";
import type { Outcome, Writing } from "./writing";

export const SIDEBAR = "pith-hints";
export const ICON = "quote";

interface Props {
  writing: Writing;
  chooseSyntax: (syntax: Syntax) => void;
}

/** The extension's list of hints, in a shadow root so that its styles and Obsidian's leave each other alone. */
export class Sidebar extends ItemView {
  readonly #root = document.createElement("div");

  constructor(
    leaf: WorkspaceLeaf,
    private readonly props: Props,
  ) {
    super(leaf);
    this.#root.attachShadow({ mode: "open" });
  }

  getViewType(): string {
    return SIDEBAR;
  }

  getDisplayText(): string {
    return t("hintsTitle");
  }

  override getIcon(): string {
    return ICON;
  }

  override onOpen(): Promise<void> {
    this.contentEl.append(this.#root);
    return this.#render(<Hints {...this.props} />);
  }

  override onClose(): Promise<void> {
    return this.#render(null);
  }

  #render(content: ComponentChild): Promise<void> {
    if (this.#root.shadowRoot) render(content, this.#root.shadowRoot);
    return Promise.resolve();
  }
}

function Hints({ writing, chooseSyntax }: Props) {
  const [{ advice: found, failure = "" }, setOutcome] = useState<Outcome>({});
  useEffect(() => writing.showWith(setOutcome), [writing]);
  const showNote = ({ obsidian_uri }: Passage) => {
    if (obsidian_uri) open(obsidian_uri);
  };
  return (
    <>
      <style>{[base, controls, paper, advice, theme].join("\n")}</style>
      <header class="header">
        <span class="wordmark">pith</span>
        <SyntaxSelect syntax={writing.syntax} label={t("citationStyle")} onChoose={chooseSyntax} />
      </header>
      <Alert message={failure} />
      {found && <AdviceList advice={found} tabId={0} pictures={Infinity} onShow={showNote} />}
      {found && found.hints.length + found.checks.length === 0 && (
        <p class="idle">{t(found.sentence ? "noHints" : "noEditor")}</p>
      )}
    </>
  );
}
