"Runs in a page's kernel, and makes explorers and exercises display as plain HTML."

import os
from collections.abc import Iterator
from hashlib import sha256
from io import BytesIO
from itertools import count, product
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from PIL.Image import Image, Quantize

from mlteach.support.exercises import Choice, Feedback, Number, check, exercises_of
from mlteach.support.explorers import SCREEN_DPI, Explorer

TEMPLATES = Environment(
    loader=FileSystemLoader(Path(__file__).parent),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
MARKUP: Any = TEMPLATES.get_template("controls.html").module


def register(shell: Any, page: str, frames: str) -> None:
    "Take over the display of controls for the page at one path, keeping frames at the other."
    numbers, folder = count(1), Path(frames)
    link = Path(os.path.relpath(folder, Path(page).parent)).as_posix()

    shell.run_line_magic("config", "InlineBackend.figure_formats = ['retina']")
    bundles = shell.display_formatter.mimebundle_formatter
    bundles.for_type(Explorer, lambda shown: show_explorer(shown, next(numbers), folder, link))
    bundles.for_type(Feedback, show_feedback)


def show_explorer(explorer: Explorer, number: int, folder: Path, link: str) -> dict[str, str]:
    "Store an explorer's frames in a folder, which the page reaches by `link`."
    names = [store(frame, folder) for frame in explorer.frames()]
    settings = list(product(*(control.on_site for control in explorer.controls.values())))
    first = names[settings.index(tuple(explorer.start.values()))]
    height = round(explorer.figure.get_figheight() * SCREEN_DPI)
    return {"text/html": str(MARKUP.explorer(explorer, number, names, f"{link}/{first}", height))}


def compact(frame: Image) -> Image:
    "A frame in 128 colours, which packs about a third smaller and looks the same."
    return frame.quantize(128, Quantize.MAXCOVERAGE).convert("RGB")


def store(frame: Image, folder: Path) -> str:
    "Save a frame under a name made from its content, so that equal frames share a file."
    file = BytesIO()
    compact(frame).save(file, "webp", lossless=True)
    name = f"{sha256(file.getvalue()).hexdigest()[:12]}.webp"
    folder.mkdir(parents=True, exist_ok=True)
    (folder / name).write_bytes(file.getvalue())
    return name


def show_feedback(feedback: Feedback) -> dict[str, str] | None:
    "A form in place of an unanswered exercise. Any other feedback displays as it does in Jupyter."
    key = feedback.exercise
    exercise = exercises_of(key.partition(".")[0]).get(key)
    if feedback.answered or exercise is None:
        return None
    if isinstance(exercise, Choice):
        marking = {
            "verdicts": [verdict(check(key, x)) | {"letter": x} for x in exercise.letters],
            "unreadable": {"passed": False, "text": "Choose an answer first."},
        }
        html = MARKUP.choice(key, exercise.letters, marking)
    elif isinstance(exercise, Number):
        marking = {
            "verdicts": list(number_verdicts(key, exercise)),
            "otherwise": verdict(check(key, float("inf"))),
            "unreadable": {
                "passed": False,
                "text": "Answer with a single number, in plain digits.",
            },
        }
        html = MARKUP.number(key, marking)
    else:
        html = MARKUP.needs_jupyter("This exercise is marked in Jupyter.")
    return {"text/html": str(html)}


def verdict(feedback: Feedback) -> dict[str, Any]:
    text = repr(feedback).removeprefix(f"Exercise {feedback.exercise}: ")
    return {"passed": feedback.passed, "text": text}


def number_verdicts(key: str, exercise: Number) -> Iterator[dict[str, Any]]:
    "The ranges of answers that earn a verdict of their own. The first that holds an answer counts."
    reach = exercise.within + 1e-12
    ranges = [(value, reach) for value in (exercise.right, *exercise.mistakes.values())]
    if exercise.right < 1 < 100 * exercise.right:  # a share, given as a percentage
        ranges.append((100 * exercise.right, 100 * reach))
    for middle, radius in ranges:
        yield verdict(check(key, middle)) | {"low": middle - radius, "high": middle + radius}
