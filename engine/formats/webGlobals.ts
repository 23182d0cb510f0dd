// The little that the core needs from its host. Browsers, Node, Deno and Bun all have these, but they are not part
// of JavaScript, and the core compiles with neither the DOM's types nor Node's. So they are described here, and
// reached through `web`, which also keeps these descriptions from clashing with the DOM's where that is present.

/** The reading end of a stream of bytes. */
interface ByteReader {
  read(): Promise<{ done: true; value?: undefined } | { done: false; value: Uint8Array }>;
  cancel(): Promise<void>;
}

/** The writing end. */
interface ByteWriter {
  write(bytes: Uint8Array): Promise<void>;
  close(): Promise<void>;
}

interface WebGlobals {
  readonly TextDecoder: new () => { decode(bytes: Uint8Array): string };
  readonly TextEncoder: new () => { encode(text: string): Uint8Array };
  readonly DecompressionStream: new (
    format: 'gzip' | 'deflate',
  ) => { readable: { getReader(): ByteReader }; writable: { getWriter(): ByteWriter } };
  atob(base64: string): string;
}

/** The host's globals. */
export const web = globalThis as unknown as WebGlobals;

/** The bytes that base64 text stands for. It throws if the text is not base64. */
export function decodeBase64(text: string): Uint8Array {
  const binary = web.atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = binary.charCodeAt(at);
  return bytes;
}

/** UTF-8 bytes as text, without any byte order mark. */
export function decodeText(bytes: Uint8Array): string {
  return new web.TextDecoder().decode(bytes);
}
