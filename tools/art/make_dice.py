"""Writes Assets/dice.fbx: a 1 m die with rounded edges, as one mesh with one embedded texture.

    blender --background --factory-startup --python-exit-code 1 --python tools/art/make_dice.py

It needs Debian's blender and python3-pil. Shapes are given in Koro's space and converted at the end.
"""
import math
import sys
from pathlib import Path
from typing import Any

import bpy
from mathutils import Vector
from PIL import Image

sys.path.append(str(Path(__file__).parent))  # Blender does not look beside the script
from fbx import save_fbx  # noqa: E402

Rgb = tuple[float, ...]

OUTPUT = Path(__file__).resolve().parents[2] / "Assets" / "dice.fbx"
BEVEL = 0.08  # The radius of the edges, in metres.

# Each face fills one cell of the texture. Cells are a power of two wide, so no mipmap texel straddles two faces,
# and they all end in plain ivory, so filtering across a border changes nothing.
CELL = 256
COLUMNS, ROWS = 4, 2
IVORY = (246.0, 240.0, 224.0)
RED = (208.0, 28.0, 40.0)
BLACK = (34.0, 32.0, 38.0)

# For each number of pips: the face's normal, and its up.
FACES = {
    1: ((0, 1, 0), (0, 0, 1)),
    2: ((0, 0, -1), (0, 1, 0)),
    3: ((1, 0, 0), (0, 1, 0)),
    4: ((-1, 0, 0), (0, 1, 0)),
    5: ((0, 0, 1), (0, 1, 0)),
    6: ((0, -1, 0), (0, 0, -1)),
}
CORNERS = [(-1, -1), (1, -1), (-1, 1), (1, 1)]
PIPS = {
    1: [(0, 0)],
    2: [(1, -1), (-1, 1)],
    3: [(1, -1), (0, 0), (-1, 1)],
    4: CORNERS,
    5: CORNERS + [(0, 0)],
    6: CORNERS + [(-1, 0), (1, 0)],
}
PIP_SPACING = 0.24 * CELL


def mix(start: Rgb, end: Rgb, share: float) -> Rgb:
    share = min(max(share, 0.0), 1.0)
    return tuple(a + (b - a) * share for a, b in zip(start, end))


def to_bytes(color: Rgb) -> tuple[int, ...]:
    return tuple(round(value) for value in color)


def shade_pip(x: float, y: float, radius: float, paint: Rgb) -> Rgb:
    """The colour at (x, y) texels from a pip's centre. The die tumbles, so the hollow is shaded alike all round."""
    distance = math.hypot(x, y)
    floor = mix(paint, (255.0, 255.0, 255.0), 0.07 * (1 - (distance / radius) ** 2))
    hollow = mix(floor, (0.0, 0.0, 0.0), 0.5 * (distance / radius) ** 5)
    lip = mix(IVORY, (150.0, 140.0, 120.0), 0.55 * max(1 - (distance - radius) / 4, 0.0) ** 2)
    return mix(hollow, lip, distance - radius + 0.5)


def get_cell(number: int) -> tuple[int, int]:
    return (number - 1) % 3, (number - 1) // 3


def paint_texture() -> Any:
    image = Image.new("RGB", (COLUMNS * CELL, ROWS * CELL), to_bytes(IVORY))
    for number, pips in PIPS.items():
        radius, paint = (0.19 * CELL, RED) if number == 1 else (0.092 * CELL, BLACK)
        column, row = get_cell(number)
        reach = range(-round(radius) - 5, round(radius) + 5)
        for across, down in pips:
            centre_x = round((column + 0.5) * CELL + across * PIP_SPACING)
            centre_y = round((row + 0.5) * CELL + down * PIP_SPACING)
            for y in reach:
                for x in reach:
                    color = shade_pip(x + 0.5, y + 0.5, radius, paint)
                    image.putpixel((centre_x + x, centre_y + y), to_bytes(color))
    return image


def to_blender(vector: Any) -> tuple[float, float, float]:
    """The inverse of exporting (Z-up to Y-up) and then importing (X negated)."""
    return -vector.x, -vector.z, vector.y


def build_mesh() -> Any:
    """Each face is a flat square inside a ring of quads that bends half-way around the edges: 108 triangles."""
    flat = 0.5 - BEVEL
    lines = [(-flat, -1), (-flat, 0), (flat, 0), (flat, 1)]  # A place on the inner box, and which way to lean.
    indices: dict[tuple[float, ...], int] = {}
    quads, normals, uvs = [], [], []
    for number, (outward, upward) in FACES.items():
        face, up = Vector(outward), Vector(upward)
        right = face.cross(up)
        column, row = get_cell(number)
        for i in range(3):
            for j in range(3):
                corners = [(i, j), (i + 1, j), (i + 1, j + 1), (i, j + 1)]
                if i + j == 2:  # Every corner quad is then cut through the die's corner.
                    corners = corners[1:] + corners[:1]
                quad = []
                for (x, lean_x), (y, lean_y) in ((lines[a], lines[b]) for a, b in corners):
                    normal = (face + right * lean_x + up * lean_y).normalized()
                    position = face * flat + right * x + up * y + normal * BEVEL
                    key = tuple(round(value, 6) for value in to_blender(position))
                    quad.append(indices.setdefault(key, len(indices)))
                    normals.append(to_blender(normal))
                    uvs.append(((column + 0.5 + position.dot(right)) / COLUMNS,
                                1 - (row + 0.5 - position.dot(up)) / ROWS))
                quads.append(quad)

    mesh = bpy.data.meshes.new("Dice")
    mesh.from_pydata(list(indices), [], quads)
    for loop, uv in zip(mesh.uv_layers.new().data, uvs):
        loop.uv = uv
    for polygon in mesh.polygons:
        polygon.use_smooth = True
    mesh.use_auto_smooth = True
    mesh.normals_split_custom_set(normals)
    return mesh


def build_material(texture_path: Path) -> Any:
    material = bpy.data.materials.new("Ivory")
    material.use_nodes = True
    surface = material.node_tree.nodes["Principled BSDF"]
    surface.inputs["Base Color"].default_value = (1, 1, 1, 1)
    surface.inputs["Specular"].default_value = 0.7
    surface.inputs["Roughness"].default_value = 0.3
    texture = material.node_tree.nodes.new("ShaderNodeTexImage")
    texture.image = bpy.data.images.load(str(texture_path))
    material.node_tree.links.new(texture.outputs["Color"], surface.inputs["Base Color"])
    return material


def build_scene(folder: Path) -> None:
    paint_texture().save(folder / "dice.png", optimize=True)
    mesh = build_mesh()
    mesh.materials.append(build_material(folder / "dice.png"))
    bpy.context.scene.collection.objects.link(bpy.data.objects.new("Dice", mesh))


if __name__ == "__main__":
    save_fbx(OUTPUT, build_scene, bake_space_transform=True, bake_anim=False)
