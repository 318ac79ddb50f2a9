"""Things in the play plane. A crate or a block fills its 1 x 1 x 1 collider exactly."""

from animation import HIDDEN, Clip, Model, Pose, Poses, animated, still, wave
from mesh import Mesh, Node, centred, join
from outlines import Outline, chevron, inset, rectangle, rounded, symmetric
from palette import (CREAM, DEEP_FIELD_GLOW, EDGE, FIELD_GLOW, FLAME_GLOW, GOLD_GLOW, GREEN_GLOW,
                     MINT_GLOW, ORANGE, ORANGE_DARK, SOOT, STEEL, STEEL_DARK, STEEL_LIGHT, TAN,
                     TAN_DARK, YELLOW, Material)
from shapes import box, hazard_band, knob, panel, plate, prism, relief, skin, solid


def crate() -> Node:
    face = _framed_face(ORANGE, ORANGE_DARK)
    grip = [(-0.2, 0.08), (-0.2, -0.03), (-0.14, -0.09), (0.14, -0.09), (0.2, -0.03), (0.2, 0.08),
            (0.14, 0.08), (0.14, 0), (0.11, -0.03), (-0.11, -0.03), (-0.14, 0), (-0.14, 0.08)]
    hinge = relief((rectangle(0.52, 0.09), 0.42, SOOT), (rectangle(0.49, 0.06), 0.478, SOOT))
    handle = relief((grip, 0.42, CREAM), (grip, 0.465, CREAM)).at(y=0.11)
    handle += hinge.at(y=0.2)
    arrows = plate(chevron(0.15, 0.28, 0.07), ORANGE).turned_z(90).row(2, y=0.1)
    arrows = arrows.at(0, -0.15, 0.43)
    sides = (face + handle + arrows).around_y(4)
    return centred("crate", sides, _lids(face), _corner_caps(CREAM, 0.22))


def heavy_crate() -> Node:
    face = _framed_face(STEEL, STEEL_DARK)
    band = hazard_band(0.6, 0.115, 3).at(z=0.487)
    push = plate(chevron(0.14, 0.3, 0.07), YELLOW).row(2, x=0.11).at(0.17, 0, 0.43).paired()
    sides = (face + band.row(2, y=0.8) + push).around_y(4)
    return centred("heavy-crate", sides, _lids(face), _corner_caps(STEEL_LIGHT, 0.24))


def supply_crate() -> Node:
    """Slatted, so that it looks flimsier than a crate."""
    slats = relief((rectangle(0.84, 0.26), 0.42, TAN), (rectangle(0.82, 0.22), 0.45, TAN))
    rim = rectangle(1, 1)
    frame = skin((rim, 0.5, CREAM), (inset(rim, 0.09), 0.5, TAN_DARK),
                 (inset(rim, 0.1), 0.42, TAN_DARK))
    face = join(panel(0.84, 0.84, SOOT).at(z=0.42), slats.row(3, y=0.28), frame)
    brace = relief((rectangle(1.14, 0.13), 0.44, TAN_DARK), (rectangle(1.14, 0.1), 0.48, TAN_DARK))
    badge = knob(4, (0.2, 0.45, SOOT), (0.18, 0.495, SOOT))
    badge += knob(4, (0.11, 0.495, GOLD_GLOW), (0.1, 0.5, GOLD_GLOW))
    sides = face + (brace + badge).turned_z(45)
    return centred("supply-crate", sides.around_y(4), _lids(face))


def breakable_block() -> Node:
    """Loose chunks round a glowing core, which shows in the cracks."""
    chunks = ([(-0.5, 0.5), (-0.5, 0.02), (-0.24, 0.12), (-0.04, 0), (0.1, 0.24), (-0.02, 0.5)],
              [(-0.02, 0.5), (0.1, 0.24), (-0.04, 0), (0.2, -0.12), (0.5, 0.06), (0.5, 0.5)],
              [(0.5, 0.06), (0.2, -0.12), (0.08, -0.32), (0.18, -0.5), (0.5, -0.5)],
              [(0.18, -0.5), (0.08, -0.32), (0.2, -0.12), (-0.04, 0), (-0.2, -0.22), (-0.5, -0.3),
               (-0.5, -0.5)],
              [(-0.5, -0.3), (-0.2, -0.22), (-0.04, 0), (-0.24, 0.12), (-0.5, 0.02)])
    shades = TAN, TAN, TAN_DARK, TAN, TAN_DARK
    pieces = (prism(inset(chunk, 0.014), 1, shade, 0.035) for chunk, shade in zip(chunks, shades))
    return centred("breakable-block", *pieces, box(0.9, 0.9, 0.92, FLAME_GLOW))


def crumbling_platform() -> Node:
    """2 x 0.5 x 1."""
    chunks = ([(-1, 0.15), (-0.92, -0.08), (-0.66, -0.17), (-0.48, -0.02), (-0.56, 0.15)],
              [(-0.56, 0.15), (-0.48, -0.02), (-0.56, -0.12), (-0.2, -0.26), (0, -0.08),
               (-0.06, 0.15)],
              [(-0.06, 0.15), (0, -0.08), (0.26, -0.24), (0.52, -0.1), (0.44, 0.15)],
              [(0.44, 0.15), (0.52, -0.1), (0.76, -0.18), (0.95, -0.03), (1, 0.15)])
    pieces = (prism(inset(chunk, 0.012), 0.94, TAN_DARK, 0.04) for chunk in chunks)
    tiles = (box(right - left - 0.03, 0.12, 1, CREAM, 0.025).at((left + right) / 2, 0.19)
             for (left, _), *_, (right, _) in chunks)
    core = box(1.7, 0.18, 0.86, FLAME_GLOW).at(y=0.05)
    return Node("crumbling-platform", join(*pieces, *tiles, core))


def block() -> Node:
    """Every detail is a band or a plain panel, so stretching the block distorts nothing."""
    full, waist = rounded(1, 1, 0.02), rounded(0.98, 0.94, 0.02)
    body = solid((rounded(0.98, 0.92, 0.02), -0.5, STEEL), (full, -0.42, STEEL),
                 (full, -0.34, STEEL_DARK), (waist, -0.33, STEEL_DARK), (waist, 0.3, STEEL_DARK),
                 (full, 0.32, EDGE), (full, 0.46, EDGE), (rounded(0.98, 0.92, 0.02), 0.5, EDGE))
    face = relief((rectangle(0.9, 0.52), 0.47, STEEL), (rectangle(0.86, 0.42), 0.5, STEEL))
    return centred("block", body.turned_x(-90), face.at(y=-0.015).around_y(2))


def goal() -> Model:
    """Off centre in z, from -0.7 to -0.3, so that the player walks in front of it."""
    outer, opening = _arch(0.78, 0.96), _arch(0.56, 0.72)
    frame = solid((outer, -0.7, STEEL), (outer, -0.42, STEEL_LIGHT),
                  (_arch(0.73, 0.91), -0.36, STEEL_LIGHT), (_arch(0.62, 0.79), -0.36, STEEL_DARK),
                  (opening, -0.44, SOOT), (opening, -0.62, SOOT))
    lights = relief((opening, -0.44, MINT_GLOW), (_arch(0.52, 0.68), -0.46, DEEP_FIELD_GLOW),
                    (_arch(0.52, 0.68), -0.6, DEEP_FIELD_GLOW))
    field = relief((rounded(0.86, 1.3, 0.36, 3), -0.59, FIELD_GLOW),
                   (rounded(0.62, 1.02, 0.28, 3), -0.58, GREEN_GLOW)).at(y=-0.11)
    arrow = plate(chevron(0.22, 0.38, 0.1), MINT_GLOW).turned_z(90)
    arrows = arrow.row(3, y=0.22).at(0, -0.1, -0.57)
    clamp = box(0.22, 0.56, 0.36, STEEL_DARK, 0.04).at(z=-0.5)
    clamp += panel(0.06, 0.36, SOOT).at(z=-0.315)
    lights += panel(0.06, 0.36, GREEN_GLOW).at(0.72, 0.02, -0.305).paired()
    sign = box(0.56, 0.24, 0.36, STEEL_DARK, 0.04).at(z=-0.5)
    sign += panel(0.09, 0.08, SOOT).row(3, x=0.13).at(z=-0.315)
    lights += panel(0.09, 0.08, GREEN_GLOW).row(3, x=0.13).at(0, 0.88, -0.305)
    foot = prism([(0.56, -1), (0.85, -1), (0.85, -0.8), (0.76, -0.66), (0.56, -0.66)],
                 0.4, STEEL, 0.03).at(z=-0.5)
    step = box(1.12, 0.1, 0.38, EDGE, 0.02).at(0, -0.95, -0.5)
    housing = join(frame, clamp.at(0.72, 0.02).paired(), sign.at(y=0.88), foot.paired(), step)
    lit = Node("lights", lights, (0, 0, -0.65),
               (Node("field", field, (0, -0.11, -0.58)), Node("arrows", arrows)))

    def shimmer(phase: float) -> Poses:
        swell = 1 + 0.06 * wave(phase)
        return {"field": Pose(scale=(swell, swell, 1)),
                "arrows": Pose((0, 0.07 * wave(phase - 0.1), 0))}

    return animated(Node("goal", housing, children=(lit,)),
                    Clip("on", 1.4, shimmer), still("off", {"lights": HIDDEN}))


def _arch(half_width: float, top: float) -> Outline:
    shoulder = half_width * 0.62
    return symmetric([(half_width, -0.98), (half_width, top - shoulder),
                      (half_width - shoulder * 0.3, top - shoulder * 0.3),
                      (half_width - shoulder, top)])


def _framed_face(frame: Material, recess: Material) -> Mesh:
    """The +z sixth of a cube 0.96 across, with its half of each bevel."""
    rim = rectangle(0.93, 0.93)
    border = skin((rim, 0.465, frame), (inset(rim, 0.015), 0.48, frame),
                  (inset(rim, 0.125), 0.48, frame), (inset(rim, 0.15), 0.42, frame))
    return border + plate(inset(rim, 0.15), recess).at(z=0.42)


def _lids(face: Mesh) -> Mesh:
    return face.turned_x(90) + face.turned_x(-90)


def _corner_caps(material: Material, size: float) -> Mesh:
    offset = 0.5 - size / 2
    return box(size, size, size, material, 0.035).at(offset, offset, offset).around_z(4).around_y(2)
