const MOST_MEBIBYTES = 32;

export function checkSize(bytes: number): void {
  if (bytes <= MOST_MEBIBYTES * 2 ** 20) return;
  throw new Error(`it is over ${MOST_MEBIBYTES} MiB; the command-line program reads any size`);
}

/** A file's bytes, unpacked if it is gzipped. */
export async function unpacked(file: Blob): Promise<Uint8Array> {
  checkSize(file.size);
  const bytes = new Uint8Array(await file.arrayBuffer());
  if (bytes[0] !== 0x1f || bytes[1] !== 0x8b) return bytes;
  const { Inflate } = await import("./gzip.js");
  const inflate = new Inflate();
  let size = 0;
  inflate.onData = (chunk) => {
    checkSize((size += chunk.length));
    inflate.chunks.push(chunk);
  };
  inflate.push(bytes, true);
  if (inflate.err) throw new Error("the gzip data is damaged");
  return inflate.result;
}
