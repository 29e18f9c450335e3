import type { ReviewRequest } from "../../../ai/review/review.ts";
import type { Contest } from "../../../games/contest.ts";
import type { Size } from "../../../games/game.ts";
import type { GameRecord } from "../../../games/record.ts";
import { message, type Words } from "../../../words/message.ts";
import { say, worded } from "../../../words/say.ts";
import type { Canvas } from "../../../render/draw/canvas.ts";
import { BACK_HINT, QUIT_HINT } from "../../../render/draw/chrome.ts";
import { FRAME_MS } from "../../../render/draw/motion.ts";
import { bold, type Line } from "../../../render/draw/style.ts";
import { paragraphs } from "../../../render/draw/text.ts";
import { minimumTableSize } from "../../../render/draw/table.ts";
import { type Input, isKey, type KeyHint, means, scrollOf } from "../../../render/terminal/keys.ts";
import type { Entry } from "../../../render/view.ts";
import { type KeyAction, type ScreenAction, screenAction } from "../../play/action.ts";
import { paceActions } from "../../play/playback.ts";
import type { Review, Reviewer } from "../../play/study/review.ts";
import { Study } from "../../play/study/study.ts";
import { StudyKeeper, type StudyOrigin } from "../../play/study/study-keeper.ts";
import { keepLongerLook, longerLooksAt } from "../../profile/longer-looks.ts";
import type { App, Screen } from "../app.ts";
import { helpScreen } from "../help.ts";
import { TypedMove, TYPING_KEY } from "../play/typed-move.ts";
import { actionsScreen, hintsOf } from "../widgets/actions.ts";
import { ownBoards } from "../../play/study/review-subject.ts";
import type { GameOpener } from "./database/games.ts";
import { StudyDatabase } from "./database/study-database.ts";
import { Editing } from "./editing.ts";
import { noteTexts } from "./notes-panel.ts";
import { TextScreen } from "../widgets/text.ts";
import { PLY_TARGETS } from "./review-graph.ts";
import { drawStudy } from "./study-picture.ts";
import { Trying } from "./trying.ts";

export interface StudyOptions {
  /** A retry begins once the review has found the mistakes. */
  readonly startsWith?: "review" | "retry";
  /** Opens ready to try a move, after this many of the game's. */
  readonly triesAt?: number;
  readonly showsDatabase?: boolean;
  /** Makes the screen for a game of the database. */
  readonly databaseGame?: GameOpener;
  /** Who reviews, if not the game's own reviewer. */
  readonly bot?: ReviewRequest["bot"];
  readonly origin?: StudyOrigin;
  /** The ways to train with the study as it stands. */
  training?(study: Study, keeper: StudyKeeper, tell: (news: Words) => void): ScreenAction[];
  /** Starts a game from the position that the record ends in. */
  playOn?(record: GameRecord): void;
  /** Opens the exercises on a finished review's mistakes. */
  retry?(review: Review, mistakes: Review["mistakes"]): void;
  /** Asks for another position to study. */
  pastePosition?(): void;
  /** By board, in a race: what shows its time and keys. */
  readonly raceActions?: readonly KeyAction[];
  /** Opens the game that a pasted text holds, if it holds one. */
  takePasted?(text: string, refuse: (why: Words) => void): boolean;
  /** Told once, when the game's own reviewer has judged the whole of the first board. */
  onReviewed?(review: Review, origin: StudyOrigin): void;
  /** Told when that reviewer has thought longer about one of the first board's moves. */
  onDeepened?(review: Review, ply: number, origin: StudyOrigin): void;
  /** The options for a study that is opened from this one, which may be of another game. */
  routesOf?(entry: Entry): StudyOptions;
}

const PAGES = 10;
/** The rest are under Tab. */
const MOST_HINTS = 6;

/** The replay, the review and the analysis board. */
export class StudyScreen implements Screen {
  readonly study: Study;
  readonly #trying: Trying;
  readonly #keeper: StudyKeeper;
  readonly #editing: Editing;
  readonly #database: StudyDatabase;
  readonly #typing: TypedMove;
  #isReported = false;
  #awaitsRetry: boolean;
  /** Set while the retry that the screen opened for can go on to the second board. */
  #mayRetryOther: boolean;
  /** Set while a screen that opened on a try has shown nothing else, so that Esc leaves it. */
  #hasOnlyTried: boolean;
  /** The key that has just begun a try. A digit makes a square of it. */
  #opener: string | undefined;
  /** Said until the next key. */
  #notice: Words | undefined;

  constructor(readonly app: App, entry: Entry, contest: Contest, readonly options: StudyOptions) {
    const { bot, startsWith, triesAt } = options;
    const memory: Reviewer["memory"] = bot ? undefined : {
      recall: (record) => longerLooksAt(app.store, record),
      keep: (review, ply, look) => {
        keepLongerLook(app.store, review.record, ply, look);
        if (this.#isUsual) options.onDeepened?.(review, ply, this.#keeper.origin);
      },
    };
    const reviewer = { analyst: app.analyst, refresh: () => app.refresh(), bot, memory };
    const study = this.study = new Study(entry, contest, reviewer);
    const refuse = (why: Words): void => void (this.#notice = why);
    this.#trying = new Trying(app, study, refuse);
    const keeper = this.#keeper = new StudyKeeper(app.store, options.origin);
    study.onChange = () => keeper.save(study.record, study.isRewritten);
    this.#editing = new Editing(app, study, keeper, refuse);
    this.#database = new StudyDatabase(app, study, options.showsDatabase, options.databaseGame);
    this.#typing = new TypedMove(app, {
      board: () => study.board,
      actions: () => this.#actions(performance.now()),
      canMove: () => !study.board.isOver,
      control: (input, now) => void this.#trying.control(input, now),
      refuse,
    });
    this.#awaitsRetry = startsWith === "retry";
    const own = this.#awaitsRetry ? ownBoards(contest) : [];
    this.#mayRetryOther = own.length > 1;
    if (own[0] > 0) study.switchBoard();
    this.#hasOnlyTried = triesAt !== undefined;
    if (startsWith) study.toggleReview();
    if (triesAt === undefined) return;
    study.seek(triesAt);
    study.startTrying();
  }

  minimumSize(): Size {
    const { board, showsBothBoards } = this.study;
    return minimumTableSize(board, showsBothBoards ? 2 : 1, this.app.look);
  }

  handle(input: Input, now: number): boolean {
    const { study } = this;
    if (input.kind !== "hover") {
      [this.#notice, this.#awaitsRetry, this.#mayRetryOther] = [undefined, false, false];
    }
    if (this.#database.handle(input, now)) return true;
    if (this.#startsTry(input)) study.startTrying();
    if (input.kind === "key") {
      if (this.#opener && this.#takesTyping && /^\d$/.test(input.key)) {
        this.#typing.add(this.#opener);
      }
      this.#opener = !study.isTrying && means(input, "evaluation") ? input.key : undefined;
    }
    if (this.#takesTyping && this.#typing.take(input, now)) return true;
    const action = this.#actions(now).find(({ command }) => means(input, command));
    const scroll = scrollOf(input, Math.ceil(study.steps.length / PAGES));
    if (input.kind !== "key" && input.index >= PLY_TARGETS) {
      if (input.kind === "click") this.#seek(input.index - PLY_TARGETS);
    } else if (action) action.run();
    // The game has the first claim to Esc, to put down a ball.
    else if (study.isTrying && this.#trying.control(input, now)) return true;
    else if (isKey(input, "escape") && this.#escapeReturns) this.#escape();
    else if (isKey(input, "enter", "tab")) {
      this.app.open(actionsScreen(this.app, this.#actions(now)));
    } else if (scroll !== undefined) study.seek(study.steps.at + scroll);
    else return !study.isTrying && this.#steer(input, now);
    return true;
  }

  paste(text: string): void {
    if (this.options.takePasted?.(text, (why) => this.#notice = why)) return;
    if (this.#takesTyping) this.#typing.add(text);
  }

  update(now: number): number | undefined {
    const { study, app: { look }, options } = this;
    const delay = this.#database.update(study.update(now));
    if (!this.#isReported && this.#isUsual && study.review?.isComplete) {
      this.#isReported = true;
      options.onReviewed?.(study.review, this.#keeper.origin);
    }
    if (this.#mayRetryOther && study.review?.isComplete) {
      this.#mayRetryOther = false;
      if (study.review.mistakes.length === 0) study.switchBoard();
      return this.update(now);
    }
    if (this.#awaitsRetry && study.review?.isComplete) this.#retry(study.review);
    const isMoving = study.boards.some((board) => board.isAnimating(now, look));
    return isMoving ? Math.min(FRAME_MS, delay ?? FRAME_MS) : delay;
  }

  rest(): void {
    this.study.rest();
  }

  draw(canvas: Canvas, now: number): void {
    const { study, app } = this;
    const notice = this.#awaitsRetry && study.review && !study.review.fault
      ? message("study.seekingMistakes")
      : this.#notice ?? this.#deepeningNotice;
    drawStudy(canvas, app, {
      study,
      drawDatabase: this.#database.draw,
      showsScores: this.#trying.showsScores,
      said: notice ? [bold(worded(notice), app.look.theme.accent)] : this.#typing.prompt(),
      hints: this.#hints(now),
      keeper: this.#keeper,
    }, now);
  }

  /** Whether the review on screen is the one that training would make of the game. */
  get #isUsual(): boolean {
    return !this.options.bot && this.study.focus === 0 && !this.study.isRewritten;
  }

  get #deepeningNotice(): Words | undefined {
    const { review } = this.study;
    if (!review?.deepening) return undefined;
    const { ply, seconds } = review.deepening;
    return message("study.deepening", { move: review.moves[ply].move, count: seconds });
  }

  get #takesTyping(): boolean {
    const { isTrying, entry, board } = this.study;
    return isTrying && !board.isOver && entry.game.moveShape.cells !== undefined;
  }

  get #escapeReturns(): boolean {
    const { isOffGame, isTrying, isWalking, line } = this.study;
    return this.#hasOnlyTried ? isOffGame : isTrying || isWalking || line !== undefined;
  }

  /** A click on the board, or the start of a typed move. */
  #startsTry(input: Input): boolean {
    if (input.kind !== "key") {
      return input.kind === "click" && input.index < PLY_TARGETS && !this.study.showsBothBoards;
    }
    const isFree = !input.command || input.command === "halfTurn";
    return isFree && (input.key === TYPING_KEY || /^[a-z]$/.test(input.key));
  }

  #escape(): void {
    this.study.returnToGame();
    if (this.#hasOnlyTried) this.study.startTrying();
  }

  #steer({ command }: Input, now: number): boolean {
    const { study } = this;
    if (command === "act") study.togglePlaying();
    else if (command === "right" || command === "step") study.stepForward(now);
    else if (command === "left") study.seek(study.steps.at - 1);
    else if (command === "up" || command === "down") study.jump(command === "up" ? -1 : 1);
    else return false;
    return true;
  }

  #seek(step: number): void {
    this.study.returnToGame();
    this.study.seek(step);
  }

  /** From the current move on, or from the top if no mistake is left. */
  #retry(review: Review): void {
    const { mistakes, isComplete } = review;
    this.#awaitsRetry = !isComplete;
    if (!isComplete) return;
    const ahead = mistakes.filter(({ ply }) => ply >= this.study.gamePly);
    if (mistakes.length === 0) this.#notice = message("study.nothingToRetry");
    else this.options.retry?.(review, ahead.length > 0 ? ahead : mistakes);
  }

  #actions(now: number): ScreenAction[] {
    const { study, options: { playOn, pastePosition } } = this;
    const { entry: { game, roster }, board: { tree, isOver } } = study;
    const isPlayable = !isOver &&
      !game.variants.some(({ name, botsOnly }) => botsOnly && name === tree.setup.variant);
    const toggleReview = (): void => {
      this.#hasOnlyTried = false;
      study.toggleReview();
    };
    const reviewLabel = message(study.review ? "study.hideReview" : "play.review");
    return [
      ...study.isTrying ? this.#trying.actions() : this.#reviewActions(now),
      ...roster.review && (study.hasGame || !study.isTrying)
        ? [screenAction("review", reviewLabel, toggleReview)]
        : [],
      ...this.#database.actions(),
      ...study.isTrying ? [] : this.#playbackActions(),
      ...playOn && isPlayable
        ? [screenAction("newGame", message("study.playOn"), () => playOn(study.position))]
        : [],
      ...pastePosition ? [screenAction("newGame", message("study.paste"), pastePosition)] : [],
      ...this.#editing.actions(),
      ...noteTexts(study).length > 0
        ? [{ label: message("study.readNote"), run: () => this.#showNote() }]
        : [],
      ...this.options.training?.(study, this.#keeper, this.#editing.tell) ?? [],
      screenAction("help", message("play.rulesAndKeys"), () => this.#showHelp(now)),
    ];
  }

  #reviewActions(now: number): KeyAction[] {
    const { study, study: { review, line, nextLine } } = this;
    const why = nextLine?.isBest ? "study.bestLine" : line ? "study.refutation" : "study.showWhy";
    return [
      ...review && !line && study.boards.length > 1
        ? [screenAction("hold", message("study.otherBoard"), () => study.switchBoard())]
        : [],
      ...this.options.raceActions?.[study.focus] ? [this.options.raceActions[study.focus]] : [],
      ...nextLine ? [screenAction("hint", message(why), () => study.showLine(now))] : [],
      ...review && !line ? this.#deeperActions(review) : [],
      ...study.canTry
        ? [screenAction("evaluation", message("study.tryMove"), () => study.startTrying())]
        : [],
      ...review?.hasScores && this.options.retry
        ? [screenAction("retry", message("study.retry"), () => this.#retry(review))]
        : [],
    ];
  }

  #deeperActions(review: Review): KeyAction[] {
    const { gamePly } = this.study;
    if (review.deepening) {
      return [screenAction("deeper", message("study.stopThinking"), () => review.rest())];
    }
    return review.canDeepen(gamePly)
      ? [screenAction("deeper", message("study.deeper"), () => review.deepen(gamePly))]
      : [];
  }

  #playbackActions(): KeyAction[] {
    const { study, study: { playback } } = this;
    const label = message(playback.isPaused ? "study.autoplay" : "play.pause");
    return [screenAction("pause", label, () => study.togglePlaying()), ...paceActions(playback)];
  }

  #steppingHints(): KeyHint[] {
    const { isTrying, review } = this.study;
    return isTrying ? [] : [
      { keys: ["left", "right"], label: say("play.step") },
      { keys: ["up", "down"], label: say(review ? "study.mistakes" : "study.jump") },
    ];
  }

  #hints(now: number): KeyHint[] {
    const { isTrying, review, playback } = this.study;
    // The most useful first.
    const wanted = isTrying
      ? ["undo", "variation", "comment"]
      : review
      ? ["hint", "scores", "retry", "deeper", "variation", "hold", "evaluation"]
      : playback.isPaused
      ? ["variation", "scores", "review", "evaluation", "pause"]
      : ["pause", "faster", "slower"];
    const actions = this.#actions(now);
    const last = [
      { keys: ["tab"], label: say("play.actions") },
      this.#escapeReturns ? { keys: ["escape"], label: say("study.toGame") } : BACK_HINT,
    ];
    const first = [
      ...isTrying ? this.#trying.hints : this.#steppingHints().slice(0, review ? undefined : 1),
      ...hintsOf(wanted.flatMap((name) => actions.filter(({ command }) => command === name))),
    ];
    return [...first.slice(0, MOST_HINTS - last.length), ...last];
  }

  #showNote(): void {
    const { app, study } = this;
    const lines = (width: number): Line[] => paragraphs(noteTexts(study), width);
    app.open(new TextScreen(app, say("study.noteTitle"), lines));
  }

  #showHelp(now: number): void {
    const { isTrying, board } = this.study;
    this.app.open(helpScreen(this.app, board, [
      ...isTrying ? this.#trying.hints : this.#steppingHints(),
      ...this.#takesTyping ? [{ keys: [TYPING_KEY], label: say("play.typeMove") }] : [],
      { keys: ["home", "end"], label: say("study.firstLast") },
      { keys: ["pageup", "pagedown"], label: say("study.tenth") },
      { keys: ["tab"], label: say("play.actions") },
      ...hintsOf(this.#actions(now)),
      BACK_HINT,
      QUIT_HINT,
    ]));
  }
}
