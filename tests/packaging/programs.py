"""Runs programs and drives their windows, for the packaging tests."""

import contextlib
import subprocess
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PATIENCE = 180  # the seconds after which a wait fails


def run(*command, status=0, **options):
    """Runs a command, checks its exit status, and returns the result. The output keeps its line endings."""
    result = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, **options)
    result.stdout = result.stdout.decode(errors="surrogateescape")
    result.stderr = result.stderr.decode(errors="surrogateescape")
    result.output = result.stdout + result.stderr
    if status is not None:
        assert result.returncode == status, f"{command} exited with {result.returncode}:\n{result.output}"
    return result


@contextlib.contextmanager
def running(*command, **options):
    """Starts a command, and kills it at the end of the block if it is still running."""
    with subprocess.Popen(command, stdin=subprocess.DEVNULL, **options) as process:
        try:
            yield process
        finally:
            process.kill()


def wait_for(what, probe):
    """Calls `probe` until it returns a true value, and returns that value."""
    deadline = time.monotonic() + PATIENCE
    while not (value := probe()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.2)
    return value


def xdotool(*arguments):
    run("xdotool", *arguments, timeout=PATIENCE)


def focus_window(title):
    """Waits for a window with exactly this title, gives it the keyboard, and returns its id."""
    def find():
        for window in run("xdotool", "search", "--onlyvisible", "--name", ".", status=None).stdout.split():
            if run("xdotool", "getwindowname", window, status=None).stdout == title + "\n":
                return window

    window = wait_for(f"a window called {title}", find)
    xdotool("windowfocus", "--sync", window)
    return window


def wait_for_picture(window, screenshot, colours=500):
    """Waits until a window shows more than this many colours, and leaves a screenshot of it."""
    def is_drawn():
        run("import", "-window", window, screenshot, timeout=PATIENCE)
        return int(run("identify", "-format", "%k", screenshot).stdout) > colours

    wait_for(f"a picture in {screenshot.name}", is_drawn)


def files_in(folder):
    """Returns the paths of the files and links under a folder, relative to the folder."""
    return {path.relative_to(folder) for path in folder.rglob("*") if path.is_symlink() or path.is_file()}
