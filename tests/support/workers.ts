export const startWorker = () =>
  new Worker(import.meta.resolve("../../main.ts"), { type: "module" });
