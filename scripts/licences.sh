# shellcheck shell=bash
# Gathers the licences of the program, and of the crates and fonts that are compiled into it. Needs jq.

# gather_licences FOLDER TARGET [CARGO'S FEATURE FLAGS]
gather_licences() {
    local folder=$1 target=$2 used crate version licence manifest
    shift 2
    install -D -m 644 -t "$folder" LICENSE-APACHE LICENSE-MIT
    used=$(cargo tree --locked --package walris --target "$target" --edges normal --prefix none --format '{p}' "$@" |
        cut -d ' ' -f 1,2 | sort -u)
    cargo metadata --locked --format-version 1 --filter-platform "$target" |
        jq -r '.packages[] | select(.source) | [.name, .version, .license, .manifest_path] | @tsv' |
        while IFS=$'\t' read -r crate version licence manifest; do
            grep -qxF "$crate v$version" <<<"$used" || continue
            printf '%s %s: %s\n' "$crate" "$version" "$licence"
            find "$(dirname "$manifest")" -maxdepth 2 -type f -regextype posix-extended \
                -iregex '.*/([^/]*(licen[cs]e|copying|notice)[^/]*|fonts/[^/]*\.txt)' \
                -exec install -D -m 644 -t "$folder/third-party/$crate-$version" {} +
        done >"$folder/THIRD-PARTY.txt"
    cat >>"$folder/THIRD-PARTY.txt" <<'END'

Noto Sans (copyright Google Inc., from notosans) and Fira Mono (copyright the Mozilla Foundation and
Telefonica S.A., from bevy_text) are under the SIL Open Font License 1.1. Its text is
LICENSE_OFL.txt, among the licences of notosans.
END
}
