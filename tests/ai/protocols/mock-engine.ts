/**
 * A strict Reversi engine that plays its first legal move. Given a FAULT, it commits that instead
 * unless the file MARKER exists, and leaves its process id there.
 * Usage: mock-engine.ts gtp|nboard|exec [FAULT MARKER]
 */
import { LineReader } from "../../../ai/protocols/line-reader.ts";
import { PASS, reversi } from "../../../games/reversi/rules.ts";

const [protocol, fault, marker] = Deno.args;
const START = reversi.start({ variant: "classic" });
let state = START;

function play(move: string) {
  const action = reversi.parseAction(state, move.toLowerCase().replace(/^pa$/, "pass"));
  if (action === undefined) throw new Error(`was sent the illegal move ${move}`);
  state = reversi.play(state, action);
}

function passIfForced() {
  if (reversi.actions(state)[0] === PASS) play("pass");
}

const FAULTS: Record<string, () => string | Promise<string>> = {
  crash() {
    console.error("Error: out of \x1b[2Jcheese\nat the larder");
    Deno.exit(3);
  },
  stall: () => new Promise(() => setInterval(() => {}, 1000)),
  flood() {
    for (;;) console.log("thinking ".repeat(1000));
  },
  illegal: () => "d4",
  resign: () => "resign",
};

function claimsMarker() {
  try {
    Deno.writeTextFileSync(marker, String(Deno.pid), { createNew: true });
    return true;
  } catch {
    return false;
  }
}

function choose(legal = reversi.actions(state).map((each) => reversi.formatAction(state, each))) {
  return fault && claimsMarker() ? FAULTS[fault]() : legal[0].toUpperCase();
}

async function gtp(line: string) {
  const [command, colour, move] = line.split(" ");
  if (command === "set_game") return "? unknown command\r\n";
  if (command === "clear_board") state = START;
  if (command !== "play" && command !== "genmove") return "=\n";
  passIfForced();
  if (move === "pass" || state.toMove !== Number(colour === "white")) return "? illegal move\n";
  const played = move ?? await choose();
  if (move || /^[A-H]/.test(played)) play(played);
  return `= ${move ? "" : played}\r\n`;
}

async function nboard(line: string) {
  const [command, argument] = line.split(" ");
  if (line.startsWith("set game")) {
    state = START;
    for (const [, move] of line.matchAll(/\][BW]\[(\w+)/g)) play(move);
  }
  if (command === "move") play(argument);
  if (command === "ping") return `pong ${argument}`;
  if (command === "hint") {
    const hints = reversi.actions(state).map((action, at) =>
      `search ${reversi.formatAction(state, action).toUpperCase()}-A1 ${at}.00 0 ${
        at === 2 ? "100%" : "100%W"
      }`
    );
    return ["status thinking", "search F4 9.00 0 1", ...hints, "status"].join("\n");
  }
  return command === "go" ? `status thinking\n=== ${await choose()}/-0.73/0.00` : "status";
}

async function exec(line: string) {
  const { type, legal } = JSON.parse(line);
  return JSON.stringify(
    type === "start"
      ? { ready: true }
      : { move: await choose(legal), score: legal.length, info: "first\x07" },
  );
}

if (protocol === "gtp") console.log("=== Mock engine ===");
const lines = new LineReader(Deno.stdin.readable);
for (let line; (line = await lines.next()) !== undefined;) {
  console.log(await { gtp, nboard, exec }[protocol]!(line));
}
