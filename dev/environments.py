"Virtual environments outside the checkout, for trying mlteach as its users get it."

import os
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import Self


def run(*command: str | Path, cwd: Path) -> str:
    "What a command prints. It must succeed."
    done = subprocess.run(command, cwd=cwd, env=variables(), capture_output=True, text=True)
    assert done.returncode == 0, f"{command} failed:\n{done.stdout}\n{done.stderr}"
    return done.stdout


def variables() -> dict[str, str]:
    "This process's environment, less what could lead a command back to the checkout."
    leads_back = {"PYTHONPATH", "GIT_DIR", "GIT_INDEX_FILE", "GIT_WORK_TREE"}
    return {name: value for name, value in os.environ.items() if name not in leads_back}


@dataclass(frozen=True)
class Environment:
    folder: Path

    @classmethod
    def create(cls, folder: Path, *requirements: str) -> Self:
        run(sys.executable, "-m", "venv", "venv", cwd=folder)
        created = cls(folder)
        created.run("pip", "install", "--quiet", *requirements)
        return created

    def program(self, name: str) -> Path:
        return self.folder / "venv" / "bin" / name

    def run(self, program: str, *arguments: str | Path) -> str:
        return run(self.program(program), *arguments, cwd=self.folder)

    def python(self, code: str) -> str:
        return self.run("python", "-c", code).strip()
