// The other thread of a BackgroundTablebase. Its first message is an Opening.

import { SlidetbError } from "./error.ts";
import type { Opening, Question, Reply } from "./messages.ts";
import { openNative } from "./native.ts";
import { Solver } from "./solver.ts";
import type { Progress } from "./types.ts";

type Port = Pick<MessagePort, "postMessage" | "addEventListener">;
const port = (globalThis.process?.getBuiltinModule?.("node:worker_threads").parentPort ??
  self) as Port;
const send = (reply: Reply) => port.postMessage(reply);

let solver: Solver;

async function open({ module, databases, options }: Opening): Promise<void> {
  solver = new Solver(await openNative(module, databases, options));
}

function answer({ call, values, settings }: Question): unknown {
  let told: Progress | undefined;
  const cancelled = (progress: Progress) => {
    if (progress.lowerBound === told?.lowerBound && progress.length === told.length) return;
    told = progress;
    send({ progress });
  };
  return Reflect.apply(solver[call], solver, [...values, { ...settings, cancelled }]);
}

port.addEventListener("message", async ({ data }: MessageEvent<Opening | Question>) => {
  try {
    send({ value: "module" in data ? await open(data) : answer(data) });
  } catch (thrown) {
    // Cloning an error would keep only its message.
    const failure = thrown instanceof SlidetbError && { ...thrown, message: thrown.message };
    send(failure ? { failure } : { thrown });
  }
});
