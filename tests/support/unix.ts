import { describe, it } from "@std/testing/bdd";

/** Windows has no signals to send, and Deno cannot open a pseudo-terminal there. */
const IS_UNIX = Deno.build.os !== "windows";

export const describeOnUnix = IS_UNIX ? describe : describe.skip;
export const itOnUnix = IS_UNIX ? it : it.skip;
