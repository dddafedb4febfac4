# shellcheck shell=bash
# Finds or installs the tools that build for a browser. The other scripts source this, in the repository's root.

WASM_TARGET=wasm32-unknown-unknown
WEB_TOOLS=${XDG_CACHE_HOME:-$HOME/.cache}/walris/web-tools

# Leaves a Rust that has the target first on the path.
need_wasm_target() {
    [[ -d $(rustc --print target-libdir --target "$WASM_TARGET") ]] && return 0
    if [[ ! -d $WEB_TOOLS/lib/rustlib/$WASM_TARGET ]]; then
        rustup target add "$WASM_TARGET" 2>/dev/null && return 0
        if ! command -v micromamba >/dev/null; then
            echo "This needs Rust's $WASM_TARGET target, from rustup or else from micromamba." >&2
            return 1
        fi
        echo "Installing Rust for $WASM_TARGET from conda-forge into $WEB_TOOLS" >&2
        micromamba create -y -q -p "$WEB_TOOLS" -c conda-forge rust=1.96.0 "rust-std-$WASM_TARGET=1.96.0" >&2
    fi
    # Conda's Rust would link build scripts against conda's own C library.
    local host
    host=$(rustc --print host-tuple | tr 'a-z-' 'A-Z_')
    export "CARGO_TARGET_${host}_LINKER=$(command -v gcc)"
    export PATH=$WEB_TOOLS/bin:$PATH
}

# Runs a Cargo command on the tool in web/bindgen.
bindgen_cargo() {
    local command=$1
    shift
    cargo "$command" --manifest-path web/bindgen/Cargo.toml --locked \
        --target-dir "${CARGO_TARGET_DIR:-target}/browser/bindgen" "$@"
}

# Runs a Cargo command on the program, for the browser. Its own folder keeps it from waiting for a desktop build.
wasm_cargo() {
    local command=$1
    shift
    # Panic messages name source files, and a site should not say whose home they were in.
    CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS="--remap-path-prefix=${CARGO_HOME:-$HOME/.cargo}/registry/src=" \
        cargo "$command" --package walris --lib --no-default-features --locked \
        --target "$WASM_TARGET" --target-dir "${CARGO_TARGET_DIR:-target}/browser" "$@"
}
