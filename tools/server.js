// Starting `homeroom serve`. The tests, the benchmarks and the guide's pictures share this.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";

/**
 * @param {string} program
 * @param {string[]} words
 * @param {string} home Stands in for the user's own, where devices and certificates are kept.
 */
export async function serve(program, words, home) {
  const env = { ...process.env, HOME: home, XDG_CONFIG_HOME: home };
  const server = spawn(program, ["serve", ...words, "--no-open"], { env, stdio: ["pipe", "pipe", "ignore"] });
  const lines = createInterface(server.stdout)[Symbol.asyncIterator]();
  const nextLine = async () => String((await lines.next()).value);
  const link = await nextLine();
  return {
    link,
    origin: new URL(link).origin,
    newLink() {
      server.stdin.write("\n");
      return nextLine();
    },
    async stop() {
      if (server.kill()) await once(server, "exit");
    },
  };
}
