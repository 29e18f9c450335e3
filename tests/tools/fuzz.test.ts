import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { InputError } from "../../words/errors.ts";
import { FAMILIES } from "../../tools/harden/fuzz/families.ts";
import { textTarget } from "../../tools/harden/fuzz/mutate.ts";
import { type Fault, tryInput } from "../../tools/harden/fuzz/trial.ts";
import { scratchFolder } from "../support/cli.ts";

const INPUTS: Record<string, number> = {
  stored: 30,
  formats: 100,
  transcripts: 100,
  logs: 100,
  database: 30,
};

describe("damaged input", () => {
  for (const [family, targetsIn] of Object.entries(FAMILIES)) {
    it(`crashes no parser of ${family}, and is not dropped`, async () => {
      const targets = await targetsIn(scratchFolder());
      const outcomes = [];
      while (outcomes.length < (INPUTS[family] ?? 400)) {
        outcomes.push(await tryInput(targets, 1, outcomes.length + 1));
      }
      assertEquals(outcomes.filter((outcome) => typeof outcome !== "string"), []);
      assert(outcomes.includes("accepted"));
    });
  }

  it("shows up an error that is not for the user, and a hole in one that is", async () => {
    for (const error of [new TypeError("undefined"), new InputError("move undefined")]) {
      const target = textTarget("faulty", ["f5d6"], () => Promise.reject(error));
      assertStringIncludes((await tryInput([target], 1, 1) as Fault).report, error.message);
    }
  });
});
