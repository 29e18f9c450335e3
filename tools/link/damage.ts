/** Sends a real host damaged, repeated and oversized messages over loopback, and watches its memory. */
import { assert } from "@std/assert";
import { numberOption } from "../../app/cli/command.ts";
import { parseInvitation } from "../../app/link/invitation.ts";
import { digestOf } from "../../app/link/ledger/ledger.ts";
import type { Socket } from "../../app/link/network.ts";
import { type LinkEvent, type PacketOf, parsePacket } from "../../app/link/protocol.ts";
import { call } from "../../app/link/wire/call.ts";
import { type Channel, writeBytes } from "../../app/link/wire/channel.ts";
import { TCP } from "../../app/link/wire/tcp.ts";
import { Random } from "../../games/math/random.ts";
import { ROOT } from "../../tests/support/cli.ts";
import { Pty } from "../../tests/support/pty.ts";
import { sleep } from "../../tests/support/screen.ts";
import { SHOWN_INVITATION } from "../../tests/support/two-programs.ts";
import { mutatedBytes } from "../harden/fuzz/mutate.ts";
import { runTool } from "../lib/tool.ts";
import { peakMegabytes } from "../lib/process-costs.ts";

const LOOPBACK = "127.0.0.1";
const PER_CONNECTION = 8;
const REPORTS = 10;
/** Many times what it takes to end a game and begin the next. */
const MAX_MESSAGES_A_GAME = 2000;
const ODD_VALUES = [null, -1, 1.5, 1e308, "", "\x1b]0;x\x07", "../../x", "x".repeat(999), [], {}];
const FIXTURE = JSON.parse(Deno.readTextFileSync(`${ROOT}tests/fixtures/link-protocol-v1.json`));
const SAMPLES: LinkEvent[] = FIXTURE.games.flatMap((game: { events: [number, LinkEvent][] }) =>
  game.events.map(([, event]) => event)
);
/** A board cannot stop before its last move. */
const TIMES = SAMPLES.flatMap((event) => "ms" in event ? [event.ms] : []);
const PROPOSALS = SAMPLES.flatMap((event) => event.kind === "begin" ? [event.proposal] : []);

/** Some are allowed, so that games begin and end, and damage meets every state of the host. */
function someEvent(random: Random, game: number): LinkEvent {
  return random.pick<LinkEvent>([
    random.pick(SAMPLES),
    random.pick(SAMPLES),
    { kind: "share", share: digestOf("") },
    { kind: "chat", text: "\x1b[2J\u202e%s" },
    random.below(10) > 0 ? { kind: "flag" } : { kind: "resign" },
    { kind: "stop", why: "resign", ms: random.pick(TIMES) },
    { kind: "offer", what: "play", game, turn: 0, proposal: random.pick(PROPOSALS) },
  ]);
}

/** The channel's own frames, changed on their way out. */
function tamper(socket: Socket, change: (bytes: Uint8Array) => Uint8Array[]): void {
  const write = socket.write;
  socket.write = async (bytes) => {
    socket.write = write;
    for (const each of change(bytes)) await writeBytes(socket, each);
    return bytes.length;
  };
}

function sendDamaged(channel: Channel, packet: object, random: Random): Promise<void> {
  const text = JSON.stringify(packet);
  const odd = (_: string, value: unknown): unknown =>
    random.below(12) === 0 ? random.pick<unknown>(ODD_VALUES) : value;
  const bytes = new TextEncoder().encode(text);
  const kind = random.below(12);
  if (kind === 0) tamper(channel.socket, (frame) => [mutatedBytes(frame, random)]);
  if (kind === 1) tamper(channel.socket, (frame) => [frame, frame]);
  if (kind === 2) return channel.send(text.padEnd(16_001 + random.below(200_000)));
  if (kind === 3) return channel.send("[".repeat(15_000));
  if (kind === 4) return channel.send(new TextDecoder().decode(mutatedBytes(bytes, random)));
  if (kind === 5 || kind === 6) return channel.send(JSON.stringify(packet, odd));
  if (kind === 7) channel.send(text);
  return channel.send(text);
}

await runTool({
  operands: "",
  options: {
    seconds: numberOption(1, 3600, "how long to go on (default 600)"),
    rate: numberOption(1, 1000, "messages a second, at most (default 50)"),
    seed: numberOption(0, 1e9, "decides the damage (default 1)"),
  },
  async run(_, { seconds = 600, rate = 50, seed = 1 }) {
    await using host = new Pty(["host", "reversi", "--bind", LOOPBACK, "--port", "0"]);
    const [shown] = SHOWN_INVITATION.exec(await host.shows(SHOWN_INVITATION))!;
    const invitation = { ...parseInvitation(shown), address: LOOPBACK };
    const [random, started] = [new Random(seed), performance.now()];
    const totals = { messages: 0, connections: 0, slowestMs: 0, game: 1 };
    let [have, skipped, begunAt] = [0, 0, 0];
    const hello = (): string =>
      JSON.stringify({ kind: "hello", name: "Eve", id: digestOf(""), have, made: 1e9, ms: 0 });
    const note = (text: string): void => {
      const { from = 0, events = [] } = parsePacket(text) as Partial<PacketOf<"events">>;
      have = Math.max(have, from + events.length);
      for (const event of events) {
        if (event.kind === "begin") [totals.game, begunAt] = [event.game, totals.messages];
      }
    };
    const hear = async (channel: Channel): Promise<void> => {
      for (let text; (text = await channel.receive());) note(text);
    };
    for (let report = 1; report <= REPORTS;) {
      const stranger = await TCP.connect(LOOPBACK, invitation.port);
      const knock = Uint8Array.from(
        FIXTURE.wire[0].match(/../g),
        (hex: string) => parseInt(hex, 16),
      );
      await writeBytes(stranger, mutatedBytes(knock, random));
      const calledAt = performance.now();
      const reply = await call(TCP, invitation, hello, new AbortController().signal);
      const answer = "cause" in reply ? reply : parsePacket(reply.text);
      // A share that was sent blind tells the host to forget events which were then lost in a cut.
      if (answer && "why" in answer && answer.why === "disagree" && ++skipped <= PER_CONNECTION) {
        if ("channel" in reply) reply.channel.close();
        stranger.close();
        have++;
        continue;
      }
      skipped = 0;
      if ("cause" in reply || !answer || !("id" in answer)) {
        throw new Error(`no hello: ${JSON.stringify(answer)}\n${await host.text()}`);
      }
      totals.slowestMs = Math.max(totals.slowestMs, performance.now() - calledAt);
      // The host's news comes first, since damage may cut the connection before it is read.
      note((await reply.channel.receive())!);
      let isOpen = true;
      hear(reply.channel).then(() => isOpen = false);
      for (let sent = 0; sent < PER_CONNECTION && isOpen; sent++, totals.messages++) {
        const events = [someEvent(random, totals.game)];
        const packet = { kind: "events", have: 0, from: answer.have + sent, events };
        await sendDamaged(reply.channel, packet, random);
        await sleep(1000 / rate);
        // It accepts whatever is offered.
        if (events[0].kind === "offer" && isOpen) host.type("y");
      }
      for (const socket of [reply.channel, stranger]) socket.close();
      totals.connections += 2;
      host.output = "";
      assert(totals.messages - begunAt < MAX_MESSAGES_A_GAME, `game ${totals.game} never ends`);
      if (performance.now() - started < report * seconds * 1000 / REPORTS) continue;
      console.log(
        `${Math.round(report++ * seconds / REPORTS)} s: ${totals.messages} messages, ` +
          `${totals.connections} connections, game ${totals.game}, slowest answer ` +
          `${totals.slowestMs.toFixed(0)} ms, ${peakMegabytes(host.process.pid).toFixed(0)} MB`,
      );
    }
    host.type("\x03");
    const { exitCode, signal } = await host.exited;
    assert([0, 130].includes(exitCode) && !signal, `the host ended with status ${exitCode}`);
  },
});
