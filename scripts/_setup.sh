# Shared by the scripts beside it, which set $root first.

# install_project [EXTRA...]: fill .venv, using the first Python that is new enough.
install_project() {
    for python in python3 python3.14 python3.13 python3.12 python3.11; do
        if "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
            "$python" "$root/scripts/_venv.py" "$@"
            return
        fi
    done
    echo "Mandli needs Python 3.11 or newer. Get it from https://www.python.org/downloads/" >&2
    echo "and start Mandli again." >&2
    exit 1
}

# install_system_packages COMMAND:PACKAGE...: install the Debian packages of missing commands
# where that needs no password, and otherwise name them. A path can stand for a command.
install_system_packages() {
    missing=""
    for pair in "$@"; do
        case $pair in
            /*) [ -e "${pair%%:*}" ] ;;
            *) command -v "${pair%%:*}" >/dev/null ;;
        esac || missing="$missing ${pair#*:}"
    done
    [ -n "$missing" ] || return 0
    if [ "$(id -u)" = 0 ]; then elevate=""; else elevate="sudo -n"; fi
    if command -v apt-get >/dev/null && $elevate true 2>/dev/null; then
        echo "Installing$missing ..." >&2
        $elevate apt-get update -qq &&
            $elevate env DEBIAN_FRONTEND=noninteractive \
                apt-get install -qq --no-install-recommends $missing >/dev/null &&
            return 0
    fi
    echo "Missing system packages:$missing. What needs them is skipped, and listed below." >&2
}

install_node_packages() {
    command -v npm >/dev/null || return 0
    stamp="$root/node_modules/.installed"
    cmp -s "$root/package-lock.json" "$stamp" && return 0
    (cd "$root" && npm ci --silent --no-audit --no-fund) && cp "$root/package-lock.json" "$stamp"
}

install_test_tools() {
    install_project dev fast
    install_system_packages chromium:chromium chromium-headless-shell:chromium-headless-shell \
        firefox-esr:firefox-esr WebKitWebDriver:webkit2gtk-driver Xvfb:xvfb \
        redis-server:redis-server \
        pg_createcluster:postgresql npm:npm turnserver:coturn ip:iproute2 unshare:util-linux \
        caddy:caddy /usr/sbin/pgbouncer:pgbouncer \
        docker-compose:docker-compose \
        /usr/share/doc/libfaketime:libfaketime \
        /usr/share/fonts/truetype/noto/NotoSansDevanagari-Bold.ttf:fonts-noto-core \
        /usr/share/fonts/truetype/noto/NotoColorEmoji.ttf:fonts-noto-color-emoji
    install_node_packages
}
