# shellcheck shell=bash
# trunk's hook after a build. Puts a checksum in the name of each program's two files, and lists
# them in the page as the `Release` of `www/program.d.ts`.
set -euo pipefail
cd "$TRUNK_STAGING_DIR"

checksum() { cksum | awk '{ printf "%s%s", $1, $2 }'; }

# Each of a program's few hundred imports ends in 16 random digits, which gzip cannot pack. A count
# of the same length does as well, and is about 6 KB less to fetch.
shorten_import_names() {
  perl -0777 -pi -e 's/(__wbg_\w+?_)([0-9a-f]{16})/$1 . sprintf "%016x", $count{$2} \/\/= ++$same_name{$1}/ge' "$@"
}

programs=
for built in *_bg.wasm; do
  name=${built%_bg.wasm}
  shorten_import_names "$name.js" "$built"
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
