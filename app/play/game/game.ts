/** An ordinary game, played or watched. */
import { openingName } from "../../../games/cells/named-openings.ts";
import { describeSetup, isPractice } from "../../../games/setup.ts";
import { message, type Words } from "../../../words/message.ts";
import { shownBot } from "../../../words/names.ts";
import type { SavedGame } from "../../profile/saved-game.ts";
import { type ScreenAction, screenAction } from "../action.ts";
import type { Activity } from "../activity.ts";
import { describeClock } from "../clock-text.ts";
import type { Card, PanelContent, Presentation } from "../model.ts";
import { paceActions } from "../playback.ts";
import { localSource } from "../session/move-source.ts";
import { Session, type SessionPlan, soonest } from "../session/session.ts";
import { PlayTable } from "../session/table.ts";
import { Advice } from "./advice.ts";
import { Chase } from "./chase.ts";
import { gameCard } from "./game-card.ts";
import { GameKeeper, savedGame } from "./game-keeper.ts";
import {
  anotherPlan,
  asDaily,
  atLevelFrom,
  contestFor,
  type GamePlan,
  nextPlan,
} from "./game-plan.ts";
import { drawAction, resignAction } from "./manners.ts";
import { MistakeSearch } from "./mistake-search.ts";
import type { Series } from "./series.ts";
import { Stakes } from "./stakes.ts";

/** Where a game leads. */
export interface GameExits {
  play(plan: GamePlan): void;
  review(game: SavedGame, startsWith: "review" | "retry"): void;
  learn(): void;
  copy(text: Words): void;
  readonly leave: ScreenAction;
}

export class GameActivity implements Activity {
  /** Nothing is kept of a game that is only watched. */
  readonly keeper: GameKeeper | undefined;
  readonly #advice: Advice;
  readonly #chase: Chase | undefined;
  readonly #isPractice: boolean;
  readonly #mistakes: MistakeSearch | undefined;
  readonly #stakes: Stakes | undefined;

  constructor(
    readonly table: PlayTable,
    readonly plan: GamePlan,
    readonly series: Series,
    readonly exits: GameExits,
  ) {
    const { entry: { game }, contest, isWatched } = table;
    const keeper = this.keeper = isWatched ? undefined : new GameKeeper(table, plan);
    this.#advice = new Advice(table);
    this.#mistakes = keeper && table.entry.roster.review && new MistakeSearch(table);
    this.#stakes = keeper && !game.solo ? new Stakes(table, keeper.saved) : undefined;
    this.#isPractice = !isWatched && isPractice(game, plan.setup);
    this.#chase = keeper && game.solo && !this.#isPractice ? new Chase(table) : undefined;
    table.listen((events) => keeper?.hear(events));
    series.add(contest, plan.players);
  }

  get isOver(): boolean {
    return this.table.contest.isOver;
  }

  allows(): boolean {
    return true;
  }

  actions(): ScreenAction[] {
    const { daily, entry: { game } } = this.plan;
    const id = daily ? "play.restartDaily" : game.live ? "play.restart" : "play.newGame";
    const restart = (): void => {
      const next = (this.isOver ? anotherPlan : nextPlan)(this.plan);
      this.exits.play(daily ? asDaily(next) : next);
    };
    const learn = { label: message("firstLesson.action"), run: this.exits.learn };
    return [...this.#aids(), screenAction("newGame", message(id), restart), learn];
  }

  present(): Presentation {
    const { entry, handicap } = this.plan;
    const advice = this.#advice.present();
    return {
      ...advice,
      title: entry.game.title,
      aside: this.#aside(),
      panel: this.#panel(),
      status: this.#chase?.news ?? advice.status,
      figure: handicap
        ? { label: message("play.headStart"), value: String(handicap.amount) }
        : this.#chase?.figure,
      exit: this.exits.leave,
    };
  }

  card(): Card {
    const { plan, exits, keeper } = this;
    const next = anotherPlan(plan);
    const again = (): void => exits.play(next);
    const onward = [
      plan.daily
        ? { label: message("result.playOrdinary"), run: again }
        : screenAction("newGame", this.#againLabel(next), again),
      ...this.#otherLevel(),
    ];
    const study = (): ScreenAction[] =>
      this.#studyActions().filter(({ command }) =>
        command !== "retry" || this.#mistakes?.hasMistake
      );
    return gameCard(this.table, {
      saved: keeper?.saved,
      splits: this.#chase?.splits ?? [],
      copy: exits.copy,
      get choices(): ScreenAction[] {
        return [...onward, ...study()];
      },
    });
  }

  update(now: number): number | undefined {
    this.#advice.follow();
    return soonest([this.#chase?.update(now), this.#mistakes?.update(now)]);
  }

  rest(): void {
    this.#advice.rest();
    this.#mistakes?.rest();
    this.keeper?.save();
  }

  #aside(): Words[] {
    const { entry: { game }, setup, speed, daily, players, clock, handicap } = this.plan;
    const score = this.table.boards.length > 1 && this.series.score(players);
    return [
      describeSetup(setup),
      speed && message("play.atSpeed", { speed }),
      clock && describeClock(clock),
      handicap && message("play.handicap", { amount: game.handicap!.describe(handicap.amount) }),
      daily && message("play.daily", { day: daily }),
      score && message("play.matchScore", { score }),
    ].flatMap((part) => part || []);
  }

  #panel(): PanelContent {
    if (this.#isPractice && this.table.entry.game.live) return { kind: "coaching" };
    return {
      kind: "game",
      stakes: this.#stakes?.phrase,
      series: this.series.score(this.plan.players),
      opening: openingName(this.table.contest.boards[0]),
      target: this.#chase?.target,
    };
  }

  #aids(): ScreenAction[] {
    const { table, table: { entry: { game }, contest, playback } } = this;
    const advice = this.#advice;
    const [undo, redo] = (["undo", "redo"] as const).map((kind) =>
      screenAction(kind, message(`play.${kind}`), () => table.feed([{ kind }]))
    );
    const pauseLabel = message(playback.isPaused ? "play.resume" : "play.pause");
    const pause = screenAction("pause", pauseLabel, () => playback.toggle());
    if (this.isOver) {
      const canUndo = this.keeper && (!game.live || this.#isPractice) && !contest.forfeits.length;
      return [...this.#studyActions(), ...canUndo ? [undo] : []];
    }
    if (table.isWatched) {
      const step = screenAction("step", message("play.step"), () => playback.step());
      return [pause, step, ...paceActions(playback), ...game.live ? [] : advice.scoreActions];
    }
    if (this.#isPractice) return [undo, redo, advice.steadyHintAction, this.#studyActions()[0]];
    if (game.live) return [pause];
    const guarded = (action: ScreenAction, canHelp?: boolean): ScreenAction =>
      this.#stakes?.guarded(action, canHelp) ?? action;
    return [
      guarded(undo, this.#hasMoved),
      redo,
      guarded(advice.hintAction, table.isKeyboardsTurn),
      ...advice.scoreActions.map((action) => guarded(action)),
      ...contest.terms.clock ? [pause] : [],
      ...!game.solo && table.keyboardSeats.length > 1 ? [drawAction(table)] : [],
      ...game.solo ? [] : [resignAction(table)],
    ];
  }

  /** Whether the person who plays against the computer has a move to take back. */
  get #hasMoved(): boolean {
    const { contest: { boards, preset }, isKeyboardsTurn } = this.table;
    return boards[0].ply - preset > Number(isKeyboardsTurn);
  }

  #againLabel({ entry: { game }, players, hasPrelude }: GamePlan): Words {
    const { length: people } = this.table.keyboardSeats;
    if (people === 0) return message("result.watchAgain");
    if (people > 1 || game.solo || hasPrelude) return message("result.playAgain");
    const side = game.seats[players.findIndex(({ kind }) => kind !== "bot")];
    return message("result.playAgainAs", { side });
  }

  /** The review, and the retry of a person's mistakes unless they are known to have made none. */
  #studyActions(): ScreenAction[] {
    const { table, plan, keeper, exits } = this;
    const action = (command: "review" | "retry", label: Words): ScreenAction =>
      screenAction(
        command,
        label,
        () => exits.review(keeper?.saved ?? savedGame(table, plan), command),
      );
    if (!plan.entry.roster.review) return [action("review", message("play.replay"))];
    const review = action("review", message("play.review"));
    const mayRetry = keeper && this.#mistakes?.hasMistake !== false;
    return mayRetry ? [review, action("retry", message("play.retryMistakes"))] : [review];
  }

  /** A harder opponent after a win, and an easier one after a loss. */
  #otherLevel(): ScreenAction[] {
    const { contest, sources, isWatched } = this.table;
    const { winner } = contest.result!;
    if (winner === null || isWatched) return [];
    const hasWon = sources[winner].isKeyboard;
    const other = atLevelFrom(anotherPlan(this.plan), hasWon ? 1 : -1);
    if (!other) return [];
    const label = message(hasWon ? "result.stepUp" : "result.stepDown", {
      level: shownBot(other.level),
    });
    return [{ label, run: () => this.exits.play(other.plan) }];
  }
}

export function planOfGame(plan: GamePlan, series: Series, exits: GameExits): SessionPlan {
  return (host) => {
    const { entry, setup, speed, resumes, opening } = plan;
    const contest = contestFor(plan, host.store);
    const sources = contest.terms.contestants.map((each) => localSource(host, entry, each));
    const isUnderWay = (resumes ?? opening) !== undefined;
    const atLeisure = isPractice(entry.game, setup);
    const tempo = { speed, atLeisure, isUnderWay, technique: resumes?.technique };
    const table = new PlayTable(host, entry, contest, sources, tempo);
    // Time does not run against someone who has yet to look at the position.
    if (table.isUrgent ? isUnderWay : resumes && table.isTimed) table.playback.toggle();
    return new Session(table, new GameActivity(table, plan, series, exits));
  };
}
