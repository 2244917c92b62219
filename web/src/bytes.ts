const MOST_MEBIBYTES = 32;

/** A file's bytes, unpacked if it is gzip. The limit applies while unpacking, before memory can run out. */
export async function bytesOf(file: Blob): Promise<Uint8Array> {
  const [first, second] = new Uint8Array(await file.slice(0, 2).arrayBuffer());
  const isGzip = first === 0x1f && second === 0x8b;
  const reader = (isGzip ? file.stream().pipeThrough(new DecompressionStream("gzip")) : file.stream()).getReader();
  const next = () =>
    reader.read().catch(() => {
      throw new Error(isGzip ? "the gzip data is damaged" : "the file cannot be opened");
    });

  const chunks: BlobPart[] = [];
  let length = 0;
  for (let chunk = await next(); !chunk.done; chunk = await next()) {
    length += chunk.value.length;
    if (length > MOST_MEBIBYTES * 2 ** 20) {
      await reader.cancel();
      throw new Error(`it is over ${MOST_MEBIBYTES} MiB; the command-line program reads any size`);
    }
    chunks.push(chunk.value);
  }
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}
