/** A checkpoint is written as Parlor's own files are: an interruption never leaves a part. */
export { writeWhole as saveWhole } from "../../cli/whole-file.ts";
