# shellcheck shell=bash
# What both Linux packages hold. `archive` and `deb` source this, in the repository's root.

# shellcheck source=scripts/site.sh
source scripts/site.sh

# Builds the programs and the site, and lays them out in FOLDER as they would be under /usr.
gather_contents() {
    local root=$1 built=${CARGO_TARGET_DIR:-target}/dist
    local doc=$root/share/doc/walris
    need_packages "${GAME_PACKAGES[@]}" jq
    CARGO_BUILD_RUSTFLAGS=$HIDE_HOME cargo build --profile dist --locked --package walris --package walris_relay
    build_site web dist/web

    install -D -t "$root/bin" "$built/walris" "$built/walris-relay"
    # A host looks here for the site that it serves to browsers.
    mkdir -p "$root/share/walris"
    cp -r dist/web "$root/share/walris/"
    install -D -m 644 -t "$root/share/applications" assets/walris.desktop
    install -D -m 644 -t "$root/share/metainfo" assets/game.walris.Walris.metainfo.xml
    install -D -m 644 assets/icon.svg "$root/share/icons/hicolor/scalable/apps/walris.svg"
    install -D -m 644 assets/icon.png "$root/share/icons/hicolor/128x128/apps/walris.png"
    install -D -m 644 -t "$doc" README.md
    cp -r docs "$doc/"
    gather_licences "$doc" host-tuple
    # Everybody must be able to read them, whatever the builder's umask was.
    chmod -R u=rwX,go=rX "$root"
}

# The version of the program that gather_contents put in FOLDER.
version_in() {
    "$1/bin/walris" --version | cut -d ' ' -f 2
}
