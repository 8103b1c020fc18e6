"""Writes FBX files, for the scripts that run inside Blender."""
import shutil
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

import bpy


def save_fbx(path: Path, build_scene: Callable[[Path], None], **options: Any) -> None:
    """`build_scene` fills an empty scene, and is given a folder for its own files. `options` are the exporter's."""
    bpy.ops.wm.read_factory_settings(use_empty=True)
    # FBX records absolute paths. Working in a temporary folder keeps the author's own out of the file.
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        build_scene(folder)
        bpy.ops.export_scene.fbx(filepath=str(folder / path.name), path_mode="COPY", embed_textures=True,
                                 apply_scale_options="FBX_SCALE_ALL", **options)
        shutil.copyfile(folder / path.name, path)
