// The names that the first release's tools took for the 3D game still choose it.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { test } from "node:test";

/** These tools run for minutes, so each is stopped once it has said what it is about to do. */
async function firstWords(command, args, stream) {
  const child = spawn(command, args, { cwd: new URL("../..", import.meta.url) });
  const ended = once(child, "exit");
  try {
    for await (const line of createInterface(child[stream])) if (line) return line;
  } finally {
    child.kill("SIGINT");
    await ended;
  }
}

test("the balance report takes the old name", async () => {
  assert.equal(await firstWords("cargo", ["run", "--quiet", "--example", "balance", "bugdom"], "stdout"), "## cloverloft");
});

for (const [name, part] of [["bugdom", "cloverloft"], ["garden", "picture"]]) {
  test(`the benchmark takes ${name}`, async () => {
    assert.equal(await firstWords("node", ["benches/page.js", name], "stderr"), `Measuring ${part}`);
  });
}
