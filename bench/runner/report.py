"""The results as text: a block for each scene and mode, and a Markdown summary."""
from .contract import CANDIDATE
from .results import Entry, Row
from .timing import MAX_BACKGROUND

NOTHING = "-"


def is_disturbed(row: Row) -> bool:
    return row.get("background", 0) > MAX_BACKGROUND


def describe_picture(row: Row) -> str:
    return f"IoU {row['iou']:.3f}, diff {row['mean_abs_diff']:.2f}, {'ok' if row['picture_ok'] else 'DIFFERENT'}"


def format_row(name: str, row: Row) -> str:
    line = f"  {name:<14}"
    if "median_ms" in row:
        spread = (max(row["rounds_ms"]) - min(row["rounds_ms"])) / row["median_ms"]
        line += f"{row['median_ms']:>10.3f}{row['p99_ms']:>10.3f}{spread:>8.0%}"
        line += f"{row['setup_ms']:>10.0f}{row['peak_rss_mb']:>8.0f}"
    if is_disturbed(row):
        line += "  (busy machine)"
    if "iou" in row:
        line += "  " + describe_picture(row)
    if "error" in row:
        line += "  FAILED: " + row["error"]
    return line


def format_entry(entry: Entry) -> str:
    ratios = "".join(f"; {label} {ratio:.2f}" for label, ratio in entry.ratios.items())
    return "\n".join([
        f"\n{entry.scene} x {entry.count}, {entry.mode}",
        f"  {'program':<14}{'median ms':>10}{'p99 ms':>10}{'spread':>8}{'setup ms':>10}{'RSS MB':>8}  picture",
        *(format_row(name, row) for name, row in entry.programs.items()),
        f"  fastest peer: {entry.fastest_peer or 'none'}{ratios}",
    ])


def format_ms(row: Row) -> str:
    if "median_ms" not in row:
        return "failed" if "error" in row else NOTHING
    return f"{row['median_ms']:.{3 if row['median_ms'] < 1 else 2}f}" + (" (busy)" if is_disturbed(row) else "")


def summarise_mode(entry: Entry) -> dict[str, str]:
    def time_of(name: str | None) -> str:
        return format_ms(entry.programs.get(name or "", Row()))

    ratio = entry.ratios.get(f"fastest-peer/{CANDIDATE}")
    cells = {"fastest peer": entry.fastest_peer or NOTHING, "peer ms": time_of(entry.fastest_peer),
             "Koro ms": time_of(CANDIDATE), "ratio": f"**{ratio:.2f}**" if ratio else NOTHING,
             "floor ms": time_of("floor")}
    return {f"`{entry.mode}` {title}": text for title, text in cells.items()}


def summarise_candidate(entry: Entry) -> dict[str, str]:
    row = entry.programs.get(CANDIDATE, Row())
    timed = "median_ms" in row
    return {"Picture": describe_picture(row) if "iou" in row else NOTHING,
            f"Koro set-up ms (`{entry.mode}`)": f"{row['setup_ms']:.0f}" if timed else NOTHING,
            f"Koro peak MB (`{entry.mode}`)": f"{row['peak_rss_mb']:.0f}" if timed else NOTHING}


def format_markdown(entries: list[Entry]) -> str:
    """A line for each scene and count. `submit` leads, and gives the set-up time and memory, if it was run."""
    scenes: dict[str, list[Entry]] = {}
    for entry in entries:
        scenes.setdefault(f"{entry.scene} {entry.count:,}", []).append(entry)

    lines: list[dict[str, str]] = []
    for scene, modes in scenes.items():
        modes.sort(key=lambda entry: entry.mode != "submit")
        line = {"Scene": scene}
        for entry in modes:
            line |= summarise_mode(entry)
        lines.append(line | summarise_candidate(modes[0]))
    table = [list(lines[0]), ["---"] * len(lines[0]), *(list(line.values()) for line in lines)]
    return "\n".join("| " + " | ".join(cells) + " |" for cells in table)
