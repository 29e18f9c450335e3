/** Builds the bundle that the npm package runs. */
import { bundle } from "./build.ts";

await bundle();
