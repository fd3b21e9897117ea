// Makes the site's licences/ folder, with the notice of everything that a visitor downloads:
//
//     node licences.js LIBRARIES_FOLDER OUT_FOLDER
import { copyFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const [libraries, out] = process.argv.slice(2);

/** @type {Map<string, string>} the file that each notice is copied from */
const notices = new Map([
  ["rocketmancer.txt", join(ROOT, "LICENSE")],
  ["unifont.txt", "/usr/share/doc/fonts-unifont/copyright"],
  ["GPL-2.txt", "/usr/share/common-licenses/GPL-2"],
  ["mkdocs-material.txt", "/usr/share/doc/mkdocs-material/copyright"],
]);

for (const name of readdirSync(join(libraries, "share/licences"))) {
  notices.set(name, join(libraries, "share/licences", name));
}

/** @type {Record<string, {dev?: boolean}>} */
const packages = JSON.parse(readFileSync(join(ROOT, "package-lock.json"), "utf8")).packages;
for (const [folder, { dev }] of Object.entries(packages)) {
  if (folder && !dev) {
    const name = folder.replace(/.*node_modules\/@?/, "").replace("/", "-");
    notices.set(`${name}.txt`, join(ROOT, folder, "LICENSE"));
  }
}

mkdirSync(out, { recursive: true });
const links = [...notices].sort().map(([name, file]) => {
  copyFileSync(file, join(out, name));
  return `<li><a href="${name}">${name.replace(/\.txt$/, "")}</a></li>`;
});

writeFileSync(
  join(out, "index.html"),
  `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<meta http-equiv="Content-Security-Policy" content="default-src 'self'; style-src 'self' 'unsafe-inline'">
<title>Licences - Rocketmancer</title>
<link rel="stylesheet" href="../common/site.css">
<main style="max-width: 50rem; margin: auto; padding: 1rem">
<h1>Licences</h1>
<p><a href="../">Rocketmancer</a> is built on other people's work. These are their notices, and the
common licences that those name, often for a file that the game doesn't use.</p>
<ul style="columns: 14rem">
${links.join("\n")}
</ul>
</main>
</html>
`,
);
