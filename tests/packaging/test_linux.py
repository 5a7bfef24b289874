"""Tests the .deb packages and `cmake --install`. Run them with tools/packaging/check-linux.

The fixtures build a clone of the last commit. The tests then use the results as an ordinary user, with the clone
moved out of reach. The packages are only unpacked, so nothing is installed on this system.
"""

import json
import os
import re
import shutil
import tempfile
from pathlib import Path

import pytest

from programs import PATIENCE, ROOT, files_in, focus_window, run, running, wait_for, wait_for_picture, xdotool

PROGRAMS = ["starcrypt", "starcrypt-sim", "starcrypt-mod", "starcrypt-validate"]
EXAMPLES = sorted(path.parent.name for path in ROOT.glob("examples/*/CMakeLists.txt"))
OWN_TITLE = "Moon & $Hop"
JOBS = str(os.cpu_count())


class User:
    """Runs programs in an empty home folder. If the tests run as root, the programs run as `nobody`."""

    def __init__(self, home):
        self.home = home
        self.options = {"cwd": home, "env": {**os.environ, "HOME": str(home), "SDL_VIDEODRIVER": "x11"}}
        if os.geteuid() == 0:
            self.options.update(user="nobody", group="nogroup", extra_groups=[])

    def run(self, *command, status=0):
        return run(*command, status=status, timeout=PATIENCE, **self.options).output

    def has_quick_save(self, game_id):
        stores = self.home.glob(".local/share/starcrypt/games/*/save.json")
        keys = (key for store in stores for key in json.loads(store.read_text())["packs"].get(game_id, {}))
        return any(key.startswith("save.quick-") for key in keys)

    def assert_plays(self, *command, title="Starcrypt", game_id="starcrypt"):
        """Checks that a game draws in a window, saves when F5 is pressed, and exits without a complaint."""
        def saves():
            xdotool("key", "F5")
            return self.has_quick_save(game_id)

        log = self.home / "errors.txt"
        with log.open("w") as errors:
            with running(*command, "--size", "640x360", "--invulnerable", stderr=errors, **self.options) as game:
                wait_for_picture(focus_window(title), self.home / "window.png")
                wait_for("a quick save", saves)
                game.terminate()
                assert game.wait(PATIENCE) == 0, log.read_text()
        assert "starcrypt" not in log.read_text()


def new_pack(clone, folder):
    run(clone / "build/bin/starcrypt-mod", "new", folder, "--example", "platformer")
    return folder


def package(clone, output, *options):
    return Path(run(clone / "tools/package", "linux", "--output", output, *options).stdout.strip())


def unpack(deb, folder):
    run("dpkg-deb", "-x", deb, folder)
    return folder


@pytest.fixture(scope="session")
def clone(work):
    run("git", "clone", "-q", ROOT.as_uri(), work / "clone")
    return work / "clone"


@pytest.fixture(scope="session")
def deb_file(work, clone):
    """The package of the built-in game. Making it also builds the programs in the clone."""
    return package(clone, work / "out")


@pytest.fixture(scope="session")
def own_deb_file(work, clone, deb_file):
    """The package of a modder's game."""
    return package(clone, work / "out", "--pack", new_pack(clone, work / OWN_TITLE))


@pytest.fixture(scope="session")
def deb(work, deb_file):
    return unpack(deb_file, work / "deb")


@pytest.fixture(scope="session")
def own_deb(work, own_deb_file):
    return unpack(own_deb_file, work / "own")


@pytest.fixture(scope="session")
def install(work, clone, deb_file):
    """The result of `cmake --install`, moved to another folder and made read-only."""
    run("cmake", "--install", clone / "build", "--prefix", work / "prefix")
    folder = (work / "prefix").rename(work / "moved here")
    run("chmod", "-R", "a-w", folder)
    yield folder
    run("chmod", "-R", "u+w", folder)


@pytest.fixture(scope="session")
def headless(work, clone):
    """An install that was built while pkg-config could not find SDL."""
    libraries, build = work / "pkgconfig", work / "headless-build"
    libraries.mkdir()
    for folder in run("pkg-config", "--variable=pc_path", "pkg-config").stdout.strip().split(":"):
        for file in Path(folder).glob("*.pc"):
            if file.name != "sdl2.pc":
                shutil.copy(file, libraries)
    without_sdl = {**os.environ, "PKG_CONFIG_PATH": "", "PKG_CONFIG_LIBDIR": str(libraries)}
    run("pkg-config", "sdl2", env=without_sdl, status=1)
    run("cmake", "-S", clone, "-B", build, "-DSTARCRYPT_WINDOW=OFF", "-DCMAKE_BUILD_TYPE=None", env=without_sdl)
    run("cmake", "--build", build, "--parallel", JOBS)
    run("cmake", "--install", build, "--prefix", work / "headless")
    shutil.rmtree(build)
    return work / "headless"


@pytest.fixture
def developer(work):
    """A user who has the clone."""
    home = Path(tempfile.mkdtemp(prefix="home-", dir=work))
    home.chmod(0o777)
    return User(home)


@pytest.fixture
def user(work, clone, developer):
    """A user who does not have the clone. A program that still reads a file from the clone fails."""
    hidden = clone.rename(work / "hidden")
    yield developer
    hidden.rename(clone)


@pytest.fixture
def mod(install, user):
    user.run(install / "bin/starcrypt-mod", "new", "mod", "--example", "mod")
    return "mod"


@pytest.mark.usefixtures("deb_file")
class TestCheckout:
    def test_the_game_plays_from_the_build_folder(self, clone, developer):
        developer.assert_plays(clone / "build/bin/starcrypt", "--wave", "1")

    @pytest.mark.parametrize("name", ["bash", "Ёж", "Ёж 22"], ids=["taken", "no-latin-letters", "only-digits-left"])
    def test_a_game_with_no_usable_package_name_is_refused(self, clone, tmp_path, name):
        pack = new_pack(clone, tmp_path / name)
        result = run(clone / "tools/package", "linux", "--pack", pack, "--output", tmp_path, status=1)
        assert "set game.id" in result.stderr


class TestBuiltInPackage:
    @pytest.mark.parametrize("program", PROGRAMS)
    def test_a_program_prints_its_version(self, deb, user, program):
        assert program in user.run(deb / "usr/bin" / program, "--version")

    @pytest.mark.parametrize("program", PROGRAMS)
    def test_a_manual_page_gives_no_warning(self, deb, program):
        assert run("man", "--warnings", "-l", deb / f"usr/share/man/man6/{program}.6.gz").stderr == ""

    @pytest.mark.parametrize("program", PROGRAMS)
    def test_a_manual_page_has_every_option(self, deb, program):
        options = re.findall(r"^  (--[a-z-]+)", run(deb / "usr/bin" / program, "--help").stdout, re.MULTILINE)
        page = run("man", "-l", deb / f"usr/share/man/man6/{program}.6.gz").stdout
        assert options
        assert set(options) <= set(re.findall(r"^ *(--[a-z-]+)", page, re.MULTILINE))

    @pytest.mark.parametrize("path", [
        "doc/starcrypt/copyright", "starcrypt/default-font/LICENSE", "starcrypt/schema/content.json",
        "starcrypt/schema/mod.json"])
    def test_it_has_the_licences_and_schemas(self, deb, path):
        assert (deb / "usr/share" / path).stat().st_size > 0

    def test_the_icon_has_the_size_of_its_folder(self, deb):
        icon = deb / "usr/share/icons/hicolor/256x256/apps/starcrypt.png"
        assert run("identify", "-format", "%wx%h", icon).stdout == "256x256"

    def test_the_game_plays(self, deb, user):
        user.assert_plays(deb / "usr/bin/starcrypt", "--wave", "1")


class TestModdersPackage:
    def test_it_shares_no_file_with_the_built_in_package(self, deb, own_deb):
        assert files_in(deb) & files_in(own_deb) == set()

    def test_the_game_plays_under_its_own_title_and_id(self, own_deb, user):
        about = json.loads((own_deb / "usr/lib/moon-hop/share/starcrypt/about.json").read_text())
        user.assert_plays(own_deb / "usr/games/moon-hop", "--scene", "moon", title=OWN_TITLE, game_id=about["id"])

    def test_the_advice_for_a_new_mod_names_this_game(self, own_deb, user):
        advice = user.run(own_deb / "usr/lib/moon-hop/bin/starcrypt-mod", "new", "extra")
        assert "moon-hop/bin/starcrypt --mod extra" in advice

    def test_the_editor_opens_a_new_mod(self, own_deb, user):
        programs = own_deb / "usr/lib/moon-hop/bin"
        user.run(programs / "starcrypt-mod", "new", "extra")
        user.run(programs / "starcrypt", "--mod", "extra", "--edit", "--screenshot", "editor.png")
        assert (user.home / "editor.png").stat().st_size > 0


class TestBothPackages:
    @pytest.mark.parametrize("fixture", ["deb", "own_deb"])
    def test_the_menu_entry_is_valid(self, request, fixture):
        [entry] = request.getfixturevalue(fixture).glob("usr/share/applications/*.desktop")
        assert run("desktop-file-validate", entry).output == ""

    @pytest.mark.parametrize("fixture", ["deb_file", "own_deb_file"])
    def test_it_depends_on_the_libraries(self, request, fixture):
        depends = run("dpkg-deb", "-f", request.getfixturevalue(fixture), "Depends").stdout
        assert re.search("libexpat.*libfreetype.*libjansson.*libsdl2-2.*libvorbisfile.*libzip.*zlib", depends)


@pytest.mark.parametrize("fixture", ["deb", "own_deb", "install"])
def test_no_file_names_the_checkout(request, clone, fixture):
    assert run("grep", "-rlF", clone, request.getfixturevalue(fixture), status=None).output == ""


class TestInstall:
    def test_the_content_is_valid(self, install, user):
        assert "0 errors, 0 warnings" in user.run(install / "bin/starcrypt-validate", "--strict")

    def test_the_editor_refuses_the_read_only_pack(self, install, user):
        assert "read-only" in user.run(install / "bin/starcrypt", "--edit", status=2)

    @pytest.mark.parametrize("starter", ["mod", "shooter", "dungeon", "platformer", "topdown"])
    def test_a_starter_can_be_copied(self, install, user, starter):
        assert "Made" in user.run(install / "bin/starcrypt-mod", "new", starter, "--example", starter)

    def test_a_new_mod_is_valid(self, install, user, mod):
        assert "0 errors" in user.run(install / "bin/starcrypt-validate", "--strict", "--mod", mod)

    def test_a_new_pack_can_be_bundled(self, install, user):
        user.run(install / "bin/starcrypt-mod", "new", "pack", "--example", "topdown")
        user.run(install / "bin/starcrypt-mod", "bundle", "bundled", "--pack", "pack")
        assert (user.home / "bundled/about.json").is_file()

    def test_the_game_plays(self, install, user):
        user.assert_plays(install / "bin/starcrypt", "--dungeon", "standard")


class TestBuildWithoutSdl:
    def test_no_program_links_sdl(self, headless):
        assert "SDL" not in run("readelf", "-d", *headless.glob("bin/*")).stdout

    def test_it_verifies_a_replay_from_the_full_build(self, install, headless, user, mod):
        state = user.run(install / "bin/starcrypt-sim", "run", "--mod", mod, "--wave", "my-wave", "--invulnerable",
                         "--steps", "300", "--record", "run.json")
        assert '"step":300' in state
        assert '"step":300' in user.run(headless / "bin/starcrypt-sim", "verify", "run.json")


def options_to_play(example):
    """Returns the options that start the first wave or scene of an example's mod, or wave 1 if it has neither."""
    mod = example / "mod"
    if not mod.is_dir():
        return ["--wave", "1"]
    content = "".join(path.read_text() for path in sorted(mod.glob("content/**/*.json")))
    first = re.search(r'"(wave|scene)s":\s*\{(?:\s|//.*)*"([^"]+)"', content)  # content may have comments
    return ["--mod", mod, f"--{first[1]}", first[2]] if first else ["--mod", mod, "--wave", "1"]


@pytest.mark.parametrize("name", EXAMPLES)
def test_an_example_builds_against_the_installed_library_and_plays(install, user, name):
    example, build = install / "share/doc/starcrypt/examples" / name, user.home / "build"
    run("cmake", "-S", example, "-B", build, f"-DCMAKE_PREFIX_PATH={install}")
    run("cmake", "--build", build, "--parallel", JOBS)
    [program] = [path for path in build.iterdir() if path.is_file() and os.access(path, os.X_OK)]
    user.assert_plays(program, *options_to_play(example))
