// Turns the module's replies into JavaScript's results, errors and warnings.

import type { Failure, Verdict } from "./api.js";
import type { Options } from "./types.js";

const NEVER = 1e9;

/** Why a call has no result. */
export class NinefoldError extends Error {
  override name = "NinefoldError";

  constructor(
    readonly verdict: Verdict,
    message: string,
  ) {
    super(message);
  }
}

/** For callers without types. */
export function expect(isMet: boolean, what: string): void {
  if (!isMet) throw new TypeError(`expected ${what}`);
}

/** A reply's result. Its warnings come first, even if it failed. */
export function resultOf<T>(reply: string, { onWarning = console.warn }: Options): T {
  expect(typeof onWarning === "function", "a function for onWarning");
  const { result, error, warnings } = JSON.parse(reply) as { result: T; error?: Failure; warnings: string[] };
  for (const warning of warnings) onWarning(warning);
  if (error) throw new NinefoldError(error.verdict, error.message);
  return result;
}

/** A timeout that JSON can hold. Whatever is no number of seconds stands for none. */
export function secondsOf(timeout: unknown): number | undefined {
  const seconds = Number(timeout ?? Infinity);
  return timeout === undefined ? undefined : seconds < NEVER ? Math.max(seconds, 0) : NEVER;
}

/** A seed as the module takes it, or a random one. It wraps, so that a signed hash will do. */
export function seedOf(seed: number | bigint | undefined): string {
  try {
    return BigInt.asUintN(64, BigInt(seed ?? Math.floor(Math.random() * Number.MAX_SAFE_INTEGER))).toString();
  } catch {
    throw new NinefoldError("invalid", "a seed must be a whole number");
  }
}
