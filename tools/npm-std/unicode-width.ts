export { default as unicodeWidth } from "string-width";
