/**
 * The ids of the child processes that workers have started, in shared memory, so that the main
 * thread can end them all at once whatever the workers are doing.
 */
const CLOSED = 0;
const FIRST_SLOT = 1;
const FREE = 0;
const STARTING = -1;
const START_WAIT_MS = 2000;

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

/** Ends a slot's child and the process group that it leads, which holds what it started in turn. */
export function killIn({ table, index }: ProcessSlot): void {
  const pid = Atomics.exchange(table, FIRST_SLOT + index, FREE);
  if (pid <= FREE) return;
  for (const target of [-pid, pid]) {
    try {
      Deno.kill(target, "SIGKILL");
    } catch {
      // It has already gone, or the system has no process groups.
    }
  }
}

/** Ends every child, and lets no more start. */
export function killAll(table: Int32Array): void {
  Atomics.store(table, CLOSED, 1);
  for (let index = 0; index < table.length - FIRST_SLOT; index++) {
    Atomics.wait(table, FIRST_SLOT + index, STARTING, START_WAIT_MS);
    killIn({ table, index });
  }
}
