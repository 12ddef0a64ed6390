import type { LibraryEntry, MetaTag } from "./protocol/methods";

/** What a click knows about the paper it is for. */
export interface PaperPage {
  url: string;
  title: string;
  tags: MetaTag[];
  /** Where the PDF is; the same as `url` on a PDF tab. */
  pdfUrl?: string;
}

/** Reads the current document. It is also injected into tabs as source text, so it can use no import. */
export function readPage(): PaperPage {
  const url = location.href.replace(/#.*/, "");
  if (document.contentType === "application/pdf")
    return { url, title: document.title, tags: [], pdfUrl: url };

  const tags = [...document.querySelectorAll("meta")]
    .map((meta) => ({ name: meta.name || (meta.getAttribute("property") ?? ""), content: meta.content }))
    .filter(({ name, content }) => content && /^(citation_(?!reference)|dc\.|og:url$)/i.test(name));
  const tag = (wanted: string) => tags.find(({ name }) => name.toLowerCase() === wanted)?.content;

  // No tag of arXiv's gives the categories; its page prints "Machine Learning (cs.LG); ...".
  const subjects = document.querySelector("#abs .subjects")?.textContent.match(/(?<=\()[\w.-]+(?=\))/g);
  if (subjects) tags.push({ name: "pith_categories", content: subjects.join(" ") });

  const pdf = URL.parse(tag("citation_pdf_url") ?? "about:blank", document.baseURI);
  return {
    url,
    title: tag("citation_title") ?? document.title,
    tags,
    pdfUrl: pdf && /^https?:$/.test(pdf.protocol) ? pdf.href : undefined,
  };
}

const ARXIV_PAPER =
  /^https?:\/\/([\w.]+\.)?((arxiv|alphaxiv)\.org\/(abs|pdf|html|overview)|huggingface\.co\/papers|scirate\.com\/arxiv)\/([a-z.-]+\/\d{7}|\d{4}\.\d{4,5})(v(?<version>\d+))?/i;

/** Whether the URL is a paper's on arXiv or on a mirror of it. */
export function isArxiv(url: string): boolean {
  return ARXIV_PAPER.test(url);
}

export function isPaper({ url, tags, pdfUrl }: PaperPage): boolean {
  return isArxiv(url) || !!pdfUrl || tags.some(({ name }) => /^citation_(title|doi)$/i.test(name));
}

/** The arXiv version that the page shows, if it is newer than the library's. */
export function newerVersion({ url, tags }: PaperPage, entry: LibraryEntry): number | undefined {
  const versioned = tags.find(({ name }) => name === "og:url")?.content ?? url;
  const version = Number(ARXIV_PAPER.exec(versioned)?.groups?.version);
  return entry.arxiv_version && version > entry.arxiv_version ? version : undefined;
}
