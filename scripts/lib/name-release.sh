# shellcheck shell=bash
# trunk's hook after a build. Puts a checksum in the names of each program's two files and of the
# folder of words, lists them in the page as the `Release` of `www/program.d.ts`, and adds the typeface.
set -euo pipefail

profile=dev
[ "$TRUNK_PROFILE" != release ] || profile=release
# Nothing is compiled again. This only asks where our build script wrote the words.
generated=$(cargo build --quiet --lib --target wasm32-unknown-unknown --profile "$profile" --message-format json |
  sed -n 's|.*"out_dir":"\([^"]*/pocket-arcade-[0-9a-f]*/out\)".*|\1|p')
languages=$(cd text && printf '"%s",' *)
areas=$(cd text/en && printf '"%s",' *.toml | sed 's/\.toml//g')
TYPEFACE="data:font/woff2;base64,$(base64 <www/type/figtree.woff2 | tr -d '\n')"
cd "$TRUNK_STAGING_DIR"

checksum() { cksum | awk '{ printf "%s%s", $1, $2 }'; }

# Each of a program's few hundred imports has a name that ends in 16 random digits, which gzip cannot pack.
# A count does as well, and is about 11 KB less to fetch. In wasm, a name follows its length in one byte, and
# the imports are the second section, which follows its own length in LEB128.
shorten_import_names() {
  perl -0777 -pi -e '
    sub short { "_" . ($count{$_[0]} //= ++$names) }
    sub section_size { /\G.([\x80-\xff]*.)/sg; my $size; $size = $size << 7 | $_ & 127 for reverse unpack "C*", $1; $size }
    my $name = qr/__wbg_\w+?_[0-9a-f]{16}/;
    s/$name/short($&)/ge, next if $ARGV =~ /\.js$/;
    pos = 8;
    my $types = section_size();
    my $start = pos() += $types;
    my $size = section_size();
    my $imports = substr($_, pos, $size) =~ s/.($name)/pack "C\/a", short($1)/sger;
    my $length = length $imports;
    substr($_, $start, pos() + $size - $start) = pack("C4", 2, $length & 127 | 128, $length >> 7 & 127 | 128, $length >> 14) . $imports;
  ' "$@"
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

folder=words-$(cat "$generated"/words/* | checksum)
cp -R "$generated/words" "$folder"
words="\"folder\":\"./$folder\",\"languages\":[${languages%,}],\"areas\":[${areas%,}],\"english\":$(cat "$folder/en-page.json")"

id=$({ cat index.html && echo "$programs $folder $TYPEFACE"; } | checksum)
RELEASE="{\"id\":\"$id\",\"hub\":\"pocket-arcade\",\"programs\":{$programs},\"words\":{$words}}" TYPEFACE=$TYPEFACE \
  perl -pi -e 's/"\@RELEASE\@"/$ENV{RELEASE}/; s/\@TYPEFACE\@/$ENV{TYPEFACE}/' index.html
grep -q "\"id\":\"$id\"" index.html || {
  echo 'error: index.html has no "@RELEASE@" to list the programs in.' >&2
  exit 1
}
