/** The form that a game is started from: opponent, level, side and rules. */
import { freshSeed } from "../../../ai/players/fresh-seed.ts";
import type { Setup } from "../../../games/game.ts";
import { type GameRecord, treeOf } from "../../../games/record.ts";
import { checkSetup, isPractice, variantOf } from "../../../games/setup.ts";
import type { App, Screen } from "../app.ts";
import { asDaily, type GamePlan, withHandicap } from "../../play/game/game-plan.ts";
import { NEEDS_RELEASES } from "../../play/session/shared-keyboard.ts";
import { type Choices } from "../../profile/settings.ts";
import type { Entry } from "../../../render/view.ts";
import { firstLessonScreen, isNewTo } from "../../training/first-lesson.ts";
import { handlingRow } from "../settings/handling.ts";
import { ListScreen } from "../widgets/list.ts";
import { type FriendRoute, joinRows } from "./setup-friend.ts";
import { isKnownBot, levelAmong, LevelChoice } from "./setup-level.ts";
import { type MoreRow, MoreRows } from "./setup-more.ts";
import { ModeChoice } from "./setup-modes.ts";
import { StartChoice } from "./setup-start.ts";
import { clockRow, handicapRows } from "./setup-terms.ts";
import { nameRow } from "../settings/name-row.ts";
import { choiceRow, type Row } from "../widgets/rows.ts";
import { drawRecord, drawSample } from "../widgets/preview.ts";
import { say, worded } from "../../../words/say.ts";
import { type Message, message } from "../../../words/message.ts";
import { type Opponent, opponentsOf, playersOf, rememberedChoices } from "./setup-choices.ts";
import { shownVariant } from "../../../words/names.ts";
import { capitalised } from "../../../words/text.ts";

const OPPONENT_NAMES: Readonly<Record<Opponent, Message>> = {
  computer: message("newGame.computer"),
  human: message("newGame.human"),
  friend: message("newGame.friend"),
  solo: message("newGame.solo"),
  watch: message("newGame.watch"),
};

const SIDES: readonly Choices["side"][] = ["first", "second"];

function describeBoard({ size, connect }: Partial<Setup>): string {
  if (!size) return say("newGame.usualBoard");
  const sides = `${size.width}x${size.height}`;
  return connect ? say("newGame.connect", { sides, connect }) : sides;
}

class SetupForm {
  #choices: Choices;
  /** The lesson is offered to someone who has neither played this game nor opened its lesson. */
  readonly #offersLesson: boolean;
  readonly #more = new MoreRows();
  readonly #startChoice: StartChoice;
  readonly #levelChoice: LevelChoice;
  readonly #modeChoice: ModeChoice | undefined;

  /** With `from`, the game goes on from where that record ends. */
  constructor(
    readonly app: App,
    readonly entry: Entry,
    readonly start: (plan: GamePlan) => void,
    readonly from?: GameRecord,
    readonly friend?: FriendRoute,
  ) {
    this.#choices = rememberedChoices(app, entry);
    this.#offersLesson = this.#hasLesson && isNewTo(app, entry.game.id);
    if (friend === "linked") this.#change({ opponent: "friend" });
    this.#startChoice = new StartChoice(app, entry);
    this.#levelChoice = new LevelChoice(app, entry, (level) => this.#change({ level }));
    if (entry.view.arcade && !from) this.#modeChoice = new ModeChoice(app, entry);
    if (!from) return;
    const turn = entry.game.turn(treeOf(entry.game, from).state);
    const side = turn.kind === "seat" && turn.seat === 1 ? "second" : "first";
    const level = levelAmong(from.players, entry) ?? this.#choices.level;
    this.#choices = { ...this.#choices, opponent: this.#opponents[0], level, side };
  }

  get setup(): Setup {
    return checkSetup(this.entry.game, this.from ?? this.#choices);
  }

  /** The row to open on. */
  get first(): number {
    if (!this.#modeChoice) return 0;
    return Number(this.#offersLesson) + this.#modeChoice.rowOf(this.#choices.variant);
  }

  rows(): Row[] {
    if (this.#modeChoice) return this.#rowsWithModes(this.#modeChoice);
    const hasDaily = this.entry.game.solo !== undefined && !this.from && this.friend !== "linked";
    return [
      {
        label: say("newGame.start"),
        note: worded(this.entry.tagline),
        activate: () => this.#begin(),
      },
      ...this.#lessonRows("offered"),
      ...(hasDaily
        ? [{
          label: say("newGame.daily"),
          note: say("today.dealsNote"),
          activate: () => this.#begin(true),
        }]
        : []),
      ...this.#playerRows(),
      ...this.#more.rows([
        ...(this.from ? [] : [...this.#ruleRows(), ...this.#startRows(), ...this.#termRows()]),
        ...this.#lessonRows("kept"),
        ...this.#nameRows(),
      ]),
    ];
  }

  #rowsWithModes(modes: ModeChoice): Row[] {
    const start = (variant: string): string | void => {
      this.#change({ variant });
      return this.#begin(modes.isDaily);
    };
    return [
      ...this.#lessonRows("offered"),
      ...modes.rows(start),
      ...this.#playerRows(),
      ...this.#more.rows([
        ...this.friend === "linked" ? [] : [{ ...modes.dealsRow(), isInUse: modes.isDaily }],
        ...this.#lessonRows("kept"),
        ...this.#nameRows(),
        handlingRow(this.app, this.entry, say("newGame.controls")),
      ]),
    ];
  }

  get #hasLesson(): boolean {
    return !this.from && this.friend !== "linked";
  }

  /** It is offered in sight once, and kept under More from then on. */
  #lessonRows(place: "offered" | "kept"): Row[] {
    const { app, entry } = this;
    if (!this.#hasLesson || this.#offersLesson !== (place === "offered")) return [];
    const after = { label: message("firstLesson.play"), run: (): void => void this.#begin() };
    return [{
      label: place === "offered" ? say("firstLesson.timedOffer") : say("firstLesson.offer"),
      note: say("firstLesson.offerNote"),
      activate: (): void => {
        this.#remember();
        app.open(firstLessonScreen(app, entry, after));
      },
    }];
  }

  #remember(): void {
    const { id } = this.entry.game;
    this.app.changeSettings(({ choices }) => ({
      lastGame: id,
      choices: { ...choices, [id]: this.#choices },
    }));
  }

  /** Why the opponent that is chosen cannot be played here. */
  get #obstacle(): string | undefined {
    const isShared = this.#choices.opponent === "human" && this.entry.view.realTime;
    return isShared && !this.app.console.reportsReleases ? worded(NEEDS_RELEASES) : undefined;
  }

  /** Nothing else tells a newcomer that this row leads to a friend's game. */
  get #opponentNote(): string | undefined {
    const isUnchanged = this.#choices.opponent === this.#opponents[0];
    const hasFriend = this.#opponents.indexOf("friend") > 0;
    if (isUnchanged && hasFriend) return say("newGame.opponentNote");
    return this.#modeChoice && say("newGame.thenMode");
  }

  /** A second board cannot join a game that is under way. */
  get #opponents(): Opponent[] {
    if (this.friend === "linked") return ["friend"];
    if (!this.from) return opponentsOf(this.entry);
    return this.entry.game.solo ? ["solo", "watch"] : ["computer", "human", "watch"];
  }

  get #hasBot(): boolean {
    return ["computer", "watch"].includes(this.#choices.opponent);
  }

  get #isContest(): boolean {
    return !this.from && ["computer", "human", "friend"].includes(this.#choices.opponent);
  }

  get #hasClock(): boolean {
    return this.#isContest && !this.entry.game.solo;
  }

  get #handicap(): number {
    const most = this.#isContest ? this.entry.game.handicap?.max ?? 0 : 0;
    return Math.min(this.#choices.handicap ?? 0, most);
  }

  #change(change: Partial<Choices>): void {
    this.#choices = { ...this.#choices, ...change };
  }

  #playerRows(): Row[] {
    const { game } = this.entry;
    const { opponent, level, side } = this.#choices;
    const hasSides = !game.solo && opponent !== "watch";
    const sideName = (each: Choices["side"]): string =>
      each === "second"
        ? say("newGame.second", { seat: game.seats[1] })
        : say("newGame.first", { seat: game.seats[0] });
    return [
      {
        ...choiceRow(
          say("newGame.opponent"),
          this.#opponents,
          opponent,
          (each) => worded(OPPONENT_NAMES[each]),
          (opponent) => this.#change({ opponent }),
        ),
        startsGroup: true,
        note: opponent === "friend" && this.friend !== "linked"
          ? say("newGame.friendNote")
          : this.#obstacle ?? this.#opponentNote,
      },
      ...opponent === "friend" ? joinRows(this.friend) : [],
      ...(this.#hasBot ? this.#levelChoice.rows(level, opponent === "watch") : []),
      ...(hasSides
        ? [{
          ...choiceRow(
            say("newGame.side"),
            SIDES,
            side,
            sideName,
            (side) => this.#change({ side }),
          ),
          note: say("newGame.sideNote"),
        }]
        : []),
    ];
  }

  #ruleRows(): MoreRow[] {
    const { game, view } = this.entry;
    const variants = game.variants.filter(({ botsOnly }) => !botsOnly).map(({ name }) => name);
    const { variant } = this.#choices;
    const variantRow = choiceRow(
      say("newGame.rules"),
      variants,
      variant,
      (name) => capitalised(worded(shownVariant(name))),
      (variant) => this.#change({ variant }),
    );
    const boards: Partial<Setup>[] = [{}, ...view.boards];
    return [
      ...(variants.length > 1
        ? [{
          ...variantRow,
          note: worded(variantOf(game, variant).summary),
          isInUse: variant !== variants[0],
        }]
        : []),
      ...(view.boards.length > 0
        ? [{
          isInUse: this.#choices.size !== undefined,
          ...choiceRow(
            say("newGame.board"),
            boards,
            this.#choices,
            describeBoard,
            ({ size, connect }) => this.#change({ size, connect }),
          ),
        }]
        : []),
    ];
  }

  #startRows(): Row[] {
    const rows = this.#startChoice.rows(this.setup);
    const fixed = { value: say("newGame.usual"), note: say("newGame.handicapStart") };
    return this.#handicap > 0 ? rows.map(({ label }) => ({ label, ...fixed })) : rows;
  }

  #termRows(): MoreRow[] {
    if (!this.#isContest) return [];
    const { app, entry: { game } } = this;
    return [
      ...handicapRows(
        game,
        this.#handicap,
        app.settings.name,
        (handicap) => this.#change({ handicap }),
      ).map((row) => ({ ...row, isInUse: this.#handicap > 0 })),
      ...(this.#hasClock
        ? [{
          ...clockRow(this.#choices.clock, (clock) => this.#change({ clock })),
          isInUse: this.#choices.clock !== undefined,
        }]
        : []),
    ];
  }

  #nameRows(): MoreRow[] {
    const { opponent } = this.#choices;
    const you = nameRow(this.app, say("newGame.yourName"), "name");
    const other = nameRow(this.app, say("newGame.theirName"), "secondName");
    if (opponent === "human") return [you, other].map((row) => ({ ...row, isInUse: true }));
    return opponent === "watch" ? [] : [you];
  }

  /** Returns why not, if the game cannot be started. */
  #begin(isDaily = false): string | void {
    const { app, entry, from } = this;
    const isAlone = this.#isContest && isPractice(entry.game, this.setup);
    const choices = this.#choices;
    if (this.#obstacle && !isAlone) return this.#obstacle;
    if (this.#hasBot && !isKnownBot(choices.level, entry)) {
      return this.#levelChoice.askForBot(choices.level);
    }
    if (!from) this.#remember();
    const plan: GamePlan = {
      entry,
      setup: this.setup,
      seed: from?.seed ?? freshSeed(),
      players: playersOf(app, entry, isAlone ? { ...choices, opponent: "solo" } : choices),
      clock: this.#hasClock ? choices.clock : undefined,
      ...from && { opening: from.moves, preset: from.preset ?? 0, isChosenStart: true },
    };
    if (choices.opponent === "friend" && !isAlone) {
      Object.assign(plan, { friend: { seat: plan.players.findIndex(({ name }) => name === "") } });
    }
    const you = plan.players.findIndex(({ name, kind }) =>
      kind === "person" && name === app.settings.name
    );
    if (isDaily) this.start(withHandicap(asDaily(plan), you, this.#handicap));
    else if (this.#handicap > 0) this.start(withHandicap(plan, you, this.#handicap));
    else this.#startChoice.begin(plan, this.start);
  }
}

export function setupScreen(
  app: App,
  entry: Entry,
  start: (plan: GamePlan) => void,
  from?: GameRecord,
  friend?: FriendRoute,
): Screen {
  const form = new SetupForm(app, entry, start, from, friend);
  return new ListScreen(app, {
    title: from ? say("newGame.playOn", { game: entry.game.title }) : worded(entry.game.title),
    width: entry.view.arcade ? 36 : 35,
    labelWidth: 11,
    selected: form.first,
    rows: () => form.rows(),
    preview: (canvas) =>
      from
        ? drawRecord(canvas, entry, from, app.look)
        : drawSample(canvas, entry, form.setup, app.look),
  });
}
