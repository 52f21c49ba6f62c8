"Starts a Jupyter server, and works a notebook in it as a learner would."

import json
import os
import socket
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from playwright.sync_api import Browser, Locator

from dev.browser.chromium import PATIENCE, Tab, open_tab
from dev.environments import variables

# For each front end: its command, its application, and where it shows a notebook.
FRONT_ENDS = {
    "JupyterLab": ("lab", "LabApp", "lab/tree/{}?reset"),
    "Notebook 7": ("notebook", "JupyterNotebookApp", "notebooks/{}"),
}
SETTINGS = {
    "apputils-extension/notification": {"fetchNews": "false", "checkForUpdates": False},
    "docmanager-extension/plugin": {"autosave": False},
    "notebook-extension/tracker": {"windowingMode": "none"},  # keep every cell in the document
}
PANEL = "window.jupyterapp?.shell.currentWidget"


@dataclass(frozen=True)
class Session:
    "One notebook, open in the browser, with its kernel."

    tab: Tab

    def wait_until(
        self, condition: Callable[[], object], failure: str, patience: int = PATIENCE
    ) -> None:
        deadline = time.monotonic() + patience / 1000
        while not condition():
            assert time.monotonic() < deadline, failure
            self.tab.page.wait_for_timeout(50)

    def run_all(self) -> list[str]:
        "Choose Run All Cells, and wait for the end. Returns what went wrong."
        page = self.tab.page
        page.evaluate("void window.jupyterapp.commands.execute('notebook:run-all-cells')")
        code = f"{PANEL}.model.toJSON().cells.filter(cell => cell.cell_type === 'code')"
        ended = """cells => cells.every(cell => cell.execution_count)
            || cells.some(cell => cell.outputs.some(output => output.ename))"""
        page.wait_for_function(f"({ended})({code})", polling=250, timeout=10 * PATIENCE)
        outputs = [output for cell in page.evaluate(code) for output in cell["outputs"]]
        return [f"{out['ename']}: {out['evalue']}" for out in outputs if "ename" in out]

    def ask(self, code: str) -> Any:
        "Run code in the kernel, apart from the notebook's names. Returns its `answer`, if any."
        ending = "\nimport json; print(json.dumps(globals().get('answer')))"
        program = f"exec({code + ending!r}, dict(Out=Out))"
        printed = self.tab.page.evaluate(
            f"""async code => {{
                const kernel = {PANEL}.sessionContext.session.kernel;
                const request = kernel.requestExecute({{ code, store_history: false }});
                let printed = "";
                request.onIOPub = ({{ content }}) => {{
                    if (content.name === "stdout") printed += content.text;
                }};
                const reply = (await request.done).content;
                if (reply.status !== "ok") throw Error(reply.evalue);
                return printed;
            }}""",
            program,
        )
        return json.loads(printed)

    def output(self, number: int) -> Locator:
        "The output of the code cell that ran at this count."
        prompt = self.tab.page.locator(".jp-InputPrompt", has_text=f"[{number}]:")
        return self.tab.page.locator(".jp-CodeCell", has=prompt).locator(".jp-OutputArea").first


@dataclass(frozen=True)
class Server:
    home: str
    token: str
    route: str

    @contextmanager
    def open(self, browser: Browser, name: str) -> Iterator[Session]:
        with open_tab(browser, self.home) as tab:
            tab.page.context.set_extra_http_headers({"Authorization": f"token {self.token}"})
            tab.page.goto(self.home + self.route.format(name))
            tab.page.evaluate("window.jupyterapp?.restored")
            kernel = f"{PANEL}?.sessionContext?.session?.kernel"
            tab.page.wait_for_function(f"{kernel}?.status === 'idle' && {PANEL}.context.isReady")
            try:
                yield Session(tab)
            finally:
                tab.page.evaluate(f"{PANEL}.sessionContext.shutdown()")


@contextmanager
def serve(jupyter: Path, front_end: str, folder: Path) -> Iterator[Server]:
    "A server for a folder of notebooks, on a free port and with settings of its own."
    command, application, route = FRONT_ENDS[front_end]
    with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        home = Path(scratch)
        for plugin, settings in SETTINGS.items():
            file = home / "config/lab/user-settings/@jupyterlab" / f"{plugin}.jupyterlab-settings"
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_text(json.dumps(settings))
        places = {
            "JUPYTER_CONFIG_DIR": str(home / "config"),
            "JUPYTER_DATA_DIR": str(home / "data"),
            "JUPYTER_RUNTIME_DIR": str(home / "runtime"),
            "IPYTHONDIR": str(home / "ipython"),
            "PATH": f"{jupyter.parent}{os.pathsep}{os.environ['PATH']}",
        }
        options = [
            *("--no-browser", "--allow-root", "--ip=127.0.0.1", "--port=0"),
            "--KernelManager.transport=ipc",  # a kernel can lose the race for a TCP port
            "--LabApp.extension_manager=readonly",  # the usual one asks the network
            f"--{application}.expose_app_in_browser=True",
        ]
        with (home / "log").open("w") as log:
            process = subprocess.Popen(
                [jupyter, command, *options],
                cwd=folder,
                env=variables() | places,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
            )
        try:
            started = announcement(home, process)
            yield Server(started["url"], started["token"], route)
        finally:
            process.terminate()
            with suppress(subprocess.TimeoutExpired):
                process.wait(PATIENCE / 1000)
            process.kill()


def announcement(home: Path, process: subprocess.Popen[bytes]) -> dict[str, Any]:
    "The address and token that a server writes down, once it is also listening."
    deadline = time.monotonic() + PATIENCE / 1000
    while process.poll() is None and time.monotonic() < deadline:
        for file in home.glob("runtime/jpserver-*.json"):
            with suppress(json.JSONDecodeError, ConnectionRefusedError):
                started: dict[str, Any] = json.loads(file.read_text())
                socket.create_connection(("127.0.0.1", started["port"])).close()
                return started
        time.sleep(0.1)
    raise RuntimeError(f"Jupyter did not start:\n{(home / 'log').read_text()}")
