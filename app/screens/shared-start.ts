/** Takes in a pasted string in which players share a position or a game, such as a fumen. */
import { contestAround } from "../../games/formats/filed-game.ts";
import { MoveTree } from "../../games/tree.ts";
import { treeOf } from "../../games/record.ts";
import type { Contest } from "../../games/contest.ts";
import { isPractice } from "../../games/setup.ts";
import type { Entry } from "../../render/view.ts";
import { InputError } from "../../words/errors.ts";
import { message, type Words } from "../../words/message.ts";
import { say } from "../../words/say.ts";
import type { ScreenAction } from "../play/action.ts";
import { type GamePlan, nextPlan, startingFrom } from "../play/game/game-plan.ts";
import type { App } from "./app.ts";
import { PromptScreen } from "./widgets/prompt.ts";

/** What a game's screen does with such a string. */
export interface Pasting {
  readonly actions: readonly ScreenAction[];
  take(text: string, refuse: (why: Words) => void): void;
}

/** Undefined unless the text holds a string of one of the loaded games. */
export function sharedGame(
  { catalogue }: App,
  text: string,
): Promise<[Entry, Contest]> | undefined {
  const entry = catalogue.find(({ loaded }) => loaded?.formats?.shared?.isIn(text))?.loaded;
  return entry?.formats?.shared?.read(text, "game").then((
    { setup, moves },
  ) => [entry, contestAround(treeOf(entry.game, { ...setup, moves, seed: 0 }))]);
}

/** Keys wait while it is read. */
export function awaitPasted(app: App, reading: Promise<void>, refuse: (why: Words) => void): void {
  app.holdInput(reading.catch((error) => {
    if (!(error instanceof InputError)) throw error;
    refuse(error.words);
  }));
}

/** Practice starts again from what is pasted. No other game is thrown away for a slip of the hand. */
export function pastingInto(
  app: App,
  plan: GamePlan,
  restart: (plan: GamePlan, caveat?: Words) => void,
): Pasting | undefined {
  const { entry: { game, formats }, setup: { variant } } = plan;
  const shared = formats?.shared;
  if (!shared) return undefined;
  const accept = async (text: string): Promise<void> => {
    if (!shared.isIn(text)) throw new InputError(message("fumen.none"));
    if (!isPractice(game, { variant })) throw new InputError(message("fumen.onlyPractice"));
    const { setup, caveat } = await shared.read(text, "position", variant);
    const next = nextPlan(plan);
    restart(startingFrom(next, new MoveTree(game, setup, next.seed)), caveat);
  };
  const ask = (): void =>
    app.open(
      new PromptScreen(app, {
        title: say("fumen.pasteTitle"),
        help: [say("fumen.pasteHelp")],
        accept,
      }),
    );
  return {
    actions: isPractice(game, { variant }) ? [{ label: message("fumen.paste"), run: ask }] : [],
    take: (text, refuse) => awaitPasted(app, accept(text), refuse),
  };
}
