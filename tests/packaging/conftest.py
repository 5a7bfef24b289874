"""The fixtures that the Linux and Windows packaging tests share."""

import os
import subprocess
import tempfile
from pathlib import Path

import pytest


@pytest.fixture(scope="session")
def work():
    """A temporary folder. Unlike the folders that pytest makes, it is open to other users."""
    umask = os.umask(0o022)
    with tempfile.TemporaryDirectory(prefix="starcrypt-") as folder:
        os.chmod(folder, 0o755)
        yield Path(folder)
    os.umask(umask)


@pytest.fixture(scope="session", autouse=True)
def desktop():
    """Gives every program a private X server and a silent sound driver, and none of the user's own desktop."""
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x720x24", "-nolisten", "tcp", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            number = server.stdout.readline().strip()
            assert number, "Xvfb did not start"
            with pytest.MonkeyPatch.context() as patch:
                patch.setenv("DISPLAY", f":{number}")
                patch.setenv("SDL_AUDIODRIVER", "dummy")
                patch.setenv("LC_ALL", "C.UTF-8")
                for name in "XDG_DATA_HOME", "XAUTHORITY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER":
                    patch.delenv(name, raising=False)
                yield
        finally:
            server.terminate()
