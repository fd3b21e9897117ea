// What the tests of network play share: the Linux game as a server or a guest, and a line between.
// All of it is on loopback, and ends with the test.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { GAME, SITE } from "./harness.js";
import { until } from "./playing.js";

// So that a process ends by itself, even if the test is killed.
const LONGEST_RUN = `--ticks=${5 * 60 * 60}`;

// Runs the game in a folder of its own, which starts with `files`.
export function run({ after }, args, files = {}, { game = GAME, env: more = {} } = {}) {
  const folder = mkdtempSync(join(tmpdir(), "rocketmancer-"));
  for (const [name, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), contents);
  }
  const env = {
    ...process.env,
    ROCKETMANCER_SITE: SITE,
    XDG_DATA_HOME: folder,
    XDG_CONFIG_HOME: folder,
    SDL_VIDEODRIVER: "dummy",
    SDL_AUDIODRIVER: "dummy",
    ...more,
  };
  const child = spawn(game, [...args, LONGEST_RUN, "--trace=trace.jsonl"], { cwd: folder, env });
  const closed = once(child, "close");
  let log = "";
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding("utf8").on("data", (text) => (log += text));
  }
  after(async () => {
    child.kill("SIGKILL");
    await closed;
    rmSync(folder, { recursive: true });
  });
  const count = (words) => log.split(words).length - 1;
  return {
    count,
    log: () => log,
    trace: () => eventsOf(readFileSync(join(folder, "trace.jsonl"), "utf8").split("\n").slice(0, -1)),
    says: (words, times = 1) =>
      until(() => count(words) >= times).catch(() => assert.fail(`no "${words}" in:\n${log}`)),
    async stop() {
      child.kill("SIGINT");
      await closed;
    },
  };
}

export function eventsOf(lines) {
  return lines.filter((line) => line.startsWith('{"tick":')).map((line) => JSON.parse(line));
}

// `test` is what siteTest gave. The server's `link` is let through as one of the test's sites.
export async function startServer(test, flags, files, options) {
  const args = ["serve", "--bind=127.0.0.1", "--port=0", "--seed=1", ...flags];
  const server = run(test, args, files, options);
  await server.says("UDP port");
  const port = Number(server.log().match(/UDP port (\d+)/)[1]);
  return { ...server, port, link: test.addSite(port) };
}

export function startDesktopGuest(test, server, name) {
  return run(test, ["join", `127.0.0.1:${server.port}`, `--name=${name}`]);
}

// A TCP relay to the server, with that round trip, give or take `jitter`. It keeps the order.
export async function startRelay(test, server, { milliseconds = 0, jitter = 0 } = {}) {
  const sockets = new Set();
  let isCut = false;
  let seed = 1;
  const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
  const forward = (from, to) => {
    let queue = Promise.resolve();
    const later = (deed) => {
      const delay = (milliseconds + jitter * (2 * random() - 1)) / 2;
      const due = new Promise((resume) => setTimeout(resume, delay));
      queue = queue.then(() => due).then(deed);
    };
    sockets.add(from.setNoDelay());
    from.on("data", (data) => later(() => to.write(data)));
    from.on("close", () => later(() => to.end()));
    from.on("error", () => {}); // it closes next
  };
  const relay = createServer((near) => {
    if (isCut) {
      near.destroy();
      return;
    }
    const far = connect(server.port, "127.0.0.1");
    forward(near, far);
    forward(far, near);
  });
  const cut = () => {
    isCut = true;
    sockets.forEach((socket) => socket.destroy());
  };
  await once(relay.listen(0, "127.0.0.1"), "listening");
  test.after(() => {
    cut();
    relay.close();
  });
  const { port } = relay.address();
  return { port, link: test.addSite(port), cut, mend: () => (isCut = false) };
}
