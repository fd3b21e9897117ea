// The server and the harness, on a small site of their own.
import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { get } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { serve } from "../../src/ports/serve.js";
import { visit } from "./harness.js";

function makeSite(t, page) {
  const parent = mkdtempSync(join(tmpdir(), "site-"));
  t.after(() => rmSync(parent, { recursive: true }));
  const folder = join(parent, "site");
  mkdirSync(join(folder, "é b"), { recursive: true });
  writeFileSync(join(folder, "é b/index.html"), page);
  writeFileSync(join(parent, "private.txt"), "not for visitors");
  return folder;
}

test("the server gives what is in its folder, and nothing else", async (t) => {
  const { url, close } = await serve(makeSite(t, "hello"));
  t.after(close);
  const found = await fetch(`${url}é b?seed=5`);
  assert.equal(await found.text(), "hello");
  assert.equal(found.url, `${url}%C3%A9%20b/?seed=5`);

  const status = (path, headers) =>
    new Promise((resolve) => get(url, { path, headers }, (reply) => resolve(reply.statusCode)));
  for (const path of ["/../private.txt", "/..%2fprivate.txt", "/%", "/%00", "/absent"]) {
    assert.equal(await status(path), 404, path);
  }
  assert.equal(await status("/%C3%A9%20b/", { Host: "elsewhere.invalid" }), 404);
});

test("an error, a missing file, another server and a broken policy are all faults", async (t) => {
  const other = await serve(makeSite(t, ""));
  t.after(other.close);
  const folder = makeSite(
    t,
    `<meta http-equiv="Content-Security-Policy" content="style-src 'none'"><style>a {}</style>
     <img src="absent.png"><img src="${other.url}far.png"><script>throw Error("oops")</script>`,
  );
  const faults = await visit({ folder }, ({ page, site }) => page.goto(`${site}é b/`));
  for (const fault of [/uncaught.*oops/, /missing.*absent/, /outside.*far/, /refused.*style/]) {
    assert.match(faults.join("\n"), fault);
  }
});
