import { InputError, quote } from "../../../words/errors.ts";
import { message } from "../../../words/message.ts";
import { requireTerminal } from "../../../render/terminal/terminal.ts";
import { findEntry } from "../../entries.ts";
import { MAX_PORT, parseInvitation } from "../../link/invitation.ts";
import { checkPlan } from "../../play/game/game-plan.ts";
import { defineCommand, numberOption, type Option } from "../command.ts";
import { runInteractive } from "../interactive.ts";
import { DISPLAY_OPTIONS } from "../options/options.ts";
import { latestSave, nameFrom, newGameFrom, PLAY_OPTIONS } from "../options/new-game.ts";

const { vs: _vs, daily: _daily, seed: _seed, ...FOR_TWO } = PLAY_OPTIONS;

const BIND_OPTION: Option<string> = {
  placeholder: "ADDRESS",
  help: message("commands.hostBind"),
  parse(text, flag): string {
    const address = text.toLowerCase().replace(/^\[(.*)\]$/, "$1");
    if (/^(localhost|(\d{1,3}\.){3}\d{1,3}|[\da-f]*:[\da-f:.]+)$/.test(address)) return address;
    throw new InputError(message("link.badBind", { flag, given: quote(text) }));
  },
};

export const hostCommand = defineCommand({
  name: "host",
  summary: message("commands.host"),
  operands: "GAME",
  options: {
    port: numberOption(0, MAX_PORT, message("commands.hostPort")),
    bind: BIND_OPTION,
    ...FOR_TWO,
  },
  // Not translated: these are typed.
  examples: [
    "host reversi --clock 5+3",
    "host tetris --variant modern --port 5000",
    "host gomoku --variant standard --swap2 --bind 127.0.0.1",
  ],
  async run([name], { port, bind, ...options }, host) {
    const entry = findEntry(name);
    if (entry.game.solo && options.moves) throw new InputError(message("link.sharedSeed"));
    const planFor = options.resume
      ? undefined
      : await newGameFrom(entry, { ...options, vs: "human" });
    return runInteractive("host", options, host, async (navigator) => {
      const plan = planFor && checkPlan(planFor(navigator.app.settings));
      const saved = plan ? undefined : latestSave(navigator.app.store, entry, options, true);
      requireTerminal("host");
      const routes = await navigator.linkRoutes();
      if (!plan) return routes.takeUp(saved!.id, { bind, port });
      routes.host({ ...plan, friend: { seat: options.side === "second" ? 0 : 1, bind, port } });
    });
  },
});

export const joinCommand = defineCommand({
  name: "join",
  summary: message("commands.join"),
  // An invitation that was read aloud may be typed with spaces.
  operands: "INVITATION...",
  options: { name: PLAY_OPTIONS.name, ...DISPLAY_OPTIONS },
  // Not translated: these are typed.
  examples: ["join 192.168.1.20:7275/4N7Q-D2XK-9HMC-5TRW --name Ben"],
  run(words, options, host) {
    const invitation = parseInvitation(words.join(" "));
    requireTerminal("join");
    return runInteractive("join", options, host, async (navigator) => {
      const name = nameFrom(options.name, navigator.app.settings);
      (await navigator.linkRoutes()).join(invitation, name);
    });
  },
});
