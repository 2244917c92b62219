// What comes with a puzzle, beside its line.

export interface About {
  readonly title: string;
  readonly author: string;
  /** Why a result may be wrong. */
  readonly warning: string;
  /** The rules that were worked out from drawings and words, one to a line. */
  readonly inferred: string;
  /** Its rules, in the setter's own words. */
  readonly words: string;
}

/** The longest come last, so that an address that is cut short keeps its warning. */
export const ABOUT_KEYS = ["title", "author", "warning", "inferred", "words"] as const;

export function aboutFrom(text: (key: keyof About) => string | null | undefined): About {
  return Object.fromEntries(ABOUT_KEYS.map((key) => [key, text(key) ?? ""])) as Record<keyof About, string>;
}

export const NOTHING_ABOUT = aboutFrom(() => "");

/** Puzzles whose rules could not be read may share a line, and be told apart only by these. */
export function mayBeSame(one: About, other: About): boolean {
  return (["title", "author", "words"] as const).every((key) => !one[key] || !other[key] || one[key] === other[key]);
}

/** What was known, and what a source adds. It takes nothing away but a warning of words that it has read itself. */
export function joined(known: About, source: About): About {
  return aboutFrom((key) => (key === "warning" && source.words ? source.warning : known[key] || source[key]));
}

export const byline = ({ title, author }: About) => [title, author && `by ${author}`].filter(Boolean).join(" ");
