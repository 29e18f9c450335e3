import { importShare } from "../support/shares.ts";

await importShare(import.meta.url);
