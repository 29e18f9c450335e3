/**
 * The ids of the child processes that workers have started, in shared memory, so that the main
 * thread can end them all at once whatever the workers are doing.
 */
const CLOSED = 0;
const FIRST_SLOT = 1;
const FREE = 0;
const STARTING = -1;
const START_WAIT_MS = 2000;
const END_POLLS = 50;
const POLL_MS = 5;

/** One child's place in a table. */
export interface ProcessSlot {
  readonly table: Int32Array;
  readonly index: number;
}

export function newProcessTable(size: number): Int32Array {
  return new Int32Array(new SharedArrayBuffer((FIRST_SLOT + size) * Int32Array.BYTES_PER_ELEMENT));
}

/** Starts a child in a slot, unless `killAll` has begun. */
export function spawnInto({ table, index }: ProcessSlot, command: Deno.Command): Deno.ChildProcess {
  let pid = FREE;
  Atomics.store(table, FIRST_SLOT + index, STARTING);
  try {
    if (Atomics.load(table, CLOSED)) throw new Error("the run has ended");
    const child = command.spawn();
    pid = child.pid;
    return child;
  } finally {
    Atomics.store(table, FIRST_SLOT + index, pid);
    Atomics.notify(table, FIRST_SLOT + index);
  }
}

/**
 * Ends a slot's child and the process group that it leads, which holds what it started in turn.
 * Returns the child's id, if there was one.
 */
export function killIn({ table, index }: ProcessSlot): number | undefined {
  const pid = Atomics.exchange(table, FIRST_SLOT + index, FREE);
  if (pid <= FREE) return;
  signalGroup(pid, "SIGKILL");
  return pid;
}

/** Signals a child and its process group, as far as the system has such things. */
export function signalGroup(pid: number, signal: Deno.Signal): void {
  for (const target of [-pid, pid]) sendSignal(target, signal);
}

/** Ends every child at once and lets no more start. Settles when the system has forgotten them. */
export async function killAll(table: Int32Array): Promise<void> {
  Atomics.store(table, CLOSED, 1);
  const pids = Array.from({ length: table.length - FIRST_SLOT }, (_, index) => {
    Atomics.wait(table, FIRST_SLOT + index, STARTING, START_WAIT_MS);
    return killIn({ table, index });
  });
  const isListed = (pid?: number): boolean => pid !== undefined && sendSignal(pid, "SIGCONT");
  for (let poll = 0; poll < END_POLLS && pids.some(isListed); poll++) {
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  }
}

/** False if the process has gone, or the system has no such signal or no process groups. */
function sendSignal(pid: number, signal: Deno.Signal): boolean {
  try {
    Deno.kill(pid, signal);
    return true;
  } catch {
    return false;
  }
}
