// Which file has a character that the built-in font lacks. Each family of Noto comes in parts, so that a
// Japanese sheet fetches a few of its hundred files.

/** By family, and then by part, the code points in the form `U+0E01-0E5B,U+25CC`. */
const RANGES = import.meta.glob<Record<string, string>>(
  "../../../../node_modules/@fontsource-variable/noto-*/unicode.json",
  { eager: true, exhaustive: true, import: "default" },
);
const FILES = import.meta.glob<string>(
  [
    "../../../../node_modules/@fontsource-variable/noto-*/files/*-wght-normal.woff2",
    // Every family has these parts, and plain Noto Sans's are enough.
    "!**/noto-*-*/files/*-{latin,cyrillic,greek,vietnamese}*",
  ],
  { eager: true, exhaustive: true, import: "default", query: "?url" },
);

interface Part {
  address: string;
  ranges: number[][];
}

const FAMILIES = new Map<string, Part[]>();
for (const [path, parts] of Object.entries(RANGES)) {
  const folder = path.replace("/unicode.json", "");
  const family = folder.replace(/.*\//, "");
  const described = Object.entries(parts).map(([part, ranges]) => ({
    address: FILES[`${folder}/files/${family}-${part.replace(/[[\]]/g, "")}-wght-normal.woff2`],
    ranges: ranges
      .split(",")
      .map((range) => range.split("-").map((end) => parseInt(end.replace("U+", ""), 16))),
  }));
  FAMILIES.set(
    family,
    described.filter(({ address }) => address),
  );
}

/** The families in the order to try them. Chinese characters are drawn differently in each country. */
export function familiesFor(language: string, lacking: string): string[] {
  const isJapanese = language === "ja" || /[\p{Script=Hiragana}\p{Script=Katakana}]/u.test(lacking);
  const isKorean = /\p{Script=Hangul}/u.test(lacking);
  const first = isJapanese ? "jp" : isKorean ? "kr" : "sc";
  const eastAsian = [first, "sc", "tc", "jp", "kr"].map((country) => `noto-sans-${country}`);
  return [...new Set([...[...FAMILIES.keys()].filter((name) => !eastAsian.includes(name)), ...eastAsian])];
}

/** For each character, the first file that claims to have it and has not been `tried`. */
export function fontsFor(characters: string, families: string[], tried: Set<string>): string[] {
  const parts = families
    .flatMap((name) => FAMILIES.get(name) ?? [])
    .filter((part) => !tried.has(part.address));
  const firstWith = (character: string): Part | undefined => {
    const code = character.codePointAt(0) ?? 0;
    return parts.find(({ ranges }) => ranges.some(([first, last = first]) => first <= code && code <= last));
  };
  const needed = new Set([...characters].map(firstWith));
  return parts.filter((part) => needed.has(part)).map(({ address }) => address);
}
