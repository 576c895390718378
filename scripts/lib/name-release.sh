# shellcheck shell=bash
# trunk's hook after a build. Puts a checksum in the name of each program's two files, and lists
# them in the page as the `Release` of `www/program.d.ts`.
set -euo pipefail
cd "$TRUNK_STAGING_DIR"

checksum() { cksum | awk '{ printf "%s%s", $1, $2 }'; }

programs=
for built in *_bg.wasm; do
  name=${built%_bg.wasm}
  stem=$name-$(cat "$name.js" "$built" | checksum)
  bytes=$(($(cat "$name.js" "$built" | wc -c)))
  mv "$name.js" "$stem.js"
  mv "$built" "$stem.wasm"
  programs+="${programs:+,}\"$name\":{\"script\":\"./$stem.js\",\"wasm\":\"./$stem.wasm\",\"bytes\":$bytes}"
done

id=$({ cat index.html && echo "$programs"; } | checksum)
page=$(sed "s|\"@RELEASE@\"|{\"id\":\"$id\",\"programs\":{$programs}}|" index.html)
printf '%s\n' "$page" >index.html
grep -q "\"id\":\"$id\"" index.html || {
  echo 'error: index.html has no "@RELEASE@" to list the programs in.' >&2
  exit 1
}
