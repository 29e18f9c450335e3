/** Builds what the npm package holds: the program, and the library. */
import { bundle, bundleLibrary } from "./build.ts";

await bundle();
await bundleLibrary();
