"The course, copied from an installed wheel, works in each Jupyter front end."

from collections.abc import Iterator
from pathlib import Path

import pytest
from playwright.sync_api import Browser, expect

from dev import notebooks
from dev.browser.chromium import PATIENCE, fingerprint
from dev.browser.jupyter import FRONT_ENDS, Server, Session, serve
from dev.environments import Environment
from dev.notebooks import ROOT, chapters, formats

# Run in the kernel: for each explorer, the picture that each end of each control should bring.
SURVEY = """
from hashlib import sha256
from mlteach.support.explorers import Explorer

def pixels(explorer, **settings):
    return sha256(explorer.picture(**settings).tobytes()).hexdigest()

answer = [
    [number, pixels(explorer), [
        [control.label, [pixels(explorer, **{name: control.values[end]}) for end in (0, -1)]]
        for name, control in explorer.controls.items()
    ]]
    for number, explorer in Out.items() if isinstance(explorer, Explorer)
]
"""
RESET = """
explorer = Out[{}]
for box, control in zip(explorer.widget.children, explorer.controls.values()):
    box.index = control.values.index(control.start)
"""
DEAD_CONTROL = """
from mlteach.support.lesson import canvas, explore, slider
figure, ax = canvas()
explorer = explore(figure, lambda x: ax.axvline(x), alt="A line.", x=slider("Place", [0.2, 0.8]))
explorer.widget.children[0].unobserve_all("index")
explorer
"""


@pytest.fixture(scope="module")
def course(classroom: Environment) -> Path:
    folder = classroom.folder / "course"
    classroom.run("mlteach", "course", folder)
    for name, code in {"raises": "1 / 0", "dead": DEAD_CONTROL}.items():
        cells, kernel = [formats.v4.new_code_cell(code)], notebooks.read(chapters()[0]).metadata
        formats.write(
            formats.v4.new_notebook(cells=cells, metadata=kernel), folder / f"{name}.ipynb"
        )
    return folder


@pytest.fixture(scope="module", params=FRONT_ENDS)
def server(
    request: pytest.FixtureRequest, classroom: Environment, course: Path
) -> Iterator[Server]:
    with serve(classroom.program("jupyter"), request.param, course) as started:
        yield started


def see(session: Session, number: int, pixels: str, failure: str, patience: int = PATIENCE) -> None:
    "Wait for a cell to show a certain picture."
    image = session.output(number).locator("img.widget-image")
    session.wait_until(lambda: fingerprint(image) == pixels, failure, patience)


def try_explorers(session: Session, patience: int = PATIENCE) -> int:
    "Take every control to both ends by keyboard, and see the right pictures. Counts the explorers."
    explorers = session.ask(SURVEY)
    for number, start, controls in explorers:
        see(session, number, start, f"cell {number} does not show its picture")
        for place, (label, ends) in enumerate(controls):
            dead = f"{label!r} does not change its picture"
            assert ends[0] != ends[1], dead
            for key, pixels in zip(["Home", "End"], ends, strict=True):
                session.output(number).locator(".noUi-handle, select").nth(place).press(key)
                see(session, number, pixels, dead, patience)
            session.ask(RESET.format(number))
            see(session, number, start, f"cell {number} does not go back to its first picture")
    return len(explorers)


def try_upload(session: Session) -> None:
    page = session.tab.page
    with page.expect_file_chooser() as chooser:
        page.locator("button.widget-upload").click()
    chooser.value.set_files(ROOT / "data" / "iris.csv")
    cell = page.locator(".jp-CodeCell", has=page.locator("button.widget-upload"))
    expect(cell).to_contain_text("iris.csv has 150 rows", timeout=PATIENCE)
    cell.get_by_role("button", name="Make the report").click()
    expect(cell).to_contain_text("Here is the report on iris.csv", timeout=PATIENCE)
    expect(cell.get_by_role("link", name="Save this page")).to_be_visible(timeout=PATIENCE)


def test_the_classroom_lacks_the_developers_tools(classroom: Environment) -> None:
    installed = {line.split("==")[0] for line in classroom.run("pip", "freeze").split()}
    assert {"jupyterlab", "notebook"} <= installed
    assert installed.isdisjoint({"nbdev", "fastcore", "scikit-learn", "polars"})


@pytest.mark.parametrize("chapter", [path.name for path in chapters()])
def test_chapter(browser: Browser, server: Server, chapter: str) -> None:
    with server.open(browser, chapter) as session:
        assert session.run_all() == []
        assert try_explorers(session), "the chapter has no explorer"
        if chapter.startswith("08"):
            try_upload(session)
        assert not session.tab.blocked


def test_a_cell_that_raises_is_noticed(browser: Browser, server: Server) -> None:
    with server.open(browser, "raises.ipynb") as session:
        assert session.run_all() == ["ZeroDivisionError: division by zero"]


def test_a_dead_control_is_noticed(browser: Browser, server: Server) -> None:
    with server.open(browser, "dead.ipynb") as session:
        assert session.run_all() == []
        with pytest.raises(AssertionError, match="'Place' does not change its picture"):
            try_explorers(session, patience=2_000)
