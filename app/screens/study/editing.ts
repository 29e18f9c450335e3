/** What can be done to a study's tree and notes, and the screens that ask about it. */
import { extname, resolve } from "node:path";
import { reasonOf } from "../../../ai/protocols/system-errors.ts";
import { COMMENTED_FORMATS } from "../../../games/formats/game-file.ts";
import { contestOf } from "../../../games/record.ts";
import type { TreeNode } from "../../../games/tree.ts";
import { commentOf, markOf, MOVE_MARKS, trimmed, withMark } from "../../../games/tree/note.ts";
import { InputError } from "../../../words/errors.ts";
import { listOf, message, type Words } from "../../../words/message.ts";
import { say, worded } from "../../../words/say.ts";
import { printable, printableJson } from "../../../words/text.ts";
import { typedPath } from "../../files/typed-path.ts";
import { writeNew } from "../../files/whole-file.ts";
import { type ScreenAction, screenAction } from "../../play/action.ts";
import type { Study } from "../../play/study/study.ts";
import type { StudyKeeper } from "../../play/study/study-keeper.ts";
import type { App } from "../app.ts";
import { choiceScreen } from "../widgets/choice.ts";
import { PromptScreen } from "../widgets/prompt.ts";
import { LeftOutParts } from "../../../games/formats/left-out.ts";

/** No mark, and then in the order of `MOVE_MARKS`. */
const MARK_NAMES = [
  "study.noMark",
  "study.goodMark",
  "study.poorMark",
  "study.brilliantMark",
  "study.blunderMark",
  "study.interestingMark",
  "study.doubtfulMark",
] as const;

export class Editing {
  constructor(
    readonly app: App,
    readonly study: Study,
    readonly keeper: StudyKeeper,
    readonly tell: (news: Words) => void,
  ) {}

  actions(): ScreenAction[] {
    const { study, study: { variation, noted } } = this;
    if (study.line || study.showsBothBoards) return [];
    const when = (isOffered: unknown, label: Words, run: () => void): ScreenAction[] =>
      isOffered ? [{ label, run }] : [];
    return [
      ...study.hasOtherLine
        ? [screenAction("variation", message("study.otherLine"), () => study.chooseOtherLine())]
        : [],
      screenAction("comment", message("study.comment"), () => this.#askComment()),
      ...when(noted.parent, message("study.mark"), () => this.#askMark()),
      ...when(study.canPromote, message("study.promote"), () => study.promote()),
      ...when(variation, message("study.deleteLine"), () => this.#askDelete(variation!)),
      ...when(study.canDelete(noted), message("study.deleteFrom"), () => this.#askDelete(noted)),
      { label: message("study.name"), run: () => this.#askName() },
      { label: message("study.export"), run: () => this.#askFile() },
    ];
  }

  #askComment(): void {
    const { app, study, study: { noted: { move, parent, note } } } = this;
    app.open(
      new PromptScreen(app, {
        title: parent ? say("study.commentOn", { move }) : say("study.commentOnStart"),
        help: [say("study.commentHelp")],
        text: note?.comment,
        accept: (text) => study.annotate(trimmed({ ...note, comment: commentOf(text) })),
      }),
    );
  }

  #askMark(): void {
    const { study, study: { noted: { move, note } } } = this;
    const marks = ["", ...MOVE_MARKS];
    this.#offer(
      say("study.markOn", { move }),
      marks.map((mark, at) => ({
        label: say(MARK_NAMES[at]),
        value: mark,
        run: () => study.annotate(withMark(note, mark)),
      })),
      marks.indexOf(markOf(note)),
    );
  }

  #askDelete(node: TreeNode): void {
    this.#offer(say("study.deleteTitle", { number: node.counted, move: node.move }), [
      { label: say("study.deleteYes"), run: () => this.study.delete(node) },
      { label: say("study.deleteNo"), run: () => {} },
    ]);
  }

  #offer(title: string, choices: Parameters<typeof choiceScreen>[2], selected?: number): void {
    this.app.open(choiceScreen(this.app, title, choices, selected));
  }

  #askName(): void {
    const { app, keeper, study } = this;
    app.open(
      new PromptScreen(app, {
        title: say("study.nameTitle"),
        help: [say("study.nameHelp")],
        text: keeper.title,
        accept(text): void {
          keeper.title = printable(text.replace(/\s+/g, " ")) || undefined;
          keeper.save(study.record);
        },
      }),
    );
  }

  #askFile(): void {
    const { app, keeper: { origin: { event, date } }, study: { entry, record } } = this;
    const writers = entry.formats?.writers ?? {};
    const endings = [...COMMENTED_FORMATS.filter((format) => format in writers), "json"];
    const help = message("study.exportHelp", {
      endings: listOf(endings.map((e) => `.${e}`), "or"),
    });
    const accept = async (typed: string): Promise<void> => {
      const path = typedPath(typed);
      const format = extname(path).slice(1).toLowerCase();
      if (!endings.includes(format)) throw new InputError(help);
      const write = await writers[format]?.();
      const leftOut = new LeftOutParts();
      const text = write?.({ contest: contestOf(entry.game, record), event, date }, leftOut.add) ??
        printableJson({ ...record, bots: undefined, event, date });
      const file = printable(resolve(path));
      try {
        writeNew(path, `${text}\n`);
      } catch (error) {
        throw new InputError(
          error instanceof Deno.errors.AlreadyExists
            ? message("study.fileExists", { file })
            : message("study.notWritten", { file, reason: reasonOf(error) }),
        );
      }
      const { parts } = leftOut;
      this.tell(
        parts.length > 0
          ? message("study.writtenWithout", { parts: listOf(parts), file })
          : message("study.written", { file }),
      );
    };
    const title = say("study.exportTitle");
    app.open(new PromptScreen(app, { title, help: [worded(help)], accept }));
  }
}
