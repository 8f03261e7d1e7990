// Files as the requests and replies carry them.

import { say, words } from "../ui/words";
import { Refused, plainFault } from "./host";
import type { Doc, FileKind, Upload } from "./types";

export function base64Of(blob: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve((reader.result as string).split(";base64,")[1] ?? "");
    reader.onerror = () => reject(new Error("unreadable"));
    reader.readAsDataURL(new Blob([blob], { type: "application/octet-stream" }));
  });
}

export function blobOf(base64: string): Blob {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return new Blob([bytes]);
}

export async function uploadsOf(files: File[], kind: FileKind | null = null): Promise<Upload[]> {
  if (files.reduce((sum, { size }) => sum + size, 0) > words.value.upload_limit) {
    throw new Refused("input", [plainFault(say("page-too-large"))]);
  }
  const upload = async (file: File): Promise<Upload> => {
    const name = file.webkitRelativePath || file.name;
    const bytes = await base64Of(file).catch(() => {
      throw new Refused("input", [plainFault(say("page-unreadable"), name)]);
    });
    return { name, bytes, kind, answers: [] };
  };
  return Promise.all(files.map(upload));
}

export function download({ name, content }: Doc): void {
  const bytes = "html" in content ? content.html : blobOf(content.download);
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 10_000);
}
