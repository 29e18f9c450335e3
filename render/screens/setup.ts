/** The form that a game is started from: opponent, level, side and rules. */
import { freshSeed } from "../../ai/fresh-seed.ts";
import { InputError } from "../../games/errors.ts";
import { isSolo, type Setup } from "../../games/game.ts";
import { type GameRecord, matchOf } from "../../games/record.ts";
import { checkSetup, variantOf } from "../../games/setup.ts";
import type { App, Screen } from "../app.ts";
import { capitalised, localDay } from "../format.ts";
import { asDaily, botPlayer, type Contender, type GamePlan } from "../plans/game-plan.ts";
import { person } from "../session/plan.ts";
import { type Choices, SIDES } from "../settings.ts";
import type { Entry } from "../view.ts";
import { ListScreen } from "./list.ts";
import { askForBot, isKnownBot, levelAmong, levelRows } from "./setup-level.ts";
import { StartChoice } from "./setup-start.ts";
import { choiceRow, type Row } from "./rows.ts";
import { drawRecord, drawSample } from "./preview.ts";

type Opponent = Choices["opponent"];

const OPPONENT_NAMES: Readonly<Record<Opponent, string>> = {
  computer: "Computer",
  human: "Another person",
  solo: "None",
  watch: "Watch it play",
};

function opponentsOf({ game, view }: Entry): Opponent[] {
  if (!isSolo(game)) return ["computer", "human", "watch"];
  return view.realTime ? ["solo", "computer", "watch"] : ["solo", "computer", "human", "watch"];
}

/** The last choices, unless the settings file holds some that this game does not have. */
function rememberedChoices({ settings }: App, entry: Entry): Choices {
  const opponents = opponentsOf(entry);
  const defaults: Choices = {
    variant: entry.game.variants[0].name,
    opponent: opponents[0],
    level: "medium",
    side: "first",
  };
  const last: Choices | undefined = settings.choices[entry.game.id];
  if (!last || !opponents.includes(last.opponent)) return defaults;
  const level = isKnownBot(last.level, entry) ? last.level : defaults.level;
  try {
    return variantOf(entry.game, checkSetup(entry.game, last).variant).botsOnly
      ? defaults
      : { ...last, level };
  } catch (error) {
    if (error instanceof InputError) return defaults;
    throw error;
  }
}

function playersOf(
  { settings }: App,
  entry: Entry,
  { opponent, level, side }: Choices,
): Contender[] {
  const you = person(settings.name);
  if (opponent === "solo") return [you];
  if (opponent === "watch") return entry.game.seats.map(() => botPlayer(level, entry));
  const other = opponent === "human" ? person(settings.secondName) : botPlayer(level, entry);
  return side === "second" && !isSolo(entry.game) ? [other, you] : [you, other];
}

function describeBoard({ size, connect }: Partial<Setup>): string {
  return size ? `${size.width}x${size.height}, connect ${connect}` : "Standard";
}

class SetupForm {
  #choices: Choices;
  readonly #startChoice: StartChoice;

  /** With `from`, the game goes on from where that record ends. */
  constructor(
    readonly app: App,
    readonly entry: Entry,
    readonly start: (plan: GamePlan) => void,
    readonly from?: GameRecord,
  ) {
    this.#choices = rememberedChoices(app, entry);
    this.#startChoice = new StartChoice(app, entry);
    if (!from) return;
    const turn = entry.game.turn(matchOf(entry.game, from).state);
    const side = turn.kind === "seat" && turn.seat === 1 ? "second" : "first";
    const level = levelAmong(from.players) ?? this.#choices.level;
    this.#choices = { ...this.#choices, opponent: this.#opponents[0], level, side };
  }

  get setup(): Setup {
    return checkSetup(this.entry.game, this.from ?? this.#choices);
  }

  rows(): Row[] {
    const hasDaily = isSolo(this.entry.game) && !this.from;
    const today = localDay(new Date());
    return [
      { label: "Start", note: this.entry.view.tagline, activate: () => this.#begin() },
      ...(hasDaily
        ? [{
          label: "Daily game",
          note: `Everyone gets the same deals on ${today}.`,
          activate: () => this.#begin(true),
        }]
        : []),
      ...this.#playerRows(),
      ...(this.from ? [] : [...this.#ruleRows(), ...this.#startChoice.rows(this.setup)]),
      ...this.#nameRows(),
    ];
  }

  /** A second board cannot join a game that is under way. */
  get #opponents(): Opponent[] {
    return this.from && isSolo(this.entry.game) ? ["solo", "watch"] : opponentsOf(this.entry);
  }

  get #hasBot(): boolean {
    return ["computer", "watch"].includes(this.#choices.opponent);
  }

  #change(change: Partial<Choices>): void {
    this.#choices = { ...this.#choices, ...change };
  }

  #playerRows(): Row[] {
    const { game } = this.entry;
    const { opponent, level, side } = this.#choices;
    const hasSides = !isSolo(game) && opponent !== "watch";
    const sideName = (each: Choices["side"]): string =>
      each === "alternate" ? "Take turns" : `${game.seats[SIDES.indexOf(each)]} (${each})`;
    return [
      {
        ...choiceRow(
          "Opponent",
          this.#opponents,
          opponent,
          (each) => OPPONENT_NAMES[each],
          (opponent) => this.#change({ opponent }),
        ),
        startsGroup: true,
      },
      ...(this.#hasBot
        ? levelRows(this.app, this.entry, level, (level) => this.#change({ level }))
        : []),
      ...(hasSides
        ? [choiceRow("Side", SIDES, side, sideName, (side) => this.#change({ side }))]
        : []),
    ];
  }

  #ruleRows(): Row[] {
    const { game, view } = this.entry;
    const variants = game.variants.filter(({ botsOnly }) => !botsOnly).map(({ name }) => name);
    const { variant } = this.#choices;
    const variantRow = choiceRow(
      "Rules",
      variants,
      variant,
      capitalised,
      (variant) => this.#change({ variant }),
    );
    const boards: Partial<Setup>[] = [{}, ...view.boards ?? []];
    return [
      ...(variants.length > 1
        ? [{ ...variantRow, note: `${capitalised(variantOf(game, variant).summary)}.` }]
        : []),
      ...(view.boards
        ? [
          choiceRow("Board", boards, this.#choices, describeBoard, ({ size, connect }) =>
            this.#change({ size, connect })),
        ]
        : []),
    ];
  }

  #nameRows(): Row[] {
    const { app } = this;
    const { opponent } = this.#choices;
    const you: Row = {
      label: "Your name",
      value: app.settings.name,
      startsGroup: true,
      edit: (name) => app.changeSettings(() => ({ name })),
    };
    const other: Row = {
      label: "Their name",
      value: app.settings.secondName,
      edit: (secondName) => app.changeSettings(() => ({ secondName })),
    };
    return opponent === "watch" ? [] : opponent === "human" ? [you, other] : [you];
  }

  #begin(isDaily = false): void {
    const { app, entry, from } = this;
    const choices = this.#choices;
    if (this.#hasBot && !isKnownBot(choices.level, entry)) {
      return askForBot(app, entry, choices.level, (level) => this.#change({ level }));
    }
    if (!from) {
      app.changeSettings((settings) => ({
        lastGame: entry.game.id,
        choices: { ...settings.choices, [entry.game.id]: choices },
      }));
    }
    const plan: GamePlan = {
      entry,
      setup: this.setup,
      seed: from?.seed ?? freshSeed(),
      players: playersOf(app, entry, choices),
      alternates: choices.side === "alternate" && !isSolo(entry.game),
      history: from && { moves: [from.moves], preset: from.preset, assisted: true },
    };
    if (isDaily) this.start(asDaily(plan));
    else this.#startChoice.begin(plan, this.start);
  }
}

export function setupScreen(
  app: App,
  entry: Entry,
  start: (plan: GamePlan) => void,
  from?: GameRecord,
): Screen {
  const form = new SetupForm(app, entry, start, from);
  return new ListScreen(app, {
    title: from ? `${entry.game.title}: play on` : entry.game.title,
    width: 35,
    labelWidth: 11,
    rows: () => form.rows(),
    preview: (canvas) =>
      from
        ? drawRecord(canvas, entry, from, app.look)
        : drawSample(canvas, entry, form.setup, app.look),
  });
}
