import { eastAsianWidth } from "get-east-asian-width";

export function unicodeWidth(text: string): number {
  const spacing = [...text.replace(/[\p{Mn}\p{Me}\p{Cf}]/gu, "")];
  return spacing.reduce((sum, character) => sum + eastAsianWidth(character.codePointAt(0)!), 0);
}
