"""Writes binary glTF files, for the scripts that make models. glTF's space is right-handed, in metres, with +Y up."""
import json
import struct
from collections.abc import Sequence
from pathlib import Path
from typing import Any

Vector = tuple[float, ...]


class File:
    def __init__(self) -> None:
        self.data = b""
        self.views: list[Any] = []
        self.accessors: list[Any] = []

    def add(self, items: Sequence[Vector], code: str = "f") -> int:
        """Returns the new accessor. `code` is "f" for floats or "H" for shorts."""
        packed = b"".join(struct.pack(f"<{len(item)}{code}", *item) for item in items)
        self.views.append({"buffer": 0, "byteOffset": len(self.data), "byteLength": len(packed)})
        self.data += packed + bytes(-len(packed) % 4)
        columns = list(zip(*struct.iter_unpack(f"<{len(items[0])}{code}", packed)))
        self.accessors.append({
            "bufferView": len(self.accessors), "count": len(items), "componentType": 5126 if code == "f" else 5123,
            "type": {1: "SCALAR", 16: "MAT4"}.get(len(columns), f"VEC{len(columns)}"),
            "min": [min(column) for column in columns], "max": [max(column) for column in columns]})
        return len(self.accessors) - 1

    def save(self, path: Path, members: dict[str, Any]) -> None:
        members |= {"asset": {"version": "2.0"}, "buffers": [{"byteLength": len(self.data)}],
                    "bufferViews": self.views, "accessors": self.accessors}
        text = json.dumps(members, separators=(",", ":")).encode()
        text += b" " * (-len(text) % 4)
        chunks = struct.pack("<I4s", len(text), b"JSON") + text
        chunks += struct.pack("<I4s", len(self.data), b"BIN") + self.data
        path.write_bytes(struct.pack("<4sII", b"glTF", 2, 12 + len(chunks)) + chunks)


def make_material(name: str, color: Vector, metallic: float = 0, roughness: float = 0.5) -> dict[str, Any]:
    """`color` is linear."""
    return {"name": name, "pbrMetallicRoughness": {
        "baseColorFactor": [*color, 1], "metallicFactor": metallic, "roughnessFactor": roughness}}
