/** The one place that names the games. Each is loaded only when it is wanted. */
import type { Entry } from "../render/view.ts";
import { unknownChoice } from "../words/choices.ts";
import { message } from "../words/message.ts";
import type { Game } from "../games/game.ts";
import type { GameNames, Listing } from "./listing.ts";
import type { Prelude } from "./play/prelude.ts";

type Parts<State = unknown, Action = unknown> = Omit<Entry<State, Action>, "tagline"> & {
  readonly prelude?: Prelude;
};

/** Parts that are all for the states and actions of their game. */
type Agreeing<Given> = Given extends { readonly game: Game<infer State, infer Action> }
  ? Parts<State, Action>
  : never;

/** Checks the parts against their own game's types, which the rest of the program then forgets. */
export function listing<Given extends Parts>(
  names: GameNames,
  loadParts: (() => Promise<Given>) & (() => Promise<Agreeing<NoInfer<Given>>>),
): Listing {
  let loading: Promise<Entry> | undefined;
  const listed = {
    ...names,
    loaded: undefined as Entry | undefined,
    load: (): Promise<Entry> =>
      loading ??= loadParts().then((parts) => listed.loaded = { ...parts, tagline: names.tagline }),
  };
  return listed;
}

export const CATALOGUE: readonly Listing[] = [
  listing({
    id: "tictactoe",
    aliases: ["tic-tac-toe"],
    title: message("game.ticTacToe"),
    tagline: message("tagline.ticTacToe"),
    daily: "puzzle",
  }, async () => ({
    game: (await import("../games/mnk/rules.ts")).ticTacToe,
    roster: (await import("../ai/mnk/roster.ts")).mnkRoster,
    view: (await import("../render/mnk/view.ts")).ticTacToeView,
  })),
  listing({
    id: "three-in-a-row",
    aliases: [],
    title: message("game.threeInARow"),
    tagline: message("tagline.threeInARow"),
    daily: "puzzle",
  }, async () => ({
    game: (await import("../games/mnk/rules.ts")).threeInARow,
    roster: (await import("../ai/mnk/roster.ts")).mnkRoster,
    view: (await import("../render/mnk/view.ts")).threeInARowView,
  })),
  listing({
    id: "reversi",
    aliases: ["othello"],
    title: message("game.reversi"),
    tagline: message("tagline.reversi"),
    daily: "puzzle",
  }, async () => ({
    game: (await import("../games/reversi/rules.ts")).reversi,
    roster: (await import("../ai/reversi/roster.ts")).reversiRoster,
    view: (await import("../render/reversi/view.ts")).reversiView,
    formats: (await import("../games/reversi/formats/formats.ts")).reversiFormats,
  })),
  listing({
    id: "lines",
    aliases: [],
    title: message("game.lines"),
    tagline: message("tagline.lines"),
    daily: "deals",
  }, async () => ({
    game: (await import("../games/lines/rules.ts")).lines,
    roster: (await import("../ai/lines/roster.ts")).linesRoster,
    view: (await import("../render/lines/view.ts")).linesView,
  })),
  listing({
    id: "tetris",
    aliases: [],
    title: message("game.tetris"),
    tagline: message("tagline.tetris"),
    daily: "deals",
  }, async () => ({
    game: (await import("../games/tetris/rules.ts")).tetris,
    roster: (await import("../ai/tetris/roster.ts")).tetrisRoster,
    view: (await import("../render/tetris/view.ts")).tetrisView,
    formats: (await import("../games/tetris/formats/formats.ts")).tetrisFormats,
  })),
  listing({
    id: "gomoku",
    aliases: ["five-in-a-row"],
    title: message("game.gomoku"),
    tagline: message("tagline.gomoku"),
    daily: "puzzle",
  }, async () => ({
    game: (await import("../games/gomoku/rules.ts")).gomoku,
    roster: (await import("../ai/gomoku/roster.ts")).gomokuRoster,
    view: (await import("../render/gomoku/view.ts")).gomokuView,
    formats: (await import("../games/gomoku/formats/formats.ts")).gomokuFormats,
    prelude: (await import("./gomoku/swap2.ts")).swap2,
  })),
];

export function listingNamed(name: string): Listing | undefined {
  const wanted = name.toLowerCase();
  return CATALOGUE.find(({ id, aliases }) => id === wanted || aliases.includes(wanted));
}

export function findListing(name: string): Listing {
  const found = listingNamed(name);
  if (found) return found;
  throw unknownChoice(
    (given) => message("choice.unknownGame", { given }),
    name,
    CATALOGUE.map(({ id }) => id),
  );
}

export function loadEntry(name: string): Promise<Entry> {
  return findListing(name).load();
}
