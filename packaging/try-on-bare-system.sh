#!/usr/bin/env bash
# try-on-bare-system.sh BUILD: tries a shipped game, the portable archive and the .deb, as an
# ordinary user of a new Debian that has no Qt. It needs root, a display and Debian's packages.
set -euo pipefail
shopt -s inherit_errexit

build=$(realpath "$1")
root=$build/bare-system
home='/home/Zoë Müller'
# As docs/shipping.md lists them.
host_packages=(libgl1 libegl1 libopengl0 libgl1-mesa-dri libfontconfig1 libx11-xcb1 libxcb-glx0
    libxcb-randr0 libxcb-shm0 libxcb-sync1 libxcb-xfixes0 libasound2 libudev1)

fail() {
    echo "try-on-bare-system: $*" >&2
    exit 1
}

# Its /proc is mounted in a namespace of its own, so that nothing is ever left mounted here.
inside() {
    unshare --mount --pid --fork --kill-child --mount-proc="$root/proc" chroot "$@"
}

install_inside() {
    inside "$root" env DEBIAN_FRONTEND=noninteractive LANG=C.UTF-8 \
        apt-get install --quiet --yes --no-install-recommends "$@" >>"$root.log" 2>&1 ||
        fail "Cannot install $*. See $root.log."
}

as_user() {
    inside --userspec=1000:1000 "$root" env --ignore-environment --chdir="$home" HOME="$home" \
        PATH=/usr/bin:/bin LANG=C.UTF-8 DISPLAY="$DISPLAY" XAUTHORITY="$home/.Xauthority" \
        XDG_RUNTIME_DIR="$home" "$@"
}

# plays_and_wins GAME PROJECT: both are folders in the user's home.
plays_and_wins() {
    local program
    program=$(find "$root$home/$1" -maxdepth 1 -type f -executable ! -name '*.*' -printf '%f')
    as_user "./$1/$program" --headless --json --replay "$2/replays/loading-bay.replay.json" |
        grep -q '"outcome": *"won"' || fail "$1 does not win its replay."
    as_user "./$1/$program" --inputs '30 right' --screenshot "$1.png"
    # A blank picture compresses to a few kilobytes.
    (($(stat --format=%s "$root$home/$1.png") > 50000)) || fail "$1 drew nothing."
}

# edits_and_saves EDITOR PROJECT: deletes every entity of its first level, with real keys.
edits_and_saves() {
    local level=$root$home/$2/levels/loading-bay.level.json window try
    as_user timeout 120 "$1" "$2/levels/loading-bay.level.json" &
    window=$(timeout 60 xdotool search --sync --onlyvisible --name "$2")
    for ((try = 0; try < 30; ++try)); do
        grep -q '"prefab"' "$level" || break
        xdotool windowfocus "$window" mousemove --window "$window" 700 300 click 1 \
            key ctrl+a Delete ctrl+s sleep 1
    done
    xdotool key ctrl+q
    wait $! || fail "$1 did not end well."
    ! grep -q '"prefab"' "$level" || fail "$1 did not save the edit."
}

# makes_a_game PROGRAMS PROJECT
makes_a_game() {
    as_user "$1/gantry" new "$2" --template platformer
    as_user "$1/gantry" test "$2" --strict
    as_user "$1/gantry" ship "$2" -o "$2 shipped" --json | grep -q '"problems": *\[\]' ||
        fail "Shipping $2 has problems."
    plays_and_wins "$2 shipped" "$2"
    edits_and_saves "$1/gantry-editor" "$2"
}

echo "== A new Debian 12, in $root"
rm -rf --one-file-system "$root"
debootstrap --variant=minbase bookworm "$root" >"$root.log"
install_inside "${host_packages[@]}"
[[ -z $(find "$root" -name 'libQt*') ]] || fail "The new system has Qt."
mkdir -m 700 "$root$home"
cp "$XAUTHORITY" "$root$home/.Xauthority"
"$build/bin/gantry" new "$root$home/première" --template platformer
"$build/bin/gantry" ship "$root$home/première" -o "$root$home/un jeu prêt"
tar --extract --file "$build"/packages/gantry-*.tar.* --directory "$root$home"
mv "$root$home"/gantry-* "$root$home/Gantry à emporter"
chown --recursive 1000:1000 "$root$home"

echo "== A shipped game"
plays_and_wins "un jeu prêt" "première"

echo "== The portable archive"
makes_a_game "$home/Gantry à emporter/bin" "deuxième"

echo "== The Debian package"
cp "$build"/packages/gantry_*.deb "$root/tmp/gantry.deb"
install_inside /tmp/gantry.deb
makes_a_game /usr/bin "troisième"

rm -rf --one-file-system "$root" "$root.log"
echo "All three work."
