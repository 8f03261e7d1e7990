// What src/wasm.rs gives to the worker.

export default function load(options: { module_or_path: ArrayBuffer }): Promise<unknown>;

export class Request {
  add(field: string, fileName: string | undefined, bytes: Uint8Array): void;
  answer(job: string, milliseconds: number, zone: string, random: Uint8Array): string;
  next_file(): Uint8Array<ArrayBuffer>;
  free(): void;
}
