// `node fonts.js FOLDER` makes the site's fonts for Chinese, Japanese and Korean. `scripts/site.sh` runs this.
//
// Each language has three, so that nobody downloads more than they need: one for its name in the list
// of languages, one for its messages, and the whole font for players' names.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import subsetFont from "subset-font";

const FONTS = {
  ja: "noto-sans-jp/files/noto-sans-jp-japanese-500-normal.woff2",
  ko: "noto-sans-kr/files/noto-sans-kr-korean-500-normal.woff2",
  "zh-CN": "noto-sans-sc/files/noto-sans-sc-chinese-simplified-500-normal.woff2",
};

/** From the first character of Hangul to the last full-width form. */
const EVERYTHING = Array.from({ length: 0xfff0 - 0x1100 }, (_, at) => String.fromCodePoint(0x1100 + at))
  .filter((character) => !/\p{Surrogate}/u.test(character))
  .join("");

for (const [code, path] of Object.entries(FONTS)) {
  const font = readFileSync(new URL(`node_modules/@fontsource/${path}`, import.meta.url));
  const messages = readFileSync(new URL(`../assets/text/${code}.ftl`, import.meta.url), "utf8");
  const name = /^language-name = (.*)$/m.exec(messages)?.[1] ?? "";
  for (const [part, characters] of Object.entries({ name, messages, whole: EVERYTHING })) {
    const subset = await subsetFont(font, characters, { targetFormat: "sfnt", noLayoutClosure: true });
    writeFileSync(join(process.argv[2], `${code}-${part}.ttf`), subset);
  }
}
