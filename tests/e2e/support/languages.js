// Lets a test that names things in English play in another language.
import { readFileSync, readdirSync } from "node:fs";

import { DIST } from "./server.js";

const FOLDER = `${DIST}/${readdirSync(DIST).find((name) => name.startsWith("words-"))}`;
const FILES = readdirSync(FOLDER);
export const LANGUAGES = [...new Set(FILES.map((file) => file.split("-")[0]))];

/** Every string of a language. The lists of two languages are in the same order. */
export const stringsOf = (language) => FILES.filter((file) => file.startsWith(`${language}-`)).flatMap((file) => Object.values(JSON.parse(readFileSync(`${FOLDER}/${file}`))));

export const LONGEST = LANGUAGES.toSorted((a, b) => stringsOf(b).join("").length - stringsOf(a).join("").length)[0];

const patternFor = (template, placeholder) => template.split(/\{\w+\}/).map((part) => part.replace(/[.*+?^$()|[\]\\]/g, "\\$&").replace(/\s/g, "\\s")).join(placeholder);

/** Turns a pattern for some English into one for whichever of the language's strings stand for that. */
export function translator(language) {
  const [english, own] = [stringsOf("en"), stringsOf(language)];
  return (pattern) => {
    const literal = pattern.source.replace(/^\^|\\b.*$/g, "");
    const found = english.flatMap((words, place) => {
      if (pattern.test(words)) return [patternFor(own[place], ".*")];
      const [, number] = literal.match(`^${patternFor(words, "(\\d+)")}$`) ?? [];
      return number ? [patternFor(own[place], number)] : [];
    });
    return new RegExp(found.length ? `${pattern.source.startsWith("^") ? "^" : ""}(${found.join("|")})(?![\\p{L}])` : pattern, "u");
  };
}
