# shellcheck shell=bash
# Finds or installs the tools that build for a browser. The other scripts source this, in the repository's root.

# shellcheck source=scripts/targets.sh
source scripts/targets.sh

WASM_TARGET=wasm32-unknown-unknown

need_wasm_target() {
    need_rust_target "$WASM_TARGET"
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
    CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS=$HIDE_HOME \
        cargo "$command" --package walris --lib --no-default-features --locked \
        --target "$WASM_TARGET" --target-dir "${CARGO_TARGET_DIR:-target}/browser" "$@"
}
