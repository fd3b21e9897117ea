// The .deb and the tarball that `./run package` has just made, each unpacked in an odd place.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { ROOT, SITE, siteTest } from "../site/harness.js";
import { startServer } from "../site/hosting.js";
import { onScreen } from "../site/playing.js";

const BUILD = join(ROOT, "build/package");

// Those of earlier versions may still be there.
function newest(ending) {
  return readdirSync(BUILD)
    .filter((name) => name.endsWith(ending))
    .map((name) => join(BUILD, name))
    .sort((a, b) => statSync(b).mtimeMs - statSync(a).mtimeMs)[0];
}

// Each gives the folder that has bin and share.
const UNPACK = {
  ".deb"(file, folder) {
    execFileSync("dpkg-deb", ["--extract", file, folder]);
    return join(folder, "usr");
  },
  ".tar.gz"(file, folder) {
    execFileSync("tar", ["-xf", file, "-C", folder, "--strip-components=1"]);
    return folder;
  },
};

for (const [ending, unpack] of Object.entries(UNPACK)) {
  siteTest(`a browser joins a server from the ${ending}, which has the whole site`, async (test) => {
    const { page } = test;
    const folder = mkdtempSync(join(tmpdir(), "my gämes "));
    test.after(() => rmSync(folder, { recursive: true }));
    const prefix = unpack(newest(ending), folder);
    execFileSync("diff", ["--recursive", "--brief", SITE, join(prefix, "share/rocketmancer/web")]);

    const installed = { game: join(prefix, "bin/rocketmancer"), env: { ROCKETMANCER_SITE: undefined } };
    const server = await startServer(test, ["--bots=2"], {}, installed);
    await page.goto(server.link);
    await onScreen(page, "form");
    await page.getByLabel("Your name").fill("Zoe");
    await page.keyboard.press("Enter");
    await server.says("Zoe has joined");
    await onScreen(page, "match");
  });
}

test("the .deb depends on the libraries that hosting needs", () => {
  const depends = execFileSync("dpkg-deb", ["--field", newest(".deb"), "Depends"], { encoding: "utf8" });
  for (const library of ["libenet", "libwebsockets", "libqrencode", "libssl"]) {
    assert.match(depends, new RegExp(`\\b${library}\\d`));
  }
});
