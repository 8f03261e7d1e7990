// Makes dist/homeroom.html: the page, its style and the program, in one file that can make no request.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

import { WORK, bundle } from "./bundle.js";

const SIZE_LIMIT = 3_500_000;

/** @param {string} words */
const cargo = (words) =>
  execFileSync(
    "cargo",
    [...words.split(" ").toSpliced(1, 0, "--locked", "--no-default-features", "--target-dir", WORK)],
    { stdio: "inherit" },
  );

/**
 * @param {string} id
 * @param {string | Buffer} bytes
 */
const packed = (id, bytes) =>
  `<script type="text/plain" id="${id}">${gzipSync(bytes, { level: 9 }).toString("base64")}</script>\n`;

// Every browser that can unpack the file has SIMD too.
const simd = '--config target.wasm32-unknown-unknown.rustflags=["-Ctarget-feature=+simd128"]';
cargo(`rustc --lib --crate-type cdylib --target wasm32-unknown-unknown --profile wasm --features wasm ${simd}`);
cargo(`run --example bind --features bind -- ${WORK}/wasm32-unknown-unknown/wasm/homeroom.wasm ${WORK}`);

const script = bundle("page/hosts/single.ts");
const policy = [
  "default-src 'none'",
  `script-src 'sha256-${createHash("sha256").update(script).digest("base64")}' 'wasm-unsafe-eval'`,
  "worker-src blob:",
  "style-src 'unsafe-inline'",
  "img-src data:",
  "form-action 'none'",
  "base-uri 'none'",
];
const parts =
  packed("worker", bundle("page/hosts/worker.ts")) + packed("module", readFileSync(`${WORK}/homeroom_bg.wasm`));
const page = readFileSync("page/index.html", "utf8")
  .replace("<title>", `<meta http-equiv="Content-Security-Policy" content="${policy.join("; ")}">\n<title>`)
  .replace(/<link rel="stylesheet".*>/, () => `<style>${bundle("page/style/page.css")}</style>`)
  .replace(/<script.*/, () => `${parts}<script>${script}</script>`);

const size = Buffer.byteLength(page);
if (size > SIZE_LIMIT) throw new Error(`the page has ${size} bytes, past its limit of ${SIZE_LIMIT}`);
mkdirSync("dist", { recursive: true });
writeFileSync("dist/homeroom.html", page);
console.log(`dist/homeroom.html: ${size} bytes`);
