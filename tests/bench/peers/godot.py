"""The Godot 3 projects that Gantry's start-up and drawing are measured against.

The runner cannot import pictures, so the scripts make theirs, which costs less than decoding any.
"""

from pathlib import Path

from .harness import Command

_SETTINGS = """config_version=4

[application]
config/name="Peer"
run/main_scene="res://main.tscn"

[display]
window/size/width=1280
window/size/height=720
"""

_SCENE = """[gd_scene load_steps=2 format=2]

[ext_resource path="res://main.gd" type="Script" id=1]

[node name="Main" type="Node2D"]
script = ExtResource( 1 )
"""

_PRELUDE = """extends Node2D

func square(colour):
    var image = Image.new()
    image.create(16, 16, false, Image.FORMAT_RGBA8)
    image.fill(colour)
    var texture = ImageTexture.new()
    texture.create_from_image(image, 0)
    return texture

func add_sprite(texture, place):
    var sprite = Sprite.new()
    sprite.texture = texture
    sprite.position = place
    add_child(sprite)
    return sprite
"""

_LEVEL = """
func _ready():
    var map = TileMap.new()
    map.cell_size = Vector2(16, 16)
    map.tile_set = TileSet.new()
    map.tile_set.create_tile(0)
    map.tile_set.tile_set_texture(0, square(Color.steelblue))
    for x in range(80):
        for y in range(35, 45):
            map.set_cell(x, y, 0)
    add_child(map)
    var crate = square(Color.orange)
    for index in range(50):
        add_sprite(crate, Vector2(20 + 25 * index, 552))
    var score = Label.new()
    score.text = "SCORE 0"
    add_child(score)
    yield(VisualServer, "frame_post_draw")
    print("drawn ", OS.get_system_time_msecs() / 1000.0)
    get_tree().quit()
"""

_SPRITES = """
const SKIPPED = 5
const TIMED = 15

var sprites = []
var frame = 0
var started

func _ready():
    var texture = square(Color.orange)
    for place in PLACES:
        sprites.append(add_sprite(texture, place))

func _process(delta):
    var step = Vector2(SPEED * delta, 0)
    for sprite in sprites:
        sprite.position += step
    if frame == SKIPPED:
        started = OS.get_ticks_usec()
    elif frame == SKIPPED + TIMED:
        print("seconds ", (OS.get_ticks_usec() - started) / 1e6 / TIMED)
        get_tree().quit()
    frame += 1
"""


def _write(folder: Path, script: str) -> Command:
    folder.mkdir()
    (folder / "project.godot").write_text(_SETTINGS)
    (folder / "main.tscn").write_text(_SCENE)
    (folder / "main.gd").write_text(_PRELUDE + script)
    return ["godot3-runner", "--path", folder]


def small_level(folder: Path) -> Command:
    """Tiles, sprites and a label. It prints "drawn TIME" after its first frame, and quits."""
    return _write(folder, _LEVEL)


def moving_sprites(folder: Path, places: list[tuple[float, float]], speed: float) -> Command:
    """In pixels, and pixels a second. It prints "seconds MEAN" for a frame, and quits."""
    points = ", ".join(f"Vector2({x}, {y})" for x, y in places)
    return _write(folder, f"const PLACES = [{points}]\nconst SPEED = {speed}\n{_SPRITES}")
