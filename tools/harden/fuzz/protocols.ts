/** Both sides of every protocol, with a script in place of the other program. */
import { assert, assertEquals } from "@std/assert";
import type { ScoredMove, Thought } from "../../../ai/bot.ts";
import { parseBotSpec } from "../../../ai/players/bot-spec.ts";
import type { Child } from "../../../ai/protocols/child.ts";
import { Forfeit } from "../../../ai/protocols/forfeit.ts";
import { LineReader } from "../../../ai/protocols/line-reader.ts";
import type { Protocol } from "../../../ai/protocols/protocol.ts";
import { protocolsOf } from "../../../ai/roster.ts";
import { ServedBot } from "../../../ai/protocols/served-bot.ts";
import { ENTRIES } from "../../../app/entries.ts";
import { Environment } from "../../../app/cli/env/environment.ts";
import { InputError } from "../../../words/errors.ts";
import { MoveTree } from "../../../games/tree.ts";
import { usualSetup } from "../../../games/setup.ts";
import type { Entry } from "../../../render/view.ts";
import { randomTree } from "../../../tests/support/games.ts";
import { idleThread } from "../../lib/headless.ts";
import { inPieces, textTarget } from "./mutate.ts";
import { SCRIPTS } from "./protocol-scripts.ts";
import { checkWhole, type Target } from "./trial.ts";

const linesOf = (text: string): string[] => text.split("\n").map((line) => line.trim());

/** Answers at once with the first legal move. */
class HastyBot extends ServedBot {
  override choose(state: unknown, ms: number): Promise<Thought<unknown>> {
    assert(ms >= 0, `asked to think for ${ms} ms`);
    assertEquals(this.game.turn(state).kind, "seat");
    return Promise.resolve({ action: this.game.actions(state)[0], score: 1, nodes: 1 });
  }

  override judge(): Promise<number> {
    return Promise.resolve(0);
  }

  override async analyze(state: unknown): Promise<ScoredMove<unknown>[]> {
    const { action } = await this.choose(state, 0);
    return [{ action, score: 1, exact: false, line: [action] }];
  }
}

async function serverTarget(entry: Entry, { name, server }: Protocol): Promise<Target> {
  const serve = await server!();
  const { requests, probe, farewell } = SCRIPTS[name];
  return textTarget(`requests in ${name}`, requests, async (text) => {
    const lines = [...linesOf(text), probe!.request];
    const replies: string[] = [];
    let read = 0;
    await serve({
      player: new HastyBot(entry.game, parseBotSpec("master", entry), 1, idleThread),
      version: "1",
      receive: () => Promise.resolve(lines[read++]),
      send: (line) => replies.push(line),
      warn: (message) => checkWhole(message, text),
    });
    checkWhole(replies.join("\n"), text);
    // One server turns any error into a status line.
    assert(
      !/Cannot read|is not (?:a function|iterable)|asked to think/.test(replies.join()),
      replies.join(),
    );
    if (farewell!.test(lines[read - 1]?.normalize("NFKC") ?? "") || read < lines.length) return;
    assert(probe!.reply.test(replies.at(-1) ?? ""), "the last request got no answer");
  });
}

async function controllerTarget({ game }: Entry, protocol: Protocol): Promise<Target> {
  const { name, controller, variant } = protocol;
  const Controller = await controller();
  const setup = variant ? { variant } : usualSetup(game);
  const seating = { setup, seat: 0, seed: 1 } as const;
  const { state, moves } = new MoveTree(game, setup, 1);
  return textTarget(`replies in ${name}`, SCRIPTS[name].replies, async (text, random) => {
    const lines = linesOf(text);
    const child: Pick<Child, "send" | "receive" | "suspend" | "leaveToThink"> = {
      suspend() {},
      leaveToThink: () => Promise.resolve(),
      send: () => Promise.resolve(),
      receive(wanted) {
        lines.splice(0, lines.findIndex((line) => wanted.test(line)) >>> 0);
        if (lines.length === 0) throw new Forfeit("crash", "closed its output");
        return Promise.resolve(lines.shift()!);
      },
    };
    const speaker = new Controller(
      child as Child,
      { protocol: name, command: [], label: name },
      game,
    );
    try {
      await speaker.begin(seating);
      const hints = random.below(2) ? await speaker.hints?.({ state, moves }, seating) : undefined;
      const answers = hints?.map(({ line, score }) => ({ move: line[0], score })) ??
        [await speaker.move({ state, moves }, seating)];
      for (const { move, score = 0 } of answers) {
        assert(typeof move === "string" && Number.isFinite(score));
        game.parseAction(state, move);
      }
    } catch (error) {
      throw error instanceof Forfeit ? new InputError(error.message) : error;
    }
  });
}

function envTarget(entry: Entry): Target {
  const { game } = entry;
  const { moves, state } = randomTree(game, 1, 4);
  const script = [
    { type: "reset", seed: 0, seat: 0 },
    ...moves.map((move) => ({ type: "step", move })),
    { type: "reset", position: game.formatPosition(state) },
    { type: "step", move: moves[0] },
    [{ type: "reset", id: 7, arrays: true, vs: "random" }, { type: "step", id: 7, action: 19 }],
  ].map((request) => JSON.stringify(request));
  return textTarget(`env ${game.id}`, [script.join("\n")], async (text) => {
    const environment = new Environment(entry, { setup: {}, seed: 1 });
    for (const line of linesOf(text)) {
      checkWhole(JSON.stringify(await environment.answer(line)), text);
    }
  });
}

const LINE_READER = textTarget("lines", ["one\r\n\ntwo 日本\n three"], async (text, random) => {
  const bytes = new TextEncoder().encode(text);
  const reader = new LineReader(ReadableStream.from(inPieces(bytes, random)));
  const lines: string[] = [];
  for (let line; (line = await reader.next()) !== undefined;) lines.push(line);
  assertEquals(lines.filter(Boolean), linesOf(new TextDecoder().decode(bytes)).filter(Boolean));
});

export async function protocolTargets(): Promise<Target[]> {
  const spoken = ENTRIES.flatMap((entry) =>
    protocolsOf(entry.roster).flatMap((protocol) => [
      controllerTarget(entry, protocol),
      // A server has the most to parse.
      ...protocol.server ? Array(4).fill(serverTarget(entry, protocol)) : [],
    ])
  );
  return [...await Promise.all(spoken), ...ENTRIES.map(envTarget), LINE_READER];
}
