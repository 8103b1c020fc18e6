"""The picture check: a program's frame against floor's, always rasterised, whichever mode is timed."""
from pathlib import Path

from .contract import CANDIDATE, Job
from .machine import PEERS_BUILD, Failure
from .png import Planes, read_png
from .results import Row

SCREENSHOTS = PEERS_BUILD / "screenshots"
CLEAR_COLOR = (16, 16, 64)
MIN_IOU = 0.99
MAX_DIFFERENCE = 3.0
MAX_DIFFERENCE_LINEAR = 8.0  # sRGB textures also filter differently


def get_silhouette(planes: Planes) -> int:
    """A bit for each pixel that is not the clear colour."""
    mask = 0
    for plane, clear in zip(planes, CLEAR_COLOR):
        mask |= int.from_bytes(plane.translate(bytes(abs(value - clear) > 4 for value in range(256))), "big")
    return mask


def compare(image: Planes, reference: Planes, max_difference: float) -> Row:
    """The silhouettes' intersection over union, and the mean absolute difference over the covered pixels."""
    ours, theirs = get_silhouette(image), get_silhouette(reference)
    both, either = (ours & theirs).bit_count(), (ours | theirs).bit_count()
    total = sum(abs(a - b) for planes in zip(image, reference) for a, b in zip(*planes))
    iou, difference = (both / either, total / (3 * either)) if either else (1.0, 0.0)
    return Row(iou=iou, mean_abs_diff=difference, picture_ok=iou >= MIN_IOU and difference <= max_difference)


def check_pictures(job: Job, floor: Path, programs: dict[str, Path], frames: int) -> dict[str, Row]:
    """A row for each program that offers the scene."""
    def capture(name: str, program: Path, linear: bool = False) -> Planes | None:
        path = SCREENSHOTS / f"{job.scene}-{job.count}-{name}.png"
        return read_png(path) if job.run(program, "raster", frames, path, linear) else None

    def capture_reference(name: str, program: Path, linear: bool = False) -> Planes:
        if image := capture(name, program, linear):
            return image
        raise Failure(f"{name} does not offer the {job.scene} scene")

    SCREENSHOTS.mkdir(parents=True, exist_ok=True)
    reference = capture_reference("floor", floor)
    rows: dict[str, Row] = {}
    for name, program in programs.items():
        try:
            if not (image := capture(name, program)):
                continue
            rows[name] = compare(image, reference, MAX_DIFFERENCE)
            if name == CANDIDATE and job.scene != "sprites" and rows[name]["mean_abs_diff"] > MAX_DIFFERENCE:
                lit_linearly = capture_reference("classic-linear", PEERS_BUILD / "classic", linear=True)
                rows[name] = compare(image, lit_linearly, MAX_DIFFERENCE_LINEAR)
        except Failure as error:
            rows[name] = Row(picture_ok=False, error=str(error))
    return rows
