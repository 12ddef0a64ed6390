import assert from "node:assert/strict";
import { test } from "node:test";
import { isArxiv, newerVersion } from "../src/paper-page";

test("papers are recognised on arXiv and its mirrors", () => {
  for (const url of [
    "https://arxiv.org/abs/2401.01234",
    "https://www.arxiv.org/pdf/0706.0001v12.pdf",
    "https://arxiv.org/abs/math.CA/0611800?context=math",
    "https://ar5iv.labs.arxiv.org/html/hep-th/9901999/",
    "https://www.alphaxiv.org/overview/2401.01234",
    "https://huggingface.co/papers/2401.01234",
    "https://scirate.com/arxiv/2401.01234",
  ]) {
    assert(isArxiv(url), url);
  }
  for (const url of ["https://arxiv.org/list/cs.LG/2401", "https://notarxiv.org/abs/2401.01234"]) {
    assert(!isArxiv(url), url);
  }
});

test("only a version after the library's is newer", () => {
  const entry = { paper_id: "", citekey: "", title: "", obsidian_uri: "", arxiv_version: 2 };
  const url = "https://arxiv.org/abs/2401.01234";
  const newer = (suffix: string) => newerVersion({ url: url + suffix, title: "", tags: [] }, entry);
  assert.deepEqual(["", "v1", "v2", "v10"].map(newer), [undefined, undefined, undefined, 10]);
  assert.equal(newerVersion({ url, title: "", tags: [{ name: "og:url", content: `${url}v3` }] }, entry), 3);
});
