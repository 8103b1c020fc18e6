"""Writes Assets/mascot.glb, the character of the animation example: a die on a skinned body, with three clips.

    python3 tools/art/make_mascot.py

Everything is in glTF's space: right-handed, in metres, facing +Z.
"""
import math
from collections.abc import Callable
from pathlib import Path
from typing import Any

from gltf import File, Vector, make_material

Angles = dict[str, Vector]  # for each joint that turns: degrees about X, and then about Z
Clip = tuple[str, float, Callable[[float], tuple[Vector, Angles]]]  # the arguments of add_clip

OUTPUT = Path(__file__).resolve().parents[2] / "Assets" / "mascot.glb"
COLORS = {"Ivory": (0.92, 0.87, 0.75), "Red": (0.63, 0.02, 0.03), "Black": (0.02, 0.02, 0.025),  # linear
          "Gold": (1, 0.56, 0.04)}
KEYS_PER_SECOND = 20
STRIDE = 0.8  # metres in one lap of Walk

# Each joint's parent, and its place at rest.
JOINTS: dict[str, tuple[str, Vector]] = {
    "Hips": ("", (0, 0.45, 0)), "Chest": ("Hips", (0, 0.62, 0)), "Head": ("Chest", (0, 0.84, 0))}
for side, x in (("L", 1), ("R", -1)):
    JOINTS |= {f"Arm.{side}": ("Chest", (0.22 * x, 0.76, 0)), f"Elbow.{side}": (f"Arm.{side}", (0.22 * x, 0.58, 0)),
               f"Hand.{side}": (f"Elbow.{side}", (0.22 * x, 0.38, 0)), f"Leg.{side}": ("Hips", (0.1 * x, 0.45, 0)),
               f"Knee.{side}": (f"Leg.{side}", (0.1 * x, 0.24, 0))}
NAMES = list(JOINTS)


class Shape:
    """Rounded blobs of one colour."""

    def __init__(self, color: str) -> None:
        self.color = color
        self.positions: list[Vector] = []
        self.normals: list[Vector] = []
        self.joints: list[Vector] = []
        self.weights: list[Vector] = []
        self.indices: list[Vector] = []

    def add(self, center: Vector, radii: Vector, power: float, upper: str = "Head", lower: str = "") -> None:
        """A power of 2 gives an ellipsoid, and more a rounded box. The skin passes from `upper` to `lower`."""
        rings, sides = (21, 32) if power > 4 else (11, 12) if lower else (7, 12)
        first = len(self.positions)
        for ring in range(rings):
            for column in range(sides):
                down, around = math.pi * ring / (rings - 1), math.tau * column / sides
                ray = (math.sin(down) * math.sin(around), math.cos(down), math.sin(down) * math.cos(around))
                reach = sum(abs(v) ** power for v in ray) ** (-1 / power)
                position = tuple(c + v * reach * r for c, v, r in zip(center, ray, radii))
                slope = [math.copysign(abs(v) ** (power - 1), v) / r for v, r in zip(ray, radii)]
                self.positions.append(position)
                self.normals.append(tuple(v / math.hypot(*slope) for v in slope))

                share = min(1, max(0, 0.5 + (JOINTS[lower][1][1] - position[1]) / 0.2)) if lower else 0
                self.joints.append((NAMES.index(upper) if share < 1 else 0, NAMES.index(lower) if share else 0, 0, 0))
                self.weights.append((1 - share, share, 0, 0))
                a, b = first + ring * sides + column, first + ring * sides + (column + 1) % sides
                corners = [a - sides, a, b] * (0 < ring < rings - 1) + [a - sides, b, b - sides] * (ring > 1)
                self.indices += [(corner,) for corner in corners]


class CharacterFile(File):
    def add_shape(self, shape: Shape) -> dict[str, Any]:
        attributes = {"POSITION": self.add(shape.positions), "NORMAL": self.add(shape.normals),
                      "JOINTS_0": self.add(shape.joints, "H"), "WEIGHTS_0": self.add(shape.weights)}
        return {"attributes": attributes, "indices": self.add(shape.indices, "H"),
                "material": list(COLORS).index(shape.color)}

    def add_clip(self, name: str, seconds: float, pose: Callable[[float], tuple[Vector, Angles]]) -> Any:
        """`pose` takes the share of the clip that has passed, and gives the hips' place and the joints' angles."""
        last = round(seconds * KEYS_PER_SECOND)
        times = self.add([(seconds * key / last,) for key in range(last + 1)])
        poses = [pose(key / last) for key in range(last + 1)]
        tracks = [("Hips", "translation", [place for place, _ in poses])]
        tracks += [(joint, "rotation", [turn(*angles[joint]) for _, angles in poses]) for joint in poses[0][1]]
        return {"name": name, "samplers": [{"input": times, "output": self.add(keys)} for _, _, keys in tracks],
                "channels": [{"sampler": i, "target": {"node": NAMES.index(joint), "path": path}}
                             for i, (joint, path, _) in enumerate(tracks)]}


def turn(about_x: float, about_z: float) -> Vector:
    x, z = math.radians(about_x) / 2, math.radians(about_z) / 2
    return math.cos(z) * math.sin(x), math.sin(z) * math.sin(x), math.sin(z) * math.cos(x), math.cos(z) * math.cos(x)


def idle(share: float) -> tuple[Vector, Angles]:
    breath = math.sin(math.tau * share)
    return JOINTS["Hips"][1], {"Chest": (2 * breath, 0), "Head": (-2 * breath, 3 * math.cos(math.tau * share)),
                               "Arm.L": (0, 12 + 2 * breath), "Arm.R": (0, -12 - 2 * breath), "Elbow.L": (-60, 0)}


def walk(share: float) -> tuple[Vector, Angles]:
    swing, lift = math.sin(math.tau * share), math.cos(math.tau * share)
    return (0, 0.45 - 0.04 * swing * swing, STRIDE * share), {
        "Chest": (4, 3 * lift), "Head": (-4, -5 * lift), "Leg.L": (-28 * swing, 0), "Leg.R": (28 * swing, 0),
        "Knee.L": (50 * max(0, lift), 0), "Knee.R": (50 * max(0, -lift), 0), "Arm.L": (20 * swing, 14),
        "Arm.R": (-35 * swing, -14), "Elbow.L": (-60, 0), "Elbow.R": (-25, 0)}


def wave(share: float) -> tuple[Vector, Angles]:
    place, angles = idle(share)
    return place, angles | {"Chest": (0, -6), "Head": (-4, -8), "Arm.R": (-10, -100),
                            "Elbow.R": (0, -25 + 28 * math.sin(3 * math.tau * share))}


def make_shapes() -> tuple[Shape, Shape, Shape]:
    ivory, red, black = Shape("Ivory"), Shape("Red"), Shape("Black")
    ivory.add((0, 1.09, 0), (0.26, 0.26, 0.26), 8)
    red.add((0, 0.62, 0), (0.19, 0.23, 0.14), 3, "Chest", "Hips")
    red.add((0, 1.345, 0), (0.08, 0.015, 0.08), 2)
    for side, x in (("L", 1), ("R", -1)):
        red.add((0.22 * x, 0.6, 0), (0.05, 0.21, 0.05), 3, f"Arm.{side}", f"Elbow.{side}")
        ivory.add((0.22 * x, 0.38, 0), (0.065, 0.065, 0.065), 2, f"Hand.{side}")
        black.add((0.1 * x, 0.27, 0), (0.055, 0.23, 0.055), 3, f"Leg.{side}", f"Knee.{side}")
        ivory.add((0.1 * x, 0.05, 0.04), (0.075, 0.05, 0.12), 3, f"Knee.{side}")
        black.add((0.11 * x, 1.14, 0.255), (0.042, 0.05, 0.015), 2)
        for step in (-0.12, 0, 0.12):
            black.add((0.253 * x, 1.09 + step, step), (0.015, 0.04, 0.04), 2)
    for across, up in ((-1, -1), (-1, 1), (1, -1), (1, 1), (0, 0)):
        black.add((0.12 * across, 1.09 + 0.12 * up, -0.253), (0.04, 0.04, 0.015), 2)
    return ivory, red, black


def save_mascot(path: Path, shapes: list[Shape], clips: list[Clip]) -> None:
    """The shapes have the first of COLORS, in that order."""
    file = CharacterFile()
    mouth = Shape("Red")
    mouth.add((0, 1, 0.257), (0.05, 0.012, 0.012), 2)
    smile = [(0.8 * x, 16 * x * x - 0.025 + 1.5 * (y - 1), 0.0) for x, y, _ in mouth.positions]
    meshes = [{"primitives": [file.add_shape(shape) for shape in shapes]},
              {"primitives": [file.add_shape(mouth) | {"targets": [{"POSITION": file.add(smile)}]}],
               "extras": {"targetNames": ["Smile"]}}]

    nodes: list[Any] = []
    for name, (parent, place) in JOINTS.items():
        origin = JOINTS[parent][1] if parent else (0, 0, 0)
        nodes.append({"name": name, "translation": [a - b for a, b in zip(place, origin)]})
        if parent:
            nodes[NAMES.index(parent)].setdefault("children", []).append(len(nodes) - 1)
    nodes += [{"name": "Body", "mesh": 0, "skin": 0}, {"name": "Mouth", "mesh": 1, "skin": 0}]
    binds = [(1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, *(-v for v in place), 1) for _, place in JOINTS.values()]

    file.save(path, {
        "scene": 0, "scenes": [{"nodes": [0, len(NAMES), len(NAMES) + 1]}], "nodes": nodes, "meshes": meshes,
        "skins": [{"joints": list(range(len(NAMES))), "inverseBindMatrices": file.add(binds)}],
        "materials": [make_material(shape.color, COLORS[shape.color]) for shape in shapes],
        "animations": [file.add_clip(*clip) for clip in clips]})


if __name__ == "__main__":
    save_mascot(OUTPUT, list(make_shapes()), [("Idle", 2, idle), ("Walk", 0.8, walk), ("Wave", 2, wave)])
