"On the site, each setting of the controls shows what Python draws for it."

import shutil
from hashlib import sha256
from itertools import product
from pathlib import Path

from playwright.sync_api import Browser

from dev.browser.chromium import fingerprint
from dev.browser.hosting import host
from dev.notebooks import NBS
from dev.site.controls import compact, show_explorer
from mlteach.support.lesson import canvas, explore, menu, slider

WORDS = ["<b>", "it's", '"a" & b']


def test_every_setting_shows_its_own_frame(browser: Browser, tmp_path: Path) -> None:
    figure, ax = canvas(size=(3, 2))
    explorer = explore(
        figure,
        lambda x, word: ax.text(x / 10, 0.5, word),
        alt="A word.",
        x=slider("Place", range(8), start=2, show="{} in", on_site=[0, 5, 7]),
        word=menu("Word", WORDS, start=WORDS[1]),
    )
    markup = show_explorer(explorer, 1, tmp_path / "frames", "frames")["text/html"]
    (tmp_path / "index.html").write_text(f"{markup}<script src='book.js'></script>")
    shutil.copy(NBS / "theme/book.js", tmp_path)

    def drawn(**settings: object) -> str:
        return sha256(compact(explorer.picture(**settings)).tobytes()).hexdigest()

    with host(browser, tmp_path) as site, site.visit(NBS / "index.ipynb") as tab:
        image, place = tab.page.locator("img"), tab.page.get_by_label("Place")
        assert fingerprint(image) == drawn()
        for (step, x), word in product(enumerate([0, 2, 5, 7]), WORDS):
            place.fill(str(step))
            tab.page.get_by_label("Word").select_option(label=word)
            assert fingerprint(image) == drawn(x=x, word=word)
            assert place.get_attribute("aria-valuetext") == f"{x} in"
