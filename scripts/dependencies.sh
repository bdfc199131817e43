# shellcheck shell=bash
# What ./run needs, by purpose, and how to get it.

debian_packages() {
    case $1 in
    window)
        echo g++ cmake ninja-build ccache libboost1.81-dev libgl-dev qt6-base-dev qt6-charts-dev qt6-svg-dev \
            libqt6opengl6-dev qt6-qpa-plugins fonts-dejavu-core tzdata pkgconf libgumbo-dev libzip-dev \
            libxlsxwriter-dev libqrcodegencpp-dev qtkeychain-qt6-dev libsecret-1-0 \
            libsqlite3-dev qt6-tools-dev qt6-tools-dev-tools qt6-l10n-tools qt6-translations-l10n
        ;;
    build) echo "$(debian_packages window)" libpq-dev libhiredis-dev libmaxminddb-dev libjemalloc-dev libqt6sql6-psql ;;
    test) echo zbar-tools poppler-utils openssl dbus-daemon dbus-session-bus-common gnome-keyring chromium curl locales libreoffice-impress fonts-liberation ;;
    servers) echo python3 postgresql redis-server nginx caddy pebble iproute2 systemd openssl ca-certificates ;;
    lint) echo git python3 python3-venv clang-format clang-tidy mypy shellcheck ;;
    bench) echo python3 wrk curl nginx xvfb ;;
    fuzz) echo clang libclang-rt-dev ;;
    package) echo dpkg-dev file ;;
    screenshots) echo fonts-inter ;;
    compilers) echo git python3 g++-mingw-w64-x86-64-posix clang-16 libc++-16-dev libc++abi-16-dev ;;
    installers) echo nsis desktop-file-utils appstream ;;
    fresh-debian) echo git debootstrap ;;
    esac
}

describe_needs() {
    case $1 in
    window | build)
        echo "  a C++20 compiler, CMake 3.25 and Ninja"
        echo "  Qt 6.4 or later, built with ICU: Widgets, Network, Sql, Svg, Charts, Test and the Linguist tools; and QtKeychain"
        echo "  the headers of Boost 1.81 or later"
        echo "  SQLite, gumbo, libzip, libxlsxwriter and qrcodegen for C++, and pkg-config to find them"
        echo "  for linkdesk-server and the tests, also libpq, hiredis, libmaxminddb and Qt's PostgreSQL driver"
        ;;
    test) echo "  zbarimg, poppler's pdftotext and pdftoppm, openssl, curl, chromium, LibreOffice Impress, dbus-run-session, gnome-keyring-daemon and localedef with its sources, or the tests that use them are skipped" ;;
    servers)
        echo "  Linux, Python 3.11, PostgreSQL 15, Redis 7 and nginx, or the tests of a cluster are skipped"
        echo "  root, and Debian's caddy, pebble, iproute2 and systemd, or the tests of linkdesk-setup are skipped"
        ;;
    lint) echo "  git, Python 3.11 with venv, mypy, shellcheck, and clang-format and clang-tidy 14" ;;
    bench) echo "  Linux, Python 3, wrk, curl, nginx and Xvfb" ;;
    fuzz) echo "  Clang with libFuzzer" ;;
    *) echo "  what Debian calls $(debian_packages "$1")" ;;
    esac
}

is_debian_12() {
    # shellcheck disable=SC1091
    [[ -r /etc/os-release ]] && (source /etc/os-release && [[ ${ID:-} == debian && ${VERSION_ID:-} == 12 ]])
}

# install_missing PURPOSE...
install_missing() {
    local purpose package missing=()
    if ! is_debian_12; then
        echo "This script installs packages only on Debian 12. On this system, see to it that you have:"
        for purpose; do describe_needs "$purpose"; done
        command -v cmake >/dev/null && command -v ninja >/dev/null && return
        echo "CMake or Ninja is missing." >&2
        exit 1
    fi

    for purpose; do
        for package in $(debian_packages "$purpose"); do
            [[ $(dpkg-query -W -f='${db:Status-Status}' "$package" 2>/dev/null) == installed ]] || missing+=("$package")
        done
    done
    ((${#missing[@]} > 0)) || return 0

    echo "Installing with apt: ${missing[*]}"
    local as_root=(env DEBIAN_FRONTEND=noninteractive)
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "That takes root, and there is no sudo. As root, run: apt-get install ${missing[*]}" >&2
            exit 1
        fi
        as_root=(sudo "${as_root[@]}")
    fi
    "${as_root[@]}" apt-get update -qq

    # Caddy's package would start a web server on port 80, now and at each boot. The tests start their own.
    local status=0 adds_caddy=false
    [[ " ${missing[*]} " != *" caddy "* ]] || adds_caddy=true
    if $adds_caddy && [[ -d /run/systemd/system ]]; then "${as_root[@]}" systemctl --quiet mask --runtime caddy.service; fi
    "${as_root[@]}" apt-get install -y -qq --no-install-recommends "${missing[@]}" || status=$?
    if $adds_caddy && command -v systemctl >/dev/null; then
        "${as_root[@]}" systemctl --quiet unmask --runtime caddy.service || true
        "${as_root[@]}" systemctl --quiet disable caddy.service || true
    fi
    return "$status"
}
