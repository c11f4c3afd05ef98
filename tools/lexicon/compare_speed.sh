#!/bin/sh
# Times a poem and the load of the lexicon, for RiTa and then for us. RiTa is GPL and only a
# yardstick, so it is installed in a temporary folder. Needs Node.js.
set -eu
cd "$(dirname "$0")/../.."
peer=$(mktemp -d)
trap 'rm -rf "$peer"' EXIT

(cd "$peer" && npm install --silent --prefix . rita@3.2.16 && node --input-type=module) <<'END'
let start = performance.now();
const { RiTa } = await import("rita");
const poem = () =>
  ["nns", "nn", "vbg", "vb", "jj", "jj", "jj"].map((pos) => RiTa.randomWord({ pos })).join(" ");
poem();
console.log(`RiTa, load and first poem: ${(performance.now() - start).toFixed(1)} ms`);

const times = Array.from({ length: 201 }, () => {
  start = performance.now();
  poem();
  return performance.now() - start;
});
console.log(`RiTa, median poem: ${times.sort((a, b) => a - b)[100].toFixed(2)} ms`);
END

cargo bench --quiet --no-default-features --profile dev --bench poem
