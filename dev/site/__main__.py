"Builds the site into _docs/."

import os
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from dev.site import SITE
from dev.site.finishing import finish
from dev.site.staging import stage

NO_QUARTO = """\
The site needs Quarto. Install it from https://quarto.org/docs/get-started/, or, if you have
micromamba, run `make quarto` to put conda-forge's build in .tools/."""


def main() -> None:
    if not shutil.which("quarto"):  # nbdev would try to install it with sudo
        sys.exit(NO_QUARTO)
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    with TemporaryDirectory() as folder:
        project = Path(folder)
        stage(project)
        subprocess.run([Path(sys.executable).with_name("nbdev-docs")], cwd=project, check=True)
        finish(project / SITE.name)
        shutil.rmtree(SITE, ignore_errors=True)
        shutil.move(project / SITE.name, SITE)
    print(f"Open {os.path.relpath(SITE / 'index.html')}")


if __name__ == "__main__":
    main()
