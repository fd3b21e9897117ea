// Runs `rocketmancer-bench frame` in Chromium with no graphics card. It is the same C, compiled for
// a page, and takes the same flags and prints the same JSON:
//
//     node tests/bench/browser.js --shots 2000 --screenshot crowd.png
//
// With --table it prints the table of docs/performance.md. `./run bench browser` builds it first.
import { existsSync, mkdtempSync, readdirSync, rmSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ROOT, visit } from "../site/harness.js";

const BUILD = join(ROOT, "build/wasm");
const ROWS = {
  "2,000 shots": ["--shots", "2000"],
  "300 monsters": ["--shots", "0", "--monsters", "300"],
  "1,000 monsters and 60 levels of runes": ["--monsters", "1000", "--runes", "20"],
};

const LINKS = {
  "bench.js": join(BUILD, "rocketmancer-bench.js"),
  "rocketmancer-bench.wasm": join(BUILD, "rocketmancer-bench.wasm"),
  "screen.js": join(ROOT, "src/site/engine/screen.js"),
  assets: join(ROOT, "assets"),
};
const PAGE = '<!doctype html><canvas id="canvas" style="width: 640px; height: 360px"></canvas>';

// Without these, a page's clock is rounded to a tenth of a millisecond.
const ISOLATION = {
  "Cross-Origin-Opener-Policy": "same-origin",
  "Cross-Origin-Embedder-Policy": "require-corp",
};

/**
 * @param {string} path From the root of the checkout.
 * @returns {string[]}
 */
function filesIn(path) {
  const isFolder = statSync(join(ROOT, path)).isDirectory();
  return isFolder ? readdirSync(join(ROOT, path)).flatMap((name) => filesIn(`${path}/${name}`)) : [path];
}

/**
 * This runs in the page.
 * @param {{args: string[], files: string[]}} job
 */
async function runInPage({ args, files }) {
  if (!crossOriginIsolated) {
    throw new Error("the page isn't isolated, so its clock is too coarse");
  }
  const { default: createModule } = await import("./bench.js");
  const { Screen } = await import("./screen.js");
  const canvas = document.querySelector("canvas");
  const result = { status: 0, output: [], errors: [], picture: [] };
  const { FS, callMain } = await createModule({
    canvas,
    page: { screen: new Screen(canvas, () => {}), downloads: { hurry: () => false } },
    preRun({ ENV }) {
      ENV.SDL_VIDEODRIVER = "emscripten";
      ENV.ROCKETMANCER_ASSETS = "/assets";
    },
    print: (line) => result.output.push(line),
    printErr: (line) => result.errors.push(line),
    quit(status, error) {
      result.status = status;
      if (error?.name !== "ExitStatus") {
        throw error;
      }
    },
  });
  for (const file of files) {
    FS.mkdirTree(`/${file.slice(0, file.lastIndexOf("/"))}`);
    FS.writeFile(`/${file}`, new Uint8Array(await (await fetch(file)).arrayBuffer()));
  }
  FS.chdir("/tmp");
  callMain(["frame", ...args]);
  if (FS.analyzePath("screenshot.png").exists) {
    result.picture = [...FS.readFile("screenshot.png")];
  }
  return result;
}

/**
 * @param {string} folder What is to be served.
 * @param {string[]} flags
 * @returns {Promise<string>} The line of JSON.
 */
async function measure(folder, flags) {
  const screenshot = flags.find((_, index) => flags[index - 1] === "--screenshot");
  const args = flags.map((word, index) => (flags[index - 1] === "--screenshot" ? "screenshot.png" : word));
  const files = ["assets/sprites", "assets/sounds", "assets/arenas"].flatMap(filesIn);
  let result;
  await visit({ folder }, async ({ page, site }) => {
    await page.route(site, async (route) => {
      const response = await route.fetch();
      await route.fulfill({ response, headers: { ...response.headers(), ...ISOLATION } });
    });
    await page.goto(site);
    await page.unroute(site);
    result = await page.evaluate(runInPage, { args, files });
  });
  if (result.status !== 0 || result.output.length === 0) {
    throw new Error(result.errors.join("\n"));
  }
  if (screenshot) {
    writeFileSync(screenshot, Buffer.from(result.picture));
  }
  return result.output.at(-1);
}

/** @param {string} folder */
async function printTable(folder) {
  console.log("| In Chromium, ms a frame | Median | 99th percentile |\n|---|---:|---:|");
  for (const [name, flags] of Object.entries(ROWS)) {
    const times = JSON.parse(await measure(folder, flags));
    console.log(`| ${name} | ${times.median_ms.toFixed(2)} | ${times.p99_ms.toFixed(2)} |`);
  }
}

const flags = process.argv.slice(2);
const folder = mkdtempSync(join(tmpdir(), "rocketmancer-bench-"));
try {
  if (!existsSync(LINKS["bench.js"])) {
    throw new Error("the page's benchmark hasn't been built: ./run bench browser");
  }
  writeFileSync(join(folder, "index.html"), PAGE);
  Object.entries(LINKS).forEach(([name, target]) => symlinkSync(target, join(folder, name)));
  if (flags.join() === "--table") {
    await printTable(folder);
  } else {
    console.log(await measure(folder, flags));
  }
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
} finally {
  rmSync(folder, { recursive: true });
}
