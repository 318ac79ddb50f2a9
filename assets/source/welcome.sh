#!/bin/sh
# Renders the welcome screen's pictures from the sample games' replays. Needs ImageMagick.
# Usage: assets/source/welcome.sh [PATH-OF-GANTRY]
set -eu
root=$(dirname "$0")/../..
gantry=${1:-$root/build/release/bin/gantry}
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT
mkdir -p "$root/assets/welcome"

# picture NAME GAME LEVEL [TICK]
picture() {
    game=$root/levels/$2
    "$gantry" render "$game/levels/$3.level.json" --size 800x450 -o "$scratch/picture.png" \
        ${4:+--replay "$game/replays/$3.replay.json" --ticks "$4"} > /dev/null
    convert "$scratch/picture.png" -strip -quality 84 "$root/assets/welcome/$1.jpg"
}

picture empty empty level-1
picture platformer platformer loading-bay 700
picture shooter shooter blockade 900
picture platformer-docking-arm platformer docking-arm 25
picture platformer-loading-bay platformer loading-bay 200
picture platformer-upper-deck platformer upper-deck 700
picture platformer-lift-shaft platformer lift-shaft 1000
picture platformer-security-wing platformer security-wing 660
picture platformer-crystal-mine platformer crystal-mine 200
picture platformer-overseer platformer overseer 1100
picture shooter-blockade shooter blockade 2400
picture shooter-hollow-moon shooter hollow-moon 900
picture shooter-shipyard shooter shipyard 5700
