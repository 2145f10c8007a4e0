// A worker that is started when it is needed, and started again if it has died.

import { type Remote, wrap } from "comlink";
import { NOT_FETCHED, PassingError, notFetched } from "../fetching";
import { type Startable } from "./worker";

const DIED = "a part of the app stopped working, but your work is safe";

interface Running<Api> {
  api: Remote<Api>;
  ready: Promise<void>;
  /** Fails when the worker is no more. */
  ended: Promise<never>;
  end: (cause: Error) => void;
}

export class Helper<Api extends Startable> {
  private running?: Running<Api>;

  constructor(private readonly spawn: () => Worker) {}

  /** Fails, and does not hang, if the worker dies or is stopped meanwhile. */
  async call<Result>(work: (api: Remote<Api>) => Promise<Result>): Promise<Result> {
    const { api, ready, ended, end } = (this.running ??= this.launch());
    try {
      return await Promise.race([ready.then(() => work(api)), ended]);
    } catch (cause) {
      if ((cause as Error).message?.startsWith(NOT_FETCHED)) throw notFetched(cause);
      // A trap leaves the module's memory in no known state.
      if ((cause as Error).name !== "RuntimeError") throw cause;
      end(new PassingError(DIED));
      throw new PassingError(DIED, { cause });
    }
  }

  start(): Promise<void> {
    return this.call(async () => {});
  }

  /** It is the only way to interrupt a search. */
  stop(): void {
    this.running?.end(new Error("it was stopped"));
  }

  private launch(): Running<Api> {
    const worker = this.spawn();
    const api = wrap<Api>(worker);
    let fail: (cause: Error) => void;
    const ended = new Promise<never>((_, reject) => (fail = reject));
    ended.catch(() => {});
    const end = (cause: Error): void => {
      if (this.running?.ended === ended) this.running = undefined;
      worker.terminate();
      fail(cause);
    };
    worker.addEventListener("error", ({ message }) =>
      // An error with no message is a script that did not arrive.
      end(new PassingError(message ? DIED : NOT_FETCHED)),
    );
    const startable = api as unknown as Remote<Startable>;
    // No event tells of a worker that the browser has ended, but its lock is then set free.
    const lock = `crosshunt-worker-${Math.random()}`;
    startable
      .holdLock(lock)
      .then(() => navigator.locks.request(lock, () => end(new PassingError(DIED))))
      // There are no locks on a site without HTTPS, or where storage is blocked.
      .catch(() => {});
    const ready = startable.loadModule();
    ready.catch(end);
    return { api, ready, ended, end };
  }
}
