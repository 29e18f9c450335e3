import { inForm, type Translated } from "../translation.ts";

export const exercise: Translated<"exercise"> = {
  showMe: "показати",
  shown: "Хід {$move} зроблено за вас. Продовжуйте.",
  checking: "Перевірка",
  checkingMove: "Перевірка {$move}",
  tryAgain: "{$fault} Спробуйте ще.",
  not: "Не {$move}.",
  noSlips: "Без хибних спроб.",
  slips: "Помилок і підказок: {$count}.",

  findBetter: "Знайдіть хід, кращий за {$move}.",
  findBetterFor: `Знайдіть для ${inForm("side", "gen")} хід, кращий за {$move}.`,
  wasInaccuracy: "У партії хід {$move} був неточністю.",
  wasMistake: "У партії хід {$move} був помилкою.",
  wasBlunder: "У партії хід {$move} був грубою помилкою.",
  isInaccuracy: "{$move} — неточність.",
  isMistake: "{$move} — помилка.",
  isBlunder: "{$move} — груба помилка.",
  cannotJudge: "Комп'ютер не може оцінити хід {$move}.",
  isClose: "{$move} — непогано, але є кращий хід.",
  runsInto: "{$move} наражається на {$replies}.",
  found: "Так, {$move}",
  bestIs: "Найкращий хід — {$move}",
  asGoodAs: "Він не гірший за {$move}.",
};
