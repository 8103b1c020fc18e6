"""Checks the sources against the layers in docs/architecture.md, and the public headers against what they promise."""
import re
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]

# A folder may include those in earlier groups, and itself.
LAYERS = [{"Core"}, {"Math"}, {"Input"}, {"Assets"}, {"Scene"},
          {"Animation", "Physics", "Audio", "Text", "Figure", "Saves"}, {"Platform"}, {"Gl"}, {"Render"}]
BACK_END = {"Platform", "Gl", "Render"}
GAMEPLAY = {"Actors", "Components"}

WINDOWS_MACROS = set("""
    near far min max small interface pascal cdecl NEAR FAR IN OUT OPTIONAL CONST VOID TRUE FALSE ERROR DELETE IGNORE
    INFINITE OPAQUE TRANSPARENT ABSOLUTE RELATIVE DIFFERENCE ALTERNATE WINDING CALLBACK RGB Yield AddJob CopyFile
    CreateDirectory CreateEvent CreateFile CreateFont CreateMutex CreateProcess CreateSemaphore CreateWindow DeleteFile
    DrawState DrawText FindResource FindText FindWindow FormatMessage GetCharWidth GetClassName GetCommandLine
    GetCurrentDirectory GetCurrentTime GetFreeSpace GetGlyphIndices GetGlyphOutline GetJob GetKerningPairs GetMessage
    GetObject GetProp GetTempPath GetTextMetrics GetUserName LoadBitmap LoadCursor LoadIcon LoadImage LoadLibrary
    LoadMenu LoadString MessageBox MoveFile OpenEvent PeekMessage PlaySound PostMessage RegisterClass RemoveDirectory
    RemoveProp ReplaceFile ReplaceText ReportEvent SendMessage SetPort SetProp SetWindowText StartDoc TextOut
    CopyMemory FillMemory MoveMemory ZeroMemory
    """.split())
# With `using namespace koro`, a game's own class of the same name would be ambiguous.
GAMES_NAMES = set("Ball Bullet Coin Enemy Face Hud Level Menu Object Pen Plane Player Score Screen Skin Sun".split())
HEAVY_HEADERS = {"chrono", "filesystem", "future", "iostream", "random", "ranges", "regex", "sstream", "thread"}


def list_sources() -> dict[str, Path]:
    """By the name that follows koro/ in an #include."""
    paths = [path for folder in ("Commons", "Inspector", *GAMEPLAY) for path in (ROOT / folder).rglob("*")]
    paths += ROOT.glob("Game.*")
    return {path.relative_to(ROOT).as_posix().removeprefix("Commons/"): path
            for path in paths if path.suffix in (".h", ".cpp")}


SOURCES = list_sources()


def get_folder(name: str) -> str:
    return name.split("/")[0]


def is_public(name: str) -> bool:
    return name.endswith(".h") and name.count("/") < 2 and get_folder(name) not in BACK_END


def list_includes(name: str) -> list[str]:
    return re.findall(r'^\s*#\s*include\s*[<"](.+?)[>"]', SOURCES[name].read_text(encoding="utf-8"), re.MULTILINE)


def list_allowed_folders(folder: str) -> set[str]:
    if folder == "Inspector":
        return set(map(get_folder, SOURCES))
    if folder in GAMEPLAY:
        return set().union(*LAYERS) - BACK_END | GAMEPLAY
    level = next(level for level, group in enumerate(LAYERS) if folder in group)
    return {folder}.union(*LAYERS[:level])


def list_headers_that_users_read() -> set[str]:
    """The public headers, and whatever those include of Koro's."""
    found = set(filter(is_public, SOURCES))
    waiting = list(found)
    while waiting:
        included = {name.removeprefix("koro/") for name in list_includes(waiting.pop())} & SOURCES.keys()
        waiting += included - found
        found |= included
    return found


class LayersTest(unittest.TestCase):
    def test_a_folder_includes_only_the_layers_below_it(self) -> None:
        faults = [f"{name} includes {included}" for name in SOURCES if "/" in name for included in list_includes(name)
                  if included.startswith("koro/")
                  and included.split("/")[1] not in list_allowed_folders(get_folder(name))]
        self.assertEqual(faults, [])
        self.assertIn("koro/Actors/Actor.h", list_includes("Actors/Actor.cpp"))

    def test_only_the_back_end_knows_sdl_and_gl(self) -> None:
        faults = [f"{name} includes {included}" for name in SOURCES if get_folder(name) not in BACK_END | {"Inspector"}
                  for included in list_includes(name) if re.match(r"SDL|GL/|\.\./", included)]
        self.assertEqual(faults, [])

    def test_users_read_only_koro_and_light_standard_headers(self) -> None:
        faults = [f"{name} includes {included}" for name in list_headers_that_users_read()
                  for included in list_includes(name)
                  if included in HEAVY_HEADERS or not re.fullmatch(r"koro/.*|[a-z_]+", included)]
        self.assertEqual(faults, [])

    def test_no_public_type_takes_a_name_that_games_use(self) -> None:
        faults = [f"{name} declares {word}" for name in list_headers_that_users_read()
                  for word in re.findall(r"^(?:class|struct|enum class|enum|using) (\w+)",
                                         SOURCES[name].read_text(encoding="utf-8"), re.MULTILINE)
                  if word in GAMES_NAMES]
        self.assertEqual(faults, [])

    def test_no_public_name_is_a_windows_macro(self) -> None:
        faults = []
        for name in list_headers_that_users_read():
            code = re.sub(r'//.*|"(?:\\.|[^"\\\n])*"', "", SOURCES[name].read_text(encoding="utf-8"))
            # A function-like macro leaves `box.min` and `(std::min)(a, b)` alone.
            code = re.sub(r"\b(min|max)\b(?!\s*\()", "", code)
            faults += [f"{name} uses {word}" for word in WINDOWS_MACROS & set(re.findall(r"\w+", code))]
        self.assertEqual(faults, [])


if __name__ == "__main__":
    unittest.main()
