/**
 * A TBP bot that answers each `suggest` with the next of its arguments, and then keeps to the last.
 * It gives its process id as its remark. An argument of "refuse" turns down the rules, and
 * one of "idle" says that it has searched nothing.
 */
import { LineReader } from "../../../../ai/protocols/line-reader.ts";

const answers = [...Deno.args];
const say = (message: object) => console.log(JSON.stringify(message));

say({ type: "greeting" });
say({ type: "info", name: "Mock", version: "1", author: "Nobody", features: [] });
const lines = new LineReader(Deno.stdin.readable);
for (let line; (line = await lines.next()) !== undefined;) {
  const { type } = JSON.parse(line);
  if (type === "rules") {
    say(
      answers[0] === "refuse" ? { type: "error", reason: "unsupported_rules" } : { type: "ready" },
    );
  }
  if (type !== "suggest") continue;
  const answer = answers.length > 1 ? answers.shift()! : answers[0];
  const [moves, nodes] = answer === "idle" ? [[], 0] : [JSON.parse(answer), "many"];
  say({ type: "suggestion", moves, move_info: { nodes, extra: String(Deno.pid) } });
}
