// Loads the relay on loopback, alone and as one of two behind nginx. It reads /proc, so it needs Linux.
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir, userInfo } from "node:os";
import { promisify } from "node:util";

import { programAt, startRelay } from "../tests/e2e/support/relay.js";

const SECONDS = 15;
/** /proc counts CPU time in hundredths of a second. */
const MICROSECONDS_PER_JIFFY = 10_000;

const start = () => startRelay(["--max-rooms-per-address=1000"], programAt("relay/relay"));

async function load(port, rooms, seconds, ...options) {
  return JSON.parse((await promisify(execFile)(programAt("relay/examples/load"), [port, rooms, seconds, ...options].map(String))).stdout);
}

async function alone(rooms, ...options) {
  const { child, port } = await start();
  try {
    const result = await load(port, rooms, SECONDS, ...options);
    const [user, system] = readFileSync(`/proc/${child.pid}/stat`, "utf8").split(" ").slice(13).map(Number);
    const megabytes = Number(readFileSync(`/proc/${child.pid}/status`, "utf8").match(/VmHWM:\s+(\d+)/)[1]) / 1000;
    return { ...result, megabytes, micros: ((user + system) * MICROSECONDS_PER_JIFFY) / result.sent };
  } finally {
    child.kill();
  }
}

async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

/** The same `upstream` and `location` as in docs/online.md. */
const balancing = (port, relays) => `
  daemon off; master_process off; user ${userInfo().username}; pid nginx.pid; events {}
  http {
    access_log off;
    ${["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((kind) => `${kind}_temp_path temp;`).join(" ")}
    upstream relays { hash $uri consistent; ${relays.map((relay) => `server 127.0.0.1:${relay.port};`).join(" ")} }
    server {
      listen 127.0.0.1:${port};
      location /relay/ {
        proxy_pass http://relays;
        proxy_http_version 1.1;
        proxy_set_header Upgrade $http_upgrade;
        proxy_set_header Connection upgrade;
        proxy_set_header Host $http_host;
        proxy_set_header X-Forwarded-For $remote_addr;
      }
    }
  }`;

async function balanced(rooms) {
  const [relays, port, folder] = [[await start(), await start()], await freePort(), mkdtempSync(`${tmpdir()}/nginx-`)];
  writeFileSync(`${folder}/nginx.conf`, balancing(port, relays));
  const nginx = spawn("nginx", ["-p", folder, "-c", "nginx.conf", "-e", "stderr"], { stdio: "inherit" });
  try {
    await once(nginx, "spawn");
    await new Promise((resolve) => setTimeout(resolve, 1000));
    const { lost } = await load(port, rooms, 3);
    const held = await Promise.all(relays.map(async (relay) => (await (await fetch(`http://127.0.0.1:${relay.port}/health`)).text()).match(/\d+/)[0]));
    return { lost, held };
  } finally {
    for (const child of [nginx, ...relays.map((relay) => relay.child)]) child.kill();
    rmSync(folder, { recursive: true, force: true });
  }
}

export async function measureRelay(report) {
  for (const rooms of [30, 300]) {
    const { lost, median, p99, megabytes, micros } = await alone(rooms);
    report(`Relay, ${rooms} rooms: lost / median / 99th percentile / memory / CPU for a message`, "0 / 10 ms / 100 MB", `${lost} / ${median.toFixed(2)} ms / ${p99.toFixed(2)} ms / ${megabytes.toFixed(0)} MB / ${micros.toFixed(1)} µs`);
  }
  const rude = await alone(300, "rude");
  report("The same with a client that floods and one that never reads: both closed / lost / 99th percentile", "yes / 0 / 10 ms", `${rude.rudeClosed ? "yes" : "no"} / ${rude.lost} / ${rude.p99.toFixed(2)} ms`);
  const { lost, held } = await balanced(100);
  report("Two relays behind nginx, 100 rooms: rooms on each / lost", "all paired / 0", `${held.join(" and ")} / ${lost}`);
}
