import { Modal, Notice, Setting, type App } from "obsidian";
import { problemOf } from "../../../extension/src/protocol/problem";
import type { Daemon } from "./daemon";
import { t } from "./platform/i18n";

const UNTIL_HIDDEN = 0;

export class AddPaperModal extends Modal {
  constructor(
    app: App,
    private readonly daemon: Daemon,
  ) {
    super(app);
  }

  override onOpen(): void {
    let source = this.app.workspace.activeEditor?.editor?.getSelection().trim() ?? "";
    const submit = () => {
      if (!source) return;
      this.close();
      void this.#add(source);
    };
    this.setTitle(t("addPaper"));
    new Setting(this.contentEl)
      .setName(t("sourceToAdd"))
      .addText((field) => {
        field.setValue(source).onChange((value) => (source = value.trim()));
        field.inputEl.addEventListener("keydown", (event) => {
          if (event.key !== "Enter" || event.isComposing) return;
          event.preventDefault(); // The key would otherwise reach the editor once the dialog has closed.
          submit();
        });
      })
      .addButton((button) => button.setButtonText(t("addPaper")).setCta().onClick(submit));
  }

  async #add(source: string): Promise<void> {
    const progress = new Notice(t("adding"), UNTIL_HIDDEN);
    try {
      const paper = await this.daemon.call("paper.add", { source });
      new Notice(`${t("inLibrary")}: ${paper.title}`);
      if (paper.obsidian_uri) open(paper.obsidian_uri);
    } catch (error) {
      new Notice(`${t("problemOther")}: ${problemOf(error).message}`, UNTIL_HIDDEN);
    } finally {
      progress.hide();
    }
  }
}
