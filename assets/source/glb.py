"""Writes a model as a glTF 2.0 binary."""

import json
import struct
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from animation import HIDDEN, SHOWN, Clip, Model
from mesh import Mesh, Node, Triangle, Vector, add, subtract
from palette import Material

Json = dict[str, object]
Key = tuple[float, ...]

_FLOAT = 5126
_UNSIGNED_SHORT = 5123
_VERTEX_BUFFER = 34962
_INDEX_BUFFER = 34963

# Light adds to emission, so a glowing part reflects little or it would wash out to white.
_GLOW_REFLECTANCE = 0.15


def encode_glb(model: Model) -> bytes:
    writer = _Writer()
    root = writer.add_node(model.root, (0, 0, 0))
    animations = [writer.add_clip(clip) for clip in model.clips]
    document = {
        "asset": {"version": "2.0", "generator": "Gantry"},
        "scene": 0,
        "scenes": [{"nodes": [root]}],
        "nodes": writer.nodes,
        "meshes": writer.meshes,
        "materials": [_describe(material) for material in writer.materials],
        "accessors": writer.accessors,
        "bufferViews": writer.views,
        "buffers": [{"byteLength": len(writer.buffer)}],
    }
    if animations:
        document["animations"] = animations
    text = json.dumps(document, separators=(",", ":")).encode()
    chunks = _chunk(b"JSON", _padded(text, b" ")) + _chunk(b"BIN\0", writer.buffer)
    return struct.pack("<4sII", b"glTF", 2, 12 + len(chunks)) + chunks


class _Rest(NamedTuple):
    node: int
    translation: Vector
    scale: Vector


class _Writer:
    def __init__(self) -> None:
        self.nodes: list[Json] = []
        self.meshes: list[Json] = []
        self.materials: list[Material] = []
        self.accessors: list[Json] = []
        self.views: list[Json] = []
        self.buffer = b""
        self._rests: dict[str, _Rest] = {}
        self._keys: dict[tuple[Key, ...], int] = {}

    def add_node(self, node: Node, parent_pivot: Vector) -> int:
        entry: Json = {"name": node.name}
        translation = _rounded(subtract(node.pivot, parent_pivot))
        if any(translation):
            entry["translation"] = translation
        scale = (HIDDEN if node.hidden else SHOWN).scale
        if node.hidden:
            entry["scale"] = scale
        if node.mesh.triangles:
            entry["mesh"] = self._add_mesh(node.name, node.mesh.at(*(-v for v in node.pivot)))
        if node.children:
            entry["children"] = [self.add_node(child, node.pivot) for child in node.children]
        if node.name in self._rests:
            raise ValueError(f"two nodes are named {node.name}")
        self._rests[node.name] = _Rest(len(self.nodes), translation, scale)
        return _append(self.nodes, entry)

    def add_clip(self, clip: Clip) -> Json:
        phases = [step / clip.steps for step in range(clip.steps + 1)]
        frames = [clip.poses(phase) for phase in phases]
        times: list[Key] = [(phase * clip.seconds,) for phase in phases]
        samplers: list[Json] = []
        channels: list[Json] = []
        for name in frames[0]:
            rest = self._rests[name]
            poses = [frame[name] for frame in frames]
            tracks: dict[str, Sequence[Key]] = {
                "translation": [add(rest.translation, pose.move) for pose in poses],
                "rotation": [pose.rotation() for pose in poses],
                "scale": [pose.scale for pose in poses],
            }
            for path, keys in tracks.items():
                stride = clip.steps if len(set(keys)) == 1 else 1
                sampler = _append(samplers, {"input": self._add_keys(times[::stride]),
                                             "output": self._add_keys(keys[::stride])})
                channels.append({"sampler": sampler, "target": {"node": rest.node, "path": path}})
        return {"name": clip.name, "samplers": samplers, "channels": channels}

    def _add_keys(self, keys: Sequence[Key]) -> int:
        """Tracks with the same keys share an accessor."""
        rounded = tuple(tuple(map(_round, key)) for key in keys)
        if rounded not in self._keys:
            self._keys[rounded] = self._add_floats(rounded, None)
        return self._keys[rounded]

    def _add_mesh(self, name: str, mesh: Mesh) -> int:
        groups: dict[Material, list[Triangle]] = {}
        for triangle in mesh.triangles:
            groups.setdefault(triangle.material, []).append(triangle)
        primitives = [self._primitive(material, group) for material, group in groups.items()]
        return _append(self.meshes, {"name": name, "primitives": primitives})

    def _primitive(self, material: Material, triangles: Iterable[Triangle]) -> Json:
        vertices: dict[tuple[Vector, Vector], int] = {}
        indices = []
        for triangle in triangles:
            # Builders leave triangles with no area wherever a bevel or a radius is zero.
            if normal := triangle.normal():
                for corner in triangle.corners:
                    vertex = _rounded(corner), _rounded(normal)
                    indices.append(vertices.setdefault(vertex, len(vertices)))
        if material not in self.materials:
            self.materials.append(material)
        positions, normals = zip(*vertices)
        return {
            "attributes": {"POSITION": self._add_floats(positions, _VERTEX_BUFFER),
                           "NORMAL": self._add_floats(normals, _VERTEX_BUFFER)},
            "indices": self._add_indices(indices),
            "material": self.materials.index(material),
        }

    def _add_floats(self, rows: Sequence[Key], target: int | None) -> int:
        width = len(rows[0])
        data = b"".join(struct.pack(f"<{width}f", *row) for row in rows)
        # glTF wants the bounds of the stored 32-bit values.
        columns = list(zip(*struct.iter_unpack(f"<{width}f", data)))
        return _append(self.accessors, {
            "bufferView": self._add_view(data, target), "componentType": _FLOAT,
            "count": len(rows), "type": "SCALAR" if width == 1 else f"VEC{width}",
            "min": list(map(min, columns)), "max": list(map(max, columns))})

    def _add_indices(self, indices: Sequence[int]) -> int:
        data = struct.pack(f"<{len(indices)}H", *indices)
        return _append(self.accessors, {
            "bufferView": self._add_view(data, _INDEX_BUFFER), "componentType": _UNSIGNED_SHORT,
            "count": len(indices), "type": "SCALAR"})

    def _add_view(self, data: bytes, target: int | None) -> int:
        view: Json = {"buffer": 0, "byteOffset": len(self.buffer), "byteLength": len(data)}
        if target is not None:
            view["target"] = target
        self.buffer += _padded(data, b"\0")
        return _append(self.views, view)


def _describe(material: Material) -> Json:
    colour = [_linear(channel) for channel in material.colour]
    reflectance = _GLOW_REFLECTANCE if material.glows else 1
    base = [round(channel * reflectance, 4) for channel in colour]
    entry: Json = {
        "name": material.name,
        "pbrMetallicRoughness": {
            "baseColorFactor": [*base, 1], "metallicFactor": 0, "roughnessFactor": 0.7},
    }
    if material.glows:
        entry["emissiveFactor"] = [round(channel, 4) for channel in colour]
    return entry


def _linear(channel: float) -> float:
    return channel / 12.92 if channel <= 0.04045 else float(((channel + 0.055) / 1.055) ** 2.4)


def _round(value: float) -> float:
    """Hides last-bit differences between maths libraries. Adding 0.0 turns -0.0 into 0.0."""
    return round(round(value, 9), 5) + 0.0


def _rounded(vector: Vector) -> Vector:
    x, y, z = map(_round, vector)
    return x, y, z


def _append(entries: list[Json], entry: Json) -> int:
    entries.append(entry)
    return len(entries) - 1


def _padded(data: bytes, filler: bytes) -> bytes:
    return data + filler * (-len(data) % 4)


def _chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack("<I4s", len(data), kind) + data
