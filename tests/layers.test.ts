import { assert, assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { posix } from "node:path";
import { LAYERS, SOURCES } from "./support/sources.ts";

const GAMES = SOURCES.flatMap(({ path }) => /^games\/(\w+)\/rules\.ts$/.exec(path)?.[1] ?? []);
const GAME_FOLDER = new RegExp(`^(?:games|ai|render|app)/(${GAMES.join("|")})/`);

const IMPORTS = SOURCES.flatMap(({ path, text }) =>
  [...text.matchAll(/(?:from |import\()"(\.[^"]+)"/g)].map(([, target]) => ({
    from: path,
    to: posix.join(posix.dirname(path), target),
  }))
);

const layerOf = (path: string) => LAYERS.indexOf(path.split("/")[0]);
const using = (pattern: RegExp) =>
  SOURCES.filter(({ text }) => pattern.test(text)).map(({ path }) => path);

describe("the layers", () => {
  it("import one way only, and never from tools or tests", () => {
    assert(IMPORTS.length > 100);
    const wrong = IMPORTS.filter(({ from, to }) =>
      to !== "package.json" && (layerOf(to) < 0 || layerOf(to) > layerOf(from))
    );
    assertEquals(wrong, []);
  });

  it("have no circle of imports, but for the recursion of Reversi's search", () => {
    const links = IMPORTS.filter(({ from }) => !from.startsWith("ai/reversi/kernel/"));
    const cleared = new Set();
    const circleFrom = (path, trail) => {
      if (trail.includes(path)) return [...trail.slice(trail.indexOf(path)), path];
      if (cleared.has(path)) return undefined;
      for (const { to } of links.filter(({ from }) => from === path)) {
        const circle = circleFrom(to, [...trail, path]);
        if (circle) return circle;
      }
      cleared.add(path);
    };
    for (const { path } of SOURCES) assertEquals(circleFrom(path, []), undefined);
  });

  it("give no two shared types one name", () => {
    // A game's own folders and the library's public names are read in their own context.
    const names = SOURCES.filter(({ path }) => !GAME_FOLDER.test(path) && !/library/.test(path))
      .flatMap(({ text }) => [...text.matchAll(/^export (?:interface|type|class) (\w+)/gm)])
      .map(([, name]) => name);
    assertEquals(names.filter((name, at) => names.indexOf(name) < at), []);
  });

  it("leave it to the contest to land an attack", () => {
    assertEquals(using(/\blive[?!]?\.attack\(/), ["games/contest.ts"]);
  });

  it("keep the ways of playing apart from screens and drawing", () => {
    const wrong = IMPORTS.filter(({ from, to }) =>
      from.startsWith("app/play/") && /^(app\/screens|render\/draw)\//.test(to)
    );
    assertEquals(wrong, []);
  });

  it("name a game only in its own folders and in the catalogue", () => {
    // Gomoku is an m,n,k game: it builds on their rules, and lends them its engine.
    const gameOf = (path: string) => GAME_FOLDER.exec(path)?.[1].replace("gomoku", "mnk");
    const wrong = IMPORTS.filter(({ from, to }) =>
      GAME_FOLDER.test(to) && gameOf(to) !== gameOf(from) && from !== "app/catalogue.ts"
    );
    assertEquals(wrong, []);
  });

  it("load no game, weights, node: module, other screen or other command for the menu", () => {
    const loaded = new Set(["app/cli/run.ts", "ai/workers/workers.ts"]);
    for (const path of loaded) {
      const text = SOURCES.find((source) => source.path === path)?.text ?? "";
      for (const [, target] of text.matchAll(/^import (?!type )[^;]*?from "([^"]+)"/gm)) {
        loaded.add(target.startsWith(".") ? posix.join(posix.dirname(path), target) : target);
      }
    }
    const heavy =
      /\/(entries|child|navigator)\.ts$|\.(wasm|bin|gz)$|^node:|^app\/cli\/commands\/(?!menu)/;
    assert(loaded.has("app/screens/home/home.ts"));
    assertEquals([...loaded].filter((path) => heavy.test(path) || GAME_FOLDER.test(path)), []);
    // Each of these costs half a millisecond to parse.
    assertEquals(using(/^(?! *\/[*/]).*(?<!\\)\\p\{/im).filter((path) => loaded.has(path)), []);
  });

  it("leave out node:fs, which takes every command and worker 40 ms to load", () => {
    assertEquals(using(/"node:fs/), []);
  });

  it("keep the clock, input, output and unseeded chance out of the rules", () => {
    assertEquals(
      using(/\bDeno\.|Date\.now|new Date\(\)|performance\.|crypto\.|"node:/).filter((path) =>
        layerOf(path) <= 1
      ),
      [],
    );
    assertEquals(using(/Math\.random/), []);
  });

  it("use only arithmetic that is the same on every machine, in the rules and the bots", () => {
    const exact =
      /Math\.(abs|ceil|clz32|floor|fround|imul|max|min|round|sign|sqrt|trunc|[A-Z]\w*)\b/g;
    const wholePowers = /(?<![\w.])\d+ \*\* \d+(?![\w.])/g;
    // Kernels are compiled with arithmetic of their own. Statistics decide no move.
    const exempt = /\/kernel\/|^ai\/arena\/statistics\//;
    const inexact = SOURCES.filter(({ path }) => layerOf(path) <= 2 && !exempt.test(path))
      .filter(({ text }) =>
        /\bMath\.|\s\*\*=?\s/.test(text.replace(exact, "").replace(wholePowers, ""))
      );
    assertEquals(inexact.map(({ path }) => path), [], "use games/math/portable-math.ts");
  });

  it("touch the network in one module, which is loaded only to host or to join", () => {
    const globals = /\b(fetch|WebSocket\w*|WebTransport|EventSource)\(/;
    const denos = /\bDeno\.(connect|listen|serve|resolveDns|startTls|openKv|Quic|dlopen|create)/;
    const modules = /"node:(net|tls|dgram|dns|http|inspector)|(from |import\()["`]https?:/;
    const tcp = "app/link/wire/tcp.ts";
    assertEquals([globals, denos, modules].flatMap(using), [tcp]);
    assertEquals(using(/from "[^"]*\/(tcp|link-routes)\.ts"/), ["app/screens/navigator.ts"]);
    assertEquals(using(/^import (?!type ).*\/link-routes\.ts"/m), []);
    assertEquals(using(/\.loadNetwork(\?\.)?\(/), ["app/screens/link/link-routes.ts"]);
    assertEquals(using(/network\.listen\(/), ["app/link/rendezvous.ts"]);
    // All else that is outside the link knows of it only how an invitation is written.
    const isLink = (path: string) => /^app\/(screens\/)?link\//.test(path);
    assertEquals(
      IMPORTS.filter(({ from, to }) => !isLink(from) && isLink(to)).map(({ to }) =>
        posix.basename(to)
      ).sort(),
      ["invitation.ts", "link-routes.ts", "link-routes.ts", "network.ts", "tcp.ts"],
    );
  });

  it("keep the command line's flags out of the rules", () => {
    assertEquals(using(/["` ]--[a-z]{2}/).filter((path) => layerOf(path) === 1), []);
  });

  it("take over the terminal in one module, and find the data folder in one", () => {
    assertEquals(using(/setRaw/), ["render/terminal/terminal.ts"]);
    assertEquals(using(/XDG_DATA_HOME/), ["app/profile/store/data-path.ts"]);
  });
});
