/** What is said while a player looks for the right move. */
import { plural } from "./plural.ts";

export const exercise = {
  showMe: "show me",
  shown: "{$move} was played for you. Go on from here.",
  checking: "Checking",
  checkingMove: "Checking {$move}",
  tryAgain: "{$fault} Try again.",
  not: "Not {$move}.",
  noSlips: "No wrong tries.",
  slips: `With ${plural("count", "{$count} move", "{$count} moves")} wrong or shown.`,

  findBetter: "Find a better move than {$move}.",
  findBetterFor: "Find a better move for {$side} than {$move}.",
  wasInaccuracy: "In the game, {$move} was an inaccuracy.",
  wasMistake: "In the game, {$move} was a mistake.",
  wasBlunder: "In the game, {$move} was a blunder.",
  isInaccuracy: "{$move} is an inaccuracy.",
  isMistake: "{$move} is a mistake.",
  isBlunder: "{$move} is a blunder.",
  cannotJudge: "{$move} is not a move that the computer can judge.",
  isClose: "{$move} is close, but there is a better move.",
  runsInto: "{$move} allows {$replies}.",
  found: "Yes, {$move}",
  bestIs: "The best move is {$move}",
  asGoodAs: "It is as good as {$move}.",
} as const;
