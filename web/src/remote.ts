import type { Reply, Request } from "./serve.js";

/** The end of a call whose answer is no longer wanted. */
export class Stopped extends Error {}

/** Functions that run in a worker, one call at a time. */
export class Remote<Calls extends Record<string, (...args: never[]) => unknown>> {
  #worker: Worker | undefined;
  /** What that worker was given. */
  #supplies: unknown;
  #abandon: ((reason: Error) => void) | undefined;

  /** `supply` gives what a worker needs for a call. If that changes, so does the worker. */
  constructor(
    private readonly start: () => Worker,
    private readonly failureToStart: string,
    private readonly supply: (name: keyof Calls) => Promise<unknown> = async () => undefined,
  ) {}

  /** Stops the call in progress, if any, so an old answer can never arrive after a new one. */
  call<K extends keyof Calls & string>(name: K, ...args: Parameters<Calls[K]>): Promise<Awaited<ReturnType<Calls[K]>>> {
    this.stop();
    return new Promise((resolve, reject) => {
      this.#abandon = reject;
      const send = (supplies: unknown) => {
        if (supplies !== this.#supplies) this.#end();
        const worker = (this.#worker ??= this.start());
        this.#supplies = supplies;
        worker.onmessage = ({ data }: MessageEvent<Reply>) => {
          this.#abandon = undefined;
          if ("error" in data) reject(new Error(data.error));
          else resolve(data.value as Awaited<ReturnType<Calls[K]>>);
        };
        worker.onerror = () => this.stop(new Error(this.failureToStart));
        worker.postMessage({ name, args, supplies } satisfies Request);
      };
      this.supply(name)
        .then((supplies) => this.#abandon === reject && send(supplies))
        .catch((error) => this.#abandon === reject && this.stop(error));
    });
  }

  /** A busy worker cannot hear a message, so it is ended, and the next call starts another. */
  stop(reason: Error = new Stopped()): void {
    if (!this.#abandon) return;
    this.#end();
    this.#abandon(reason);
    this.#abandon = undefined;
  }

  #end(): void {
    if (!this.#worker) return;
    this.#worker.onmessage = this.#worker.onerror = null;
    this.#worker.terminate();
    this.#worker = undefined;
  }
}
