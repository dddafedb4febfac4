# shellcheck shell=bash
# Installs what is missing of a list of Debian packages, and says so. The other scripts source this.

# What the game loads at run time. Any desktop has these; a bare server does not.
# shellcheck disable=SC2034
GAME_PACKAGES=(gcc libc6-dev libasound2 libudev1 libvulkan1 libx11-xcb1 libxcursor1 libxi6 libxkbcommon-x11-0)

is_installed() {
    # Debian 13 renamed some libraries by adding t64.
    local states
    states=$(dpkg-query --show --showformat='${db:Status-Status} ' "$1" "$1t64" 2>/dev/null) || true
    [[ " $states" == *" installed "* ]]
}

as_root() {
    if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

update_package_lists() {
    as_root apt-get update -qq
}

need_packages() {
    # Other systems name their packages differently. docs/installing.md lists what is needed.
    command -v apt-get >/dev/null || return 0
    local package missing=()
    for package in "$@"; do
        is_installed "$package" || missing+=("$package")
    done
    ((${#missing[@]})) || return 0

    echo "Installing missing packages: ${missing[*]}" >&2
    update_package_lists
    as_root env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

# Puts nginx on the path. It is only unpacked, because installing it would start a public web server.
need_nginx() {
    local folder=${XDG_CACHE_HOME:-$HOME/.cache}/walris/nginx
    export PATH=$PATH:/usr/sbin:$folder/usr/sbin
    if command -v nginx >/dev/null || ! command -v apt-get >/dev/null; then
        return 0
    fi
    echo "Unpacking nginx into $folder" >&2
    mkdir -p "$folder"
    (
        cd "$folder" || exit
        apt-get download -qq nginx || { update_package_lists && apt-get download -qq nginx; }
        dpkg-deb --extract nginx_*.deb .
        rm nginx_*.deb
    )
}
