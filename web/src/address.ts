// The address holds the puzzle: `#` and its line.

export function readAddress(): string {
  const text = location.hash.slice(1);
  try {
    return decodeURIComponent(text);
  } catch {
    // A stray `%` is left for the reader to report.
    return text;
  }
}

export function writeAddress(line: string): void {
  if (line === readAddress()) return;
  const address = new URL(location.href);
  address.hash = line;
  try {
    history.replaceState(null, "", address);
  } catch {
    // Safari limits how often the address may change. The next change catches up.
  }
}
