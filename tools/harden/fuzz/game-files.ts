/** Files of games, openings and positions. */
import { assert, assertEquals } from "@std/assert";
import { readOpenings } from "../../../app/cli/bench/opening-file.ts";
import { ENTRIES, findEntry } from "../../../app/entries.ts";
import { forEachGameIn, type NumberedGame } from "../../../app/files/game-files.ts";
import { openSource } from "../../../app/files/game-source.ts";
import { readPositions } from "../../../app/files/position-file.ts";
import type { MoveTree } from "../../../games/tree.ts";
import { boardRecord } from "../../../games/record.ts";
import { usualSetup } from "../../../games/setup.ts";
import { formatTranscript, withoutPasses } from "../../../games/formats/transcript.ts";
import { formatListedGame, listingOf } from "../../../render/reports/game-list.ts";
import { randomTree } from "../../../tests/support/games.ts";
import { mistyped, mutatedBytes, textTarget } from "./mutate.ts";
import { fixtures, sampleTrees } from "./samples.ts";
import { checkWhole, type Target } from "./trial.ts";
import { contestAround } from "../../../games/formats/filed-game.ts";
import { worded } from "../../../words/say.ts";
import { wthorFile } from "../../../tests/support/wthor.ts";

type Writer = (tree: MoveTree) => string;

const [reversi, gomoku] = ["reversi", "gomoku"].map((name) => findEntry(name).game);
const HEADING = { event: "Club night", date: "2021-05-03" };
/** A fumen is left out: without the seed and the mode, it is read back as another game. */
const FORMATS = await Promise.all(
  ENTRIES.filter(({ game }) => !game.solo).flatMap(({ game, formats }) =>
    Object.entries(formats?.writers ?? {}).map(async ([name, load]) => (
      { name, game, write: await load() }
    ))
  ),
);
const WRITERS = FORMATS.map(({ name, game, write }) => ({
  name: `${game.id} ${name}`,
  game,
  write: (tree: MoveTree): string =>
    write({ contest: contestAround(tree, ["Ann Lee", "Ben"]), ...HEADING }),
}));

const asJson: Writer = (tree) => JSON.stringify(boardRecord(tree, tree.game.seats.map(worded)));
const asLine: Writer = ({ game, moves }) => formatTranscript(game, moves);
const asScoreSheet: Writer = ({ moves }) =>
  "Black: Ann\nWhite: Ben\n" +
  withoutPasses(moves).map((move, at) => at % 2 ? ` ${move}\n` : `${at / 2 + 1}. ${move}`).join("");
const asPosition: Writer = ({ game, state }) => game.formatPosition(state);
const asDiagram: Writer = (tree) => {
  const [squares, side] = asPosition(tree).split(" ");
  const rows = squares.match(/.{8}/g)!.map((row, at) => `${at + 1} ${[...row].join(" ")}`);
  return ["  A B C D E F G H", ...rows, `${side} to move`].join("\n");
};
const asPsq: Writer = ({ moves }) =>
  [
    "Piskvorky 15x15, 11:11, 0",
    ...moves.map((move) => `${move.charCodeAt(0) - 96},${16 - Number(move.slice(1))},120`),
    "ann.zip\nben.zip\n-1\n1,Freestyle",
  ].join("\n");

/** Most formats leave out a last pass. */
function gist({ contest: { boards: [tree] } }: NumberedGame): string[] {
  return [tree.game.formatPosition(tree.stateAt(0)), asLine(tree)];
}

interface Reading {
  readonly games: readonly NumberedGame[];
  readonly warnings: readonly string[];
}

async function read(path: string, content: string | Uint8Array): Promise<Reading> {
  Deno.writeFileSync(
    path,
    typeof content === "string" ? new TextEncoder().encode(content) : content,
  );
  const [games, warnings]: [NumberedGame[], string[]] = [[], []];
  const source = await openSource(path, (warning) => warnings.push(worded(warning)));
  await forEachGameIn(source, undefined, (game) => games.push(game));
  return { games, warnings };
}

/** Whatever is read can be listed, and written in each format to be read again the same. */
function fileTarget(name: string, path: string, samples: readonly string[]): Target {
  return textTarget(name, samples, async (text, random) => {
    const { games, warnings } = await read(path, text);
    const listed = games.map((game) => formatListedGame(game.number, listingOf(game)));
    checkWhole([...warnings, ...listed].join("\n"), text);
    if (games.length === 0) return;
    const filed = random.pick(games);
    const writers = FORMATS.filter(({ game }) => game.id === filed.contest.game.id).map((
      { write },
    ) => write);
    const written = random.pick([() => asJson(filed.contest.boards[0]), ...writers])(filed);
    const again = await read(path, written).catch((error) => assert(false, `${written}\n${error}`));
    assertEquals(again?.games.map(gist), [gist(filed)]);
  });
}

/** One slip in one game of three. Unless there is a message, all three are read, and two whole. */
function slipTarget(
  name: string,
  path: string,
  trees: readonly MoveTree[],
  write: Writer,
): Target {
  const texts = trees.map(write);
  return {
    name: `a slip in ${name}`,
    async attempt(random, note) {
      const at = random.below(texts.length);
      const slipped = mistyped(texts[at], random);
      const text = `${texts.with(at, slipped).join("\n")}\n`;
      note(text);
      const { games, warnings } = await read(path, text);
      if (warnings.length > 0) return;
      const found = games.map(({ contest }) => asLine(contest.boards[0]));
      const isLost = (tree: MoveTree, index: number): boolean =>
        index !== at && !found.includes(asLine(tree));
      assert(!trees.some(isLost), "a sound game was dropped");
      assert(games.length >= texts.length || /^\s*[#%]/.test(slipped), "the game was dropped");
    },
  };
}

function wholeGames(game: MoveTree["game"]): MoveTree[] {
  return [1, 2, 3].map((seed) => randomTree(game, seed));
}

/** Each game alone, and all in one file. */
function filesOf(trees: readonly MoveTree[], write: Writer): string[] {
  return [...trees.map(write), trees.map(write).join("\n")];
}

export function markedUpTargets(folder: string): Target[] {
  const path = `${folder}/games`;
  const formats = [
    ...WRITERS,
    { name: "psq", game: gomoku, write: asPsq },
    { name: "json", game: reversi, write: asJson },
  ];
  const records = ENTRIES.flatMap(({ game }) =>
    game.variants.map(({ name }) => asJson(randomTree(game, 1, 8, { variant: name })))
  );
  const wthor = wthorFile(sampleTrees(reversi));
  const branching = "(;GM[2]SZ[8]C[a \\] b]AB[aa:bb]AW[cc]PL[B](;B[dc];W[])(;B[fe]))";
  return [
    ...formats.flatMap(({ name, game, write }) => [
      fileTarget(name, path, filesOf(sampleTrees(game), write)),
      slipTarget(name, path, wholeGames(game), write),
    ]),
    fileTarget("records", path, [...records, `[${records.slice(0, 3)}]`, ...fixtures(/\.jsonl$/)]),
    fileTarget("real files", path, [...fixtures(/\.(?:pgn|ggf|sgf)$/), branching]),
    {
      name: "wthor",
      attempt(random, note) {
        const bytes = mutatedBytes(wthor, random);
        note(bytes.join());
        return read(path, bytes);
      },
    },
  ];
}

export function typedFileTargets(folder: string): Target[] {
  const path = `${folder}/games`;
  const typed = [reversi, gomoku].flatMap((game) => {
    const [trees, setup] = [sampleTrees(game), usualSetup(game)];
    const writers = [asLine, asScoreSheet, asPosition, ...game === reversi ? [asDiagram] : []];
    const files = writers.flatMap((write) => filesOf(trees, write));
    const titled = files.map((file) => `${worded(game.title)}, round 2 {a remark}\n${file}`);
    return [
      fileTarget(`${game.id} transcripts`, path, [...files, ...titled]),
      slipTarget(`${game.id} lines`, path, wholeGames(game), asLine),
      slipTarget(`${game.id} score sheets`, path, wholeGames(game), asScoreSheet),
      textTarget(`${game.id} openings`, filesOf(trees.slice(1, 3), asLine), (text) => {
        Deno.writeTextFileSync(path, text);
        return readOpenings(game, setup, path);
      }),
      textTarget(`${game.id} positions`, filesOf(trees, asPosition), (text) => {
        // A rule of dashes and a word, with no stone, is a title if it comes first.
        const filled = text.replace(/^-+ +[a-z]{2,}$/im, (rule, at) => at === 0 ? "" : rule)
          .split(/\r\n?|\n/).filter((line) => /^[-xo]{8}/i.test(line));
        assert(
          readPositions(game, setup, text, "file").length >= filled.length,
          "a line was dropped",
        );
      }),
    ];
  });
  return [...typed, fileTarget("real files", path, fixtures(/^cases\/.*\.(?:txt|obf|scr)$/))];
}
