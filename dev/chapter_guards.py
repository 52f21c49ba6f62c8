"What every chapter must satisfy. `make test` runs this in the chapter's kernel, after its cells."

import ast
import json
import re
from pathlib import Path
from typing import Any

from mlteach.support.exercises import Feedback, check, exercises_of
from mlteach.support.explorers import Explorer

MIN_EXERCISES, MIN_EXPLORERS = 5, 2
# The chapter on the learner's own data has an upload control in place of the second explorer.
FEWER_EXPLORERS = {8: 1}


def prove(name: str, namespace: dict[str, Any]) -> None:
    number, shown = int(name[:2]), list(namespace["Out"].values())
    cells = json.loads(Path(name).read_text(encoding="utf-8"))["cells"]
    exercises = exercises_of(number)
    assert len(exercises) >= MIN_EXERCISES, f"only {len(exercises)} exercises"

    starters = [value for value in shown if isinstance(value, Feedback)]
    assert [f.exercise for f in starters] == list(exercises), "each exercise needs a check() cell"
    assert not any(f.answered for f in starters), "a starter cell holds an answer"

    solved = [run_solution(code, dict(namespace)) for code in solutions(cells)]
    assert [f.exercise for f in solved] == list(exercises), "each exercise needs one solution"
    assert all(f.passed for f in solved), [f for f in solved if not f.passed]

    for key, exercise in exercises.items():
        assert exercise.mistakes, f"{key} knows no typical mistake"
        for hint, wrong in exercise.mistakes.items():
            feedback = check(key, wrong)
            assert not feedback.passed, f"{key} accepts the mistake: {hint}"
            assert hint in feedback.message, f"{key} answers {feedback.message!r} to: {hint}"

    explorers = [value for value in shown if isinstance(value, Explorer)]
    assert len(explorers) >= FEWER_EXPLORERS.get(number, MIN_EXPLORERS), "too few explorers"
    for explorer in explorers:
        prove_controls(explorer)


def solutions(cells: list[dict[str, Any]]) -> list[str]:
    "The code in each folded solution."
    texts = ["".join(cell["source"]) for cell in cells if cell["cell_type"] == "markdown"]
    folded = [text for text in texts if re.match(r"<details>\s*<summary>Solution", text)]
    return ["\n".join(re.findall(r"```python\n(.*?)```", text, re.DOTALL)) for text in folded]


def run_solution(code: str, namespace: dict[str, Any]) -> Feedback:
    "Run a solution, whose last line is its `check(...)`."
    *steps, last = ast.parse(code).body
    exec(compile(ast.Module(steps, []), "solution", "exec"), namespace)
    feedback = eval(ast.unparse(last), namespace)
    assert isinstance(feedback, Feedback), f"a solution must end with check(...):\n{code}"
    return feedback


def prove_controls(explorer: Explorer) -> None:
    "Each control changes the picture, and coming back leaves no trace of the visit."
    start = explorer.picture().tobytes()
    for name, control in explorer.controls.items():
        ends = [explorer.picture(**{name: control.values[end]}).tobytes() for end in (0, -1)]
        assert ends[0] != ends[1], f"{control.label!r} does not change its picture"
    assert explorer.picture().tobytes() == start, f"drawing leaves a trace: {explorer.alt}"
