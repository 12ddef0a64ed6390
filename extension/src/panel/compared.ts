// What the views of several papers share.
import { t } from "../i18n";
import type { Benchmark, ComparedPaper, Printed } from "../protocol/comparing";
import type { Passage } from "../protocol/methods";

export function benchmarkTitle({ dataset, split, metric, higher_is_better: higher }: Benchmark): string {
  const data = [dataset || (higher === undefined ? "" : t("unnamedData")), split].filter(Boolean).join(" ");
  const arrow = higher === undefined ? "" : higher ? " ↑" : " ↓";
  return [data, metric + arrow].filter(Boolean).join(", ");
}

export function paperOf(papers: ComparedPaper[], id: string): ComparedPaper {
  return papers.find(({ paper_id }) => paper_id === id) ?? { paper_id: id, citekey: "", title: "" };
}

export function passageOf(papers: ComparedPaper[], { paper_id, fact, quote, page, box }: Printed): Passage {
  const { citekey, title } = paperOf(papers, paper_id);
  return { paper_id, citekey, title, authors: [], obsidian_uri: "", fact, quote, page, box };
}
