// What src/wasm gives to the worker.

export default function load(options: { module_or_path: ArrayBuffer }): Promise<unknown>;

export function cards_in(width: number, colours: Uint8Array, way: string): string;

export class Program {
  begin(milliseconds: number, zone: string, random: Uint8Array): void;
  answer(call: string): string;
  wanted(): string;
  add_listing(path: string, listing: string): void;
  add_file(path: string, stamp: string | undefined, bytes: Uint8Array | undefined): void;
  bytes_to_write(at: number): Uint8Array<ArrayBuffer>;
  take_new_name(): void;
  free(): void;
}
