# shellcheck shell=bash
# Builds the static site. The other scripts source this, in the repository's root.

# shellcheck source=scripts/packages.sh
source scripts/packages.sh
# shellcheck source=scripts/wasm.sh
source scripts/wasm.sh
# shellcheck source=scripts/licences.sh
source scripts/licences.sh

# build_site PROFILE FOLDER. The subshell keeps the browser's Rust off the caller's path.
build_site() (
    local profile=$1 site=$2 app files languages size file font
    need_packages gcc libc6-dev jq librsvg2-bin
    need_wasm_target
    wasm_cargo rustc --profile "$profile" --crate-type cdylib

    rm -rf "$site"
    mkdir -p "$site/app"
    bindgen_cargo run --quiet -- "${CARGO_TARGET_DIR:-target}/browser/$WASM_TARGET/$profile/walris.wasm" "$site/app"
    # The page's scripts are type-checked against this.
    mv "$site/app/walris.d.ts" web/app/
    rm "$site"/app/*.d.ts
    cp web/app/*.js assets/icon.svg "$site/app/"
    for size in 192 512; do
        rsvg-convert --width "$size" assets/icon.svg --output "$site/app/icon-$size.png"
    done

    need_node_packages
    mkdir "$site/app/languages"
    cp assets/text/*.ftl "$site/app/languages/"
    rm "$site/app/languages/en.ftl"
    node web/fonts.js "$site/app/languages"
    languages=$(cd "$site/app/languages" && echo *)

    # A release's files have names of their own, so no cache can mix two releases.
    app=app-$(cat web/index.html web/service-worker.js web/manifest.webmanifest \
        <(find "$site/app" -type f | sort | xargs cat) | sha256sum | cut -c 1-12)
    mv "$site/app" "$site/$app"
    files=$(cd "$site" && find "$app" -maxdepth 1 -type f | sort | xargs echo manifest.webmanifest)
    for file in index.html manifest.webmanifest service-worker.js; do
        sed -e "s|{{APP}}|$app|; s|{{FILES}}|$files|; s|{{WASM_BYTES}}|$(wc -c <"$site/$app/walris_bg.wasm")|" \
            -e "s|{{LANGUAGE_FILES}}|$languages|" \
            -e '/{{LOGO}}/{r assets/art/logos.svg' -e 'd}' "web/$file" >"$site/$file"
    done
    gather_licences "$site/licences" "$WASM_TARGET" --no-default-features
    for font in web/node_modules/@fontsource/*; do
        install -D -m 644 -t "$site/licences/third-party/${font##*/}" "$font/LICENSE"
        echo "${font##*/}, cut down for this site: OFL-1.1" >>"$site/licences/THIRD-PARTY.txt"
    done
)

# Node.js, and the packages of web/package.json.
need_node_packages() {
    command -v npm >/dev/null || need_packages nodejs npm
    [[ web/node_modules/.package-lock.json -nt web/package-lock.json ]] || npm ci --prefix web --silent
}

need_browser_tools() {
    [[ -n ${CHROMIUM:-} ]] || need_packages chromium
    need_node_packages
}
