"Inspections of a page's explorers and exercises. Each takes the site and the page's notebook."

from collections.abc import Callable
from pathlib import Path

from playwright.sync_api import Locator

from dev import notebooks
from dev.browser.chromium import PHONE, fingerprint
from dev.browser.hosting import Site
from mlteach.support.exercises import Choice, Number, check, exercises_of

Move = Callable[[Locator, bool], None]  # takes a control to its last value, or else to its first


def by_keyboard(control: Locator, last: bool) -> None:
    control.press("End" if last else "Home")


def by_pointer(control: Locator, last: bool, *, touch: bool = False) -> None:
    if options := control.locator("option").count():  # a menu's list belongs to the browser
        control.select_option(index=options - 1 if last else 0)
        return
    box = control.bounding_box()
    assert box, "a control is not visible"
    press = control.tap if touch else control.click
    press(position={"x": box["width"] - 3 if last else 3, "y": box["height"] / 2})


def by_touch(control: Locator, last: bool) -> None:
    by_pointer(control, last, touch=True)


def picture(explorer: Locator) -> str:
    "The pixels that an explorer shows or, where a browser guards them, their file's address."
    image = explorer.locator("img")
    if explorer.page.url.startswith("file:"):
        return str(image.evaluate("async image => { await image.decode(); return image.src }"))
    pixels = fingerprint(image)
    assert pixels, "a frame does not load"
    return pixels


def controls_change_their_pictures(site: Site, notebook: Path) -> None:
    saved = [
        output for cell in notebooks.read(notebook).cells for output in cell.get("outputs", [])
    ]
    texts = [output.get("data", {}).get("text/plain", "") for output in saved]
    expected = sum(text.startswith("Explorer: ") for text in texts)
    ways = [
        (site.visit(notebook), by_keyboard),
        (site.offline().visit(notebook), by_pointer),
        (site.visit(notebook, PHONE), by_touch),
    ]
    for visit, move in ways:
        with visit as tab:
            explorers = tab.page.locator(".explorer").all()
            assert len(explorers) >= expected, "an explorer is missing"
            if not explorers:
                return
            for explorer in explorers:
                try_controls(explorer, move)
            assert not tab.errors, f"console errors: {tab.errors}"


def try_controls(explorer: Locator, move: Move) -> None:
    start, controls = picture(explorer), explorer.locator("input, select").all()
    assert controls, "an explorer has no controls"
    for control in controls:
        name, value = control.get_attribute("id"), control.input_value()
        move(control, False)
        first = picture(explorer)
        move(control, True)
        changed = picture(explorer) != first
        assert changed, f"{name} does not change its picture {move.__name__.replace('_', ' ')}"
        (control.select_option if control.locator("option").count() else control.fill)(value)
        restored = picture(explorer) == start
        assert restored, f"{name} does not bring its first picture back"


def exercises_are_marked_as_in_python(site: Site, notebook: Path) -> None:
    with site.offline().visit(notebook, PHONE) as tab:
        for key, exercise in exercises_of(int(notebook.name[:2])).items():
            section = tab.page.locator("section.level3", has_text=f"Exercise {key}:")
            folds = section.locator("details:not([open]) > summary").all_inner_texts()
            assert "Solution" in folds, f"{key} has no folded solution"
            if isinstance(exercise, Choice):
                for letter in exercise.letters:
                    section.locator(".option").get_by_text(f"({letter})", exact=True).tap()
                    section.get_by_role("button", name="Check").tap()
                    compare(section, key, letter)
            elif isinstance(exercise, Number):
                for number in numbers_to_try(exercise):
                    section.get_by_label("Your answer").fill(repr(number))
                    section.get_by_label("Your answer").press("Enter")
                    compare(section, key, number)
            else:
                assert "Hint" in folds, f"{key} has no folded hint"
                assert section.locator(".cell-code").first.is_visible(), f"{key} has no stub"


def numbers_to_try(exercise: Number) -> list[float]:
    right, within = exercise.right, exercise.within
    near = [right + within * step for step in (0, -0.9, 0.9, -1.1, 1.1)]
    return [float(x) for x in (*near, *exercise.mistakes.values(), 100 * right, -12345)]


def compare(section: Locator, key: str, answer: str | float) -> None:
    shown = f"Exercise {key}: {section.get_by_role('status').text_content()}"
    assert shown == repr(check(key, answer)), f"the page and Python mark {answer!r} differently"
