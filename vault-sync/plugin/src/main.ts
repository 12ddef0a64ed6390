import { Plugin } from "obsidian";
import type { Syntax } from "../../../extension/src/protocol/methods";
import { AddPaperModal } from "./add-paper";
import { Daemon } from "./daemon";
import { OpenNotes } from "./open-notes";
import { t } from "./platform/i18n";
import { answerWith } from "./platform/messages";
import { ICON, SIDEBAR, Sidebar } from "./sidebar";
import { Writing } from "./writing";

/** How soon an update reaches an open note. */
const SYNC_MS = 2000;

interface Settings {
  syntax: Syntax;
}

export default class PithPlugin extends Plugin {
  readonly #daemon = new Daemon(() => this.app.vault.adapter.read(`${this.manifest.dir ?? ""}/launch.json`));
  readonly #writing = new Writing(this.#daemon);
  readonly #openNotes = new OpenNotes(this.app, this.#daemon);

  override async onload(): Promise<void> {
    const settings = (await this.loadData()) as Settings | null;
    this.#writing.syntax = settings?.syntax ?? this.#writing.syntax;
    answerWith(this.#daemon, this.#writing);

    const chooseSyntax = (syntax: Syntax) => void this.#chooseSyntax(syntax);
    const showHints = () => void this.app.workspace.ensureSideLeaf(SIDEBAR, "right", { reveal: true });
    const addPaper = () => new AddPaperModal(this.app, this.#daemon).open();
    this.registerView(SIDEBAR, (leaf) => new Sidebar(leaf, { writing: this.#writing, chooseSyntax }));
    this.registerEditorExtension(this.#writing.extension);
    this.addCommand({ id: "show-hints", name: t("goToHints"), callback: showHints });
    this.addCommand({ id: "add-paper", name: t("addPaper"), callback: addPaper });
    this.addRibbonIcon(ICON, t("hintsTitle"), showHints);

    this.app.workspace.onLayoutReady(() => {
      this.#followOpenNotes();
      // Only the first time: after that Obsidian remembers whether the user wants the sidebar.
      if (settings) return;
      showHints();
      chooseSyntax(this.#writing.syntax);
    });
  }

  override onunload(): void {
    void this.#openNotes.release().then(() => this.#daemon.close());
  }

  #followOpenNotes(): void {
    const sync = () => void this.#openNotes.sync();
    this.registerEvent(this.app.workspace.on("layout-change", sync));
    this.registerEvent(this.app.workspace.on("file-open", sync));
    this.registerEvent(this.app.vault.on("rename", sync));
    this.registerInterval(window.setInterval(sync, SYNC_MS));
    sync();
  }

  #chooseSyntax(syntax: Syntax): Promise<void> {
    this.#writing.syntax = syntax;
    return this.saveData({ syntax } satisfies Settings);
  }
}
