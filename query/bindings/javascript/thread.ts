import source from "built:worker";
import { SlidetbError } from "./error.ts";
import type { Opening, Question, Reply } from "./messages.ts";
import type { Progress } from "./types.ts";

interface Ends {
  post(message: unknown): void;
  /** Whether it keeps Node running. */
  hold(busy: boolean): void;
  terminate(): void;
}

let address: string | undefined;

/** The worker's source is in this file as text, so that no bundler has to be told of it. */
function start(hear: (reply: Reply) => void): Ends {
  const node = globalThis.process?.getBuiltinModule?.("node:worker_threads");
  if (node) {
    const worker = new node.Worker(source, { eval: true });
    worker.on("message", hear).on("error", (thrown) => hear({ thrown }));
    return {
      post: (message) => worker.postMessage(message),
      hold: (busy) => (busy ? worker.ref() : worker.unref()),
      terminate: () => void worker.terminate(),
    };
  }
  address ??= URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  const worker = new Worker(address);
  worker.onmessage = ({ data }) => hear(data);
  worker.onerror = ({ message }) => hear({ thrown: new Error(message ?? "no worker could start") });
  return {
    post: (message) => worker.postMessage(message),
    hold: () => {},
    terminate: () => worker.terminate(),
  };
}

/** A worker, in Node or a browser, that answers one message at a time. */
export class Thread {
  #hear?: (reply: Reply) => void;
  readonly #ends = start((reply) => this.#hear?.(reply));

  ask(message: Opening | Question, onProgress?: (progress: Progress) => void): Promise<unknown> {
    return new Promise((resolve, reject) => {
      this.#ends.post(message);
      this.#ends.hold(true);
      this.#hear = (reply) => {
        if ("progress" in reply) return onProgress?.(reply.progress);
        this.#ends.hold(false);
        if ("value" in reply) return resolve(reply.value);
        reject("failure" in reply ? new SlidetbError(reply.failure) : reply.thrown);
      };
    });
  }

  /** What it was asked is refused. */
  end(): void {
    this.#hear?.({ failure: { code: "gave_up", message: "cancelled" } });
    this.#hear = undefined;
    this.#ends.terminate();
  }
}
