#!/bin/sh
# Makes every committed picture of Gantry again: the manual's, the welcome screen's and the icons.
# `./dev pictures` runs it. Usage: tests/pictures/retake.sh FOLDER-OF-PROGRAMS
set -eu
root=$(dirname "$0")/../..
programs=$1
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT

# frame FILE SIZE GAME LEVEL [TICK]: from the level's replay.
frame() {
    game=$root/levels/$3
    "$programs/gantry" render "$game/levels/$4.level.json" --size "$2" -o "$1" \
        ${5:+--replay "$game/replays/$4.replay.json" --ticks "$5"} > /dev/null
}

# card NAME GAME LEVEL [TICK]
card() {
    name=$1
    shift
    frame "$scratch/card.png" 800x450 "$@"
    convert "$scratch/card.png" -strip -quality 84 "$root/assets/welcome/$name.jpg"
}

card empty empty level-1
card platformer platformer loading-bay 700
card shooter shooter blockade 900
card platformer-docking-arm platformer docking-arm 25
card platformer-loading-bay platformer loading-bay 200
card platformer-upper-deck platformer upper-deck 700
card platformer-lift-shaft platformer lift-shaft 1000
card platformer-security-wing platformer security-wing 660
card platformer-crystal-mine platformer crystal-mine 200
card platformer-overseer platformer overseer 1100
card shooter-blockade shooter blockade 2400
card shooter-hollow-moon shooter hollow-moon 900
card shooter-shipyard shooter shipyard 5700

rsvg-convert --width 256 "$root/assets/icons/gantry.svg" |
    convert - -strip "$root/assets/icons/game.png"

# icon GAME: from the level of that name beside this script.
icon() {
    "$programs/gantry" render "$root/tests/pictures/$1-icon.level.json" --size 512x512 \
        -o "$scratch/icon.png" > /dev/null
    mkdir -p "$root/levels/$1/images"
    convert "$scratch/icon.png" \
        \( -size 512x512 xc:black -fill white -draw 'roundrectangle 16,16 495,495 104,104' \) \
        -alpha off -compose CopyOpacity -composite -resize 256x256 -strip -depth 8 \
        "$root/levels/$1/images/icon.png"
}

icon platformer
icon shooter

images=$root/docs/images
frame "$scratch/game-1.png" 640x360 platformer overseer 1100
frame "$scratch/game-2.png" 640x360 platformer crystal-mine 200
frame "$scratch/game-3.png" 640x360 shooter shipyard 5700
convert "$scratch"/game-?.png +append -strip -depth 8 "$images/games.png"

"$root/tests/support/with-display" "$programs/gantry-pictures" "$scratch"
convert "$scratch/editor.png" -strip "$images/editor.png"
# One palette for every frame, so that what stands still is stored once.
convert "$scratch"/rewind-??0.png -append +dither -colors 255 -unique-colors "$scratch/palette.png"
# Without the inspector, so that the scene is larger on a page.
mogrify -crop 955x760+0+0 +repage +dither -remap "$scratch/palette.png" -format gif \
    "$scratch"/rewind-*.png
gifsicle --no-warnings --delay 5 --loopcount --optimize=2 "$scratch"/rewind-*.gif \
    --output "$images/rewind.gif"
