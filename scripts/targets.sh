# shellcheck shell=bash
# What a build for another machine needs. The other scripts source this.

# Panic messages name source files, and a published program should not say whose home they were in.
# shellcheck disable=SC2034
HIDE_HOME="--remap-path-prefix=${CARGO_HOME:-$HOME/.cargo}/registry/src="

# Finds or installs the standard library for a target, and leaves a Rust that has it first on the path.
need_rust_target() {
    local target=$1 host
    local folder=${XDG_CACHE_HOME:-$HOME/.cache}/walris/rust-$target
    [[ -d $(rustc --print target-libdir --target "$target") ]] && return 0
    if [[ ! -d $folder/lib/rustlib/$target ]]; then
        rustup target add "$target" 2>/dev/null && return 0
        if ! command -v micromamba >/dev/null; then
            echo "This needs Rust's $target target, from rustup or else from micromamba." >&2
            return 1
        fi
        echo "Installing Rust for $target from conda-forge into $folder" >&2
        micromamba create -y -q -p "$folder" -c conda-forge rust=1.96.0 "rust-std-$target=1.96.0" >&2
    fi
    # Conda's Rust would link build scripts against conda's own C library.
    host=$(rustc --print host-tuple | tr 'a-z-' 'A-Z_')
    export "CARGO_TARGET_${host}_LINKER=$(command -v gcc)"
    export PATH=$folder/bin:$PATH
}
