#!/usr/bin/env python3
"""Checks that what each release offered and stored still works. README.md describes a release's folder.

check.py commands PROGRAM   flags, JSON keys, and the files that a command can open
check.py window PROGRAM     the files that only the window opens; it presses keys, so give it a display of its own
"""

import json
import os
import re
import shutil
import struct
import subprocess
import sys
import tempfile
import time
import tomllib
import zlib
from collections.abc import Callable, Iterator
from contextlib import chdir, contextmanager
from pathlib import Path
from typing import Any

SKIPPED = 77
PATIENCE_S = 60
CONFIG = Path("home/warpscope")

Table = dict[str, Any]
# What is checked, the function that checks it, and that function's arguments.
Check = tuple[str, Callable[..., None], *tuple[object, ...]]


class Broken(Exception):
    pass


def require(holds: object, problem: str) -> None:
    if not holds:
        raise Broken(problem)


def run(*command: str) -> str:
    done = subprocess.run(command, capture_output=True, encoding="utf-8", errors="replace", timeout=PATIENCE_S)
    require(done.returncode == 0, f"`{' '.join(command)}` exits with {done.returncode}: {done.stderr.strip()}")
    return done.stdout


def warpscope(words: str) -> str:
    return run("./warpscope", *words.split())


def read(path: str | Path) -> Table:
    text = Path(path).read_text(encoding="utf-8")
    return tomllib.loads(text) if Path(path).suffix == ".toml" else json.loads(text)


def losses(old: object, new: object, place: str = "") -> Iterator[str]:
    """What `old` holds and `new` does not. A table may have gained keys."""
    if isinstance(old, dict) and isinstance(new, dict):
        for key, value in old.items():
            yield from losses(value, new[key], f"{place}/{key}") if key in new else [f"{place}/{key} is gone"]
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        for index, value in enumerate(old):
            yield from losses(value, new[index], f"{place}/{index}")
    elif old != new:
        yield f"{place} was {old!r:.80} and is {new!r:.80}"


def require_whole(old: object, new: object) -> None:
    require(old, "the fixture holds nothing to compare")
    lost = list(losses(old, new))
    require(not lost, "; ".join(lost))


def png_chunks(path: str) -> dict[bytes, bytes]:
    data = Path(path).read_bytes()
    require(data.startswith(b"\x89PNG"), f"{path} is not a PNG")
    chunks, start = {}, 8
    while start < len(data):
        size, kind = struct.unpack_from(">I4s", data, start)
        chunks[kind] = chunks.get(kind, b"") + data[start + 8 : start + 8 + size]
        start += size + 12
    return chunks


def png_pixels(path: str) -> tuple[tuple[int, int], list[int]]:
    """The size and the samples."""
    chunks = png_chunks(path)
    width, height, *kind = struct.unpack(">IIBBBBB", chunks[b"IHDR"])
    require(kind == [8, 2, 0, 0, 0], f"{path} is not 8-bit RGB without interlacing")
    data, stride = zlib.decompress(chunks[b"IDAT"]), 3 * width + 1
    samples, above = [], [0] * (3 * width + 3)
    for y in range(height):
        row = [0, 0, 0]
        for x, value in enumerate(data[y * stride + 1 : (y + 1) * stride]):
            left, up, corner = row[x], above[x + 3], above[x]
            distances = [abs(up - corner), abs(left - corner), abs(left + up - 2 * corner)]
            paeth = (left, up, corner)[distances.index(min(distances))]
            row.append((value + (0, left, up, (left + up) // 2, paeth)[data[y * stride]]) % 256)
        samples += row[3:]
        above = row
    return (width, height), samples


def location_in(path: str) -> Table:
    """The lines of a .kfr, or of a PNG's comment, with the Warpscope line's settings in place of its text."""
    is_png = Path(path).suffix == ".png"
    text = png_chunks(path)[b"tEXt"].partition(b"\0")[2] if is_png else Path(path).read_bytes()
    lines = dict(line.split(": ", 1) for line in text.decode().splitlines())
    return lines | {"Warpscope": json.loads(lines["Warpscope"])["settings"]}


def unversioned(content: Table) -> Table:
    return {key: value for key, value in content.items() if key != "format_version"}


def offers_flags(command: str, flags: str) -> None:
    # Only where an option is declared, since its name may live on in another's description.
    offered = re.findall(r"^ {1,4}(--[\w-]+)", warpscope(f"{command} --help"), re.MULTILINE)
    missing = [flag for flag in flags.split() if flag not in offered]
    require(not missing, f"--help no longer lists {' '.join(missing)}")


def prints_keys(command: str, keys: str) -> None:
    def names_in(table: Table) -> Iterator[str]:
        for key, value in table.items():
            yield key
            if isinstance(value, dict):
                yield from (f"{key}.{name}" for name in names_in(value))

    printed = set(names_in(json.loads(warpscope(f"{command} --json"))))
    missing = [key for key in keys.split() if key not in printed]
    require(not missing, f"--json no longer has {' '.join(missing)}")


def keeps_location(name: str) -> None:
    warpscope(f"mandelbrot {name} --out again.kfr")
    require_whole(location_in(name), location_in("again.kfr"))


def gives_picture(name: str) -> None:
    warpscope(f"mandelbrot {name} --backend cpu --out again.png")
    (old_size, old), (new_size, new) = png_pixels("place.png"), png_pixels("again.png")
    require(old_size == new_size, f"the picture's size was {old_size} and is {new_size}")
    # Another processor may round a few pixels the other way.
    error = sum(abs(a - b) for a, b in zip(old, new, strict=True)) / len(old)
    require(error < 1, f"the picture differs from place.png by {error:.1f} levels on average")


def keeps_f3_location() -> None:
    warpscope("mandelbrot place.f3.toml --out again.f3.toml")
    require_whole(read("place.f3.toml"), read("again.f3.toml"))


def keeps_report() -> None:
    again = json.loads(warpscope("bench --from report.json --json --out again.html"))
    require_whole(unversioned(read("report.json")), again)
    page = Path("again.html").read_text(encoding="utf-8")
    require(again["date"] in page, "the page made from it lacks its date")


def records(tour: str, frames: int) -> None:
    made = json.loads(warpscope(f"record {tour} --out frames --json"))["written"]
    require(made == frames, f"it made {frames} frames and makes {made}")


def keeps_figures(film: str) -> None:
    warpscope(f"record {film} --frames 0:0 --figures film.json --out frames")
    require_whole(read("film.json")["steps"], read("frames/film.json")["steps"])


def resumes(film: str) -> None:
    """film.json holds a hash of the tour as it was read, so this also shows that no key of the tour is lost."""
    Path("frames").mkdir()
    shutil.copy("film.json", "frames")
    warpscope(f"record {film} --frames 0:1 --out frames")
    require(Path("frames/000000.png").exists(), "no frame was added")


def command_checks(release: Path) -> Iterator[Check]:
    for command, offered in read(release / "commands.json").items():
        yield f"the flags of `{command}`", offers_flags, command, offered["flags"]
        if "json" in offered:
            yield f"the JSON of `{command}`", prints_keys, f"{command} {offered.get('with', '')}", offered["json"]
    for name in ("place.kfr", "place.png"):
        yield f"the settings in {name}", keeps_location, name
        yield f"the picture from {name}", gives_picture, name
    yield "place.f3.toml", keeps_f3_location
    yield "report.json", keeps_report
    films = read(release / "films.json")
    for tour, frames in films["frames"].items():
        yield tour.split()[0], records, tour, frames
    yield "film.json as --figures", keeps_figures, films["film.json"]
    yield "film.json in a half-made film", resumes, films["film.json"]


@contextmanager
def window(*files: str) -> Iterator[subprocess.Popen]:
    process = subprocess.Popen(["./warpscope", *files, "--backend", "cpu", "--window-size", "800x600"])
    try:
        yield process
    finally:
        process.kill()
        process.wait()


def eventually(process: subprocess.Popen, check: Callable[[], object]) -> None:
    deadline = time.monotonic() + PATIENCE_S
    while True:
        try:
            check()
            return
        except (Broken, FileNotFoundError) as problem:
            require(process.poll() is None, f"the window exits with {process.returncode}")
            require(time.monotonic() < deadline, f"after {PATIENCE_S} s, {problem}")
            time.sleep(0.1)


def view_shown() -> Table:
    return read(CONFIG / "last-view.toml")["view"]


def require_nothing_set_aside() -> None:
    unread = [path.name for path in CONFIG.glob("*.unread*")]
    require(not unread, f"the window set aside {' '.join(unread)}")


def restores_view() -> None:
    last = CONFIG / "last-view.toml"
    os.utime(last, (0, 0))
    with window() as process:
        eventually(process, lambda: require(last.stat().st_mtime > 0, "the window has not shown and saved a view"))
    require_whole(read("config/last-view.toml")["view"], view_shown())
    require_whole(unversioned(read("config/unsaved-tour.toml")), read(CONFIG / "unsaved-tour.toml"))
    require_nothing_set_aside()


def keeps_settings() -> None:
    """Opening a file makes the window write back all that it read."""
    old = unversioned(read("config/settings.json"))
    old["recent_files"].insert(0, str(Path("place.kfr").resolve()))
    path = CONFIG / "settings.json"
    os.utime(path, (0, 0))
    with window("place.kfr") as process:
        eventually(process, lambda: require(path.stat().st_mtime > 0, "the window has not noted the file it opened"))
    require_nothing_set_aside()
    require_whole(old, read(path))


def goes_to_bookmark() -> None:
    bookmark = read("config/bookmarks.json")["bookmarks"][0]
    (CONFIG / "last-view.toml").unlink()
    with window("place.kfr") as process:
        eventually(process, view_shown)

        def choose() -> None:
            # Go > Bookmarks > the first. Again each time, because keys are lost until the window has the focus.
            run("xdotool", "search", "--onlyvisible", "--name", "place.kfr", "windowfocus")
            run("xdotool", "key", "--delay", "100", "Escape", "Escape", "Escape", "alt+g", "k", "Return")
            require_whole(bookmark["settings"], view_shown()["parameters"])

        eventually(process, choose)


def window_checks(_release: Path) -> Iterator[Check]:
    yield "last-view.toml and unsaved-tour.toml", restores_view
    yield "settings.json", keeps_settings
    yield "bookmarks.json, opened with Alt+G, K, Return", goes_to_bookmark


@contextmanager
def scratch_copy(release: Path, program: Path) -> Iterator[None]:
    """Works among a copy of the stored files, with settings of its own, and with `program` as ./warpscope."""
    with tempfile.TemporaryDirectory() as name, chdir(name):
        shutil.copytree(release / "stored", ".", dirs_exist_ok=True)
        shutil.copytree("config", CONFIG)
        Path("warpscope").symlink_to(program)
        os.environ.update(XDG_CONFIG_HOME=f"{name}/home", XDG_CACHE_HOME=f"{name}/cache", XDG_DATA_HOME=f"{name}/data")
        yield


def main() -> int:
    parts = {"commands": command_checks, "window": window_checks}
    if len(sys.argv) != 3 or sys.argv[1] not in parts:
        sys.exit(__doc__)
    if sys.argv[1] == "window" and not (os.environ.get("DISPLAY") and shutil.which("xdotool")):
        print("SKIPPED: this needs Xvfb and xdotool")
        return SKIPPED
    os.environ.update(QT_QPA_PLATFORM="xcb", LC_ALL="C.UTF-8", LANGUAGE="en")
    program = Path(sys.argv[2]).resolve(strict=True)
    passed = broken = 0
    for release in sorted(path.parent for path in Path(__file__).resolve().parent.glob("*/commands.json")):
        for what, check, *arguments in parts[sys.argv[1]](release):
            try:
                with scratch_copy(release, program):
                    check(*arguments)
                passed += 1
            except Exception as problem:
                print(f"BROKEN since {release.name}: {what}: {problem if type(problem) is Broken else repr(problem)}")
                broken += 1
    print(f"{passed} checks passed, {broken} broken")
    return 1 if broken or not passed else 0


if __name__ == "__main__":
    sys.exit(main())
