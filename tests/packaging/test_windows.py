"""Tests the Windows packages under Wine. Run them with tools/packaging/check-windows.

The games are unzipped and run at paths with spaces, Cyrillic, Japanese and emoji. The Linux programs in build/bin give
the output to compare with. If STARCRYPT_PICTURES names a folder, the screenshots are left there.
"""

import contextlib
import json
import os
import re
import shutil
import subprocess
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from programs import PATIENCE, ROOT, files_in, focus_window, run, running, wait_for, wait_for_picture, xdotool

LINUX_SIM = ROOT / "build/bin/starcrypt-sim"
LINUX_MOD = ROOT / "build/bin/starcrypt-mod"
SHOOTER = ROOT / "starters/shooter"
PROGRAMS = ["starcrypt", "starcrypt-validate", "starcrypt-sim", "starcrypt-mod"]
SYSTEM_DLLS = {f"{name}.dll" for name in [
    "kernel32", "msvcrt", "advapi32", "user32", "gdi32", "imm32", "ole32", "oleaut32", "setupapi", "shell32", "version",
    "winmm"]}
# This title has characters that mean something to a shell, to printf, to CMake or to the resource compiler.
OWN_TITLE = r'Ёж "AC/DC" \n $(id) %s @icon@; 🦔'
OWN_ID = '../ёж: "2"'


def windows_path(path):
    return "Z:" + str(path).replace("/", "\\")


def write_json(path, value):
    """Replaces a file in one step, so that a running game never reads half of it."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_suffix(".draft")
    draft.write_text(json.dumps(value, ensure_ascii=False), encoding="utf-8")
    draft.replace(path)


def package(output, *options, status=0):
    return run(ROOT / "tools/package", "windows", "--output", output, *options, status=status)


def new_pack(folder):
    run(LINUX_MOD, "new", folder, "--example", "platformer")
    return folder


def package_own_game(folder, output, **settings):
    """Packages the platformer starter, with a mod that gives it these `game` settings."""
    write_json(folder / "name/content/name.json", {"game": settings})
    package(output, "--pack", new_pack(folder / "pack"), "--mod", folder / "name")


def wine(*command, status=0):
    return run("wine", *command, status=status, timeout=PATIENCE)


@contextlib.contextmanager
def playing(*command, title="Starcrypt"):
    """Starts a game and gives its window. At the end of the block, Alt+F4 must close the game without an error."""
    log = Path("game.log")
    with log.open("w") as output, running("wine", *command, stdout=output, stderr=output) as process:
        yield focus_window(title)
        xdotool("key", "alt+F4")
        assert process.wait(PATIENCE) == 0, log.read_text()


@contextlib.contextmanager
def holding(key):
    xdotool("keydown", key)
    try:
        yield
    finally:
        xdotool("keyup", key)


@pytest.fixture(scope="session")
def place(work):
    folder = work / "Игры ゲーム 🚀"
    folder.mkdir()
    return folder


@pytest.fixture(scope="session")
def pictures(work):
    folder = Path(os.environ.get("STARCRYPT_PICTURES", work))
    folder.mkdir(parents=True, exist_ok=True)
    return folder


@pytest.fixture(scope="session")
def game(work, place):
    """The folder of the built-in game, unzipped."""
    package(work)
    run("unzip", "-q", work / "starcrypt-windows.zip", "-d", place / "star crypt")
    return place / "star crypt"


@pytest.fixture(scope="session")
def own_zip(work):
    package_own_game(work / "own", work, id=OWN_ID, title=OWN_TITLE)
    return work / "ёж-2-windows.zip"


@pytest.fixture(scope="session")
def own_game(place, own_zip):
    """The folder of a modder's game, unzipped."""
    run("unzip", "-q", own_zip, "-d", place / "своя игра")
    return place / "своя игра"


@pytest.fixture(scope="session")
def wine_prefix(work):
    """A new Windows drive. Its Wine server runs until the tests end, so that each program starts quickly."""
    prefix = work / "wine"
    prefix.mkdir()
    # The server's processes would keep a pipe open, so they get none.
    quiet = {"stdin": subprocess.DEVNULL, "stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL, "check": True}
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("WINEPREFIX", str(prefix))
        patch.setenv("WINEDEBUG", "-all")
        # Wine must not download anything, add menu entries or start a debugger.
        patch.setenv("WINEDLLOVERRIDES", "mscoree,mshtml,winemenubuilder.exe,winedbg.exe=")
        subprocess.run(["wineserver", "--persistent"], **quiet)
        try:
            subprocess.run(["wine", "wineboot"], **quiet)
            yield prefix
        finally:
            run("wineserver", "--kill")
            run("wineserver", "--wait")


@pytest.fixture
def user_folder(wine_prefix):
    """The folder where the game keeps the Windows user's files. It does not exist when a test starts."""
    [roaming] = wine_prefix.glob("drive_c/users/*/AppData/Roaming")
    shutil.rmtree(roaming / "starcrypt", ignore_errors=True)
    return roaming / "starcrypt"


@pytest.fixture
def here(place, user_folder, monkeypatch):
    """An empty current folder, with Wine ready to run programs in it."""
    folder = Path(tempfile.mkdtemp(dir=place))
    monkeypatch.chdir(folder)
    return folder


class TestZip:
    @staticmethod
    def headers(program):
        return run("x86_64-w64-mingw32-objdump", "-p", program).stdout

    @pytest.mark.parametrize("program", PROGRAMS)
    def test_a_program_needs_only_dlls_that_windows_has(self, game, program):
        needed = {name.lower() for name in re.findall(r"DLL Name: (\S+)", self.headers(game / f"{program}.exe"))}
        assert "kernel32.dll" in needed
        assert needed <= SYSTEM_DLLS

    @pytest.mark.parametrize("program", PROGRAMS)
    def test_only_the_tools_open_a_console(self, game, program):
        subsystem = "Windows GUI" if program == "starcrypt" else "Windows CUI"
        assert re.findall("Windows [GC]UI", self.headers(game / f"{program}.exe")) == [subsystem]

    @pytest.mark.parametrize("name", [
        "Starcrypt", "Font", "libsdl2", "libogg", "libvorbis", "flac", "mpg123", "jansson", "zlib", "expat",
        "utf8proc", "libzip", "freetype", "harfbuzz", "fribidi", "stb", "MinGW-w64",
    ])
    def test_it_has_the_licence(self, game, name):
        assert b"copyright" in (game / f"licenses/{name}.txt").read_bytes().lower()


@pytest.mark.usefixtures("here")
class TestTools:
    RUN = ["run", "--wave", "20", "--autopilot", "human", "--steps", "600", "--events"]

    def test_a_run_prints_the_same_as_on_linux(self, game):
        assert wine(game / "starcrypt-sim.exe", *self.RUN).stdout == run(LINUX_SIM, *self.RUN).stdout

    def test_a_replay_verifies_the_same_as_on_linux(self, game):
        wine(game / "starcrypt-sim.exe", *self.RUN, "--record", "повтор 🎞.json")
        on_windows = wine(game / "starcrypt-sim.exe", "verify", r".\повтор 🎞.json")
        assert on_windows.stdout == run(LINUX_SIM, "verify", "повтор 🎞.json").stdout

    def test_the_schema_is_the_same_as_on_linux(self, game):
        assert wine(game / "starcrypt-mod.exe", "schema").stdout == run(LINUX_MOD, "schema").stdout

    def test_an_argument_arrives_unchanged(self, game):
        assert 'unknown option "--ё*"' in wine(game / "starcrypt-sim.exe", "run", "--ё*", status=2).output


class TestMods:
    @pytest.fixture
    def advice(self, game, here):
        """Makes a mod on Windows, and gives what the tool printed."""
        folder = windows_path(here / "мой 改造 👾") + "\\"
        return wine(game / "starcrypt-mod.exe", "new", folder, "--example", "mod").stdout

    @pytest.fixture
    def mod(self, here, advice):
        return here / "мой 改造 👾"

    @pytest.fixture
    def mod_with_assets(self, mod):
        """The mod, with an image and a sound whose names are not ASCII. stb opens the image, and SDL the sound."""
        for source, target in ("images/orb.png", "images/шар 🔮.png"), ("sounds/dart.ogg", "sounds/音.ogg"):
            (mod / target).parent.mkdir()
            shutil.copy(SHOOTER / source, mod / target)
        content = mod / "content/my-mod.json"
        text = content.read_text(encoding="utf-8")
        for old, new in ("shots/orb.png", "шар 🔮.png"), ('"sound": "orb"', '"sound": "音.ogg"'):
            assert old in text
            text = text.replace(old, new)
        content.write_text(text, encoding="utf-8")
        return mod

    def test_the_advice_for_a_new_mod_quotes_its_windows_path(self, mod, advice):
        assert f'starcrypt" --mod "{windows_path(mod)}' in advice

    def test_a_new_mod_is_the_same_as_on_linux(self, mod, tmp_path):
        def contents(path):
            return re.sub(rb'("gameId": ".*\.)[0-9a-f]+"', rb'\1"', path.read_bytes())  # the id ends in random digits

        twin = tmp_path / mod.name
        run(LINUX_MOD, "new", twin, "--example", "mod")
        assert files_in(mod) == files_in(twin)
        for path in files_in(mod):
            assert contents(mod / path) == contents(twin / path), path

    def test_the_validator_reads_assets_whose_names_are_not_ascii(self, game, mod_with_assets):
        result = json.loads(wine(game / "starcrypt-validate.exe", "--mod", windows_path(mod_with_assets),
                                 "--wave", "my-wave", "--format", "json").stdout)
        # The Mods menu shows the mod's name, which has letters that the built-in font lacks.
        assert [problem["code"] for problem in result["diagnostics"]] == ["missing-letters"]
        assert result["played"][0]["cleared"]

    def test_the_validator_writes_a_report_whose_name_is_not_ascii(self, game, mod_with_assets):
        wine(game / "starcrypt-validate.exe", "--mod", windows_path(mod_with_assets), "--wave", "my-wave",
             "--report", "отчёт 📈.html")
        assert b"</html>" in Path("отчёт 📈.html").read_bytes()

    def test_the_game_writes_a_screenshot_whose_name_is_not_ascii(self, game, mod_with_assets, pictures):
        wine(game / "starcrypt.exe", "--mod", mod_with_assets.name, "--wave", "my-wave", "--steps", "200",
             "--screenshot", "кадр 📷.png")
        assert Path("кадр 📷.png").read_bytes().startswith(b"\x89PNG")
        shutil.copy("кадр 📷.png", pictures / "screenshot.png")

    @pytest.mark.parametrize("path", [r"..\..\hero.png", r"C:\windows\hero.png", r"\\?\C:\hero.png"])
    def test_a_path_that_leaves_the_mod_is_refused(self, game, mod, path):
        write_json(mod / "content/outside.json", {"enemies": {"outside": {"extends": "skiff", "sprite": path}}})
        assert wine(game / "starcrypt-validate.exe", "--mod", mod, status=1).stdout.count("[bad-path]") == 1


class TestSaves:
    @pytest.fixture
    def save(self, game, here):
        """A function that saves a short game in a slot."""
        def save(slot, status=0):
            return wine(game / "starcrypt-sim.exe", "run", "--pack", game / "data/starters/shooter", "--steps", "5",
                        "--save-dir", windows_path(here / "сейвы 💾/深い"), "--save", str(slot), status=status)
        return save

    @staticmethod
    def store_in(here):
        [store] = here.glob("сейвы 💾/深い/games/shooter-*/save.json")
        return store

    @staticmethod
    def slots(store):
        [pack] = json.loads(store.read_bytes())["packs"].values()
        return {key.removeprefix("save.") for key in pack if key.startswith("save.")}

    @pytest.fixture
    def store(self, here, save):
        """A save file that has slot 1."""
        save(1)
        return self.store_in(here)

    @pytest.fixture
    def crowded_store(self, here, save):
        """A save file that eight programs wrote at the same time, each to a slot of its own."""
        with ThreadPoolExecutor(8) as pool:
            list(pool.map(save, range(1, 9)))
        return self.store_in(here)

    def test_programs_that_save_at_once_lose_no_slot(self, crowded_store):
        assert self.slots(crowded_store) == set("12345678")

    def test_programs_that_save_at_once_leave_no_temporary_file(self, crowded_store):
        assert sorted(os.listdir(crowded_store.parent)) == ["save.json", "save.json.lock", "save.json.previous"]

    def test_a_failed_save_leaves_the_file_as_it_was(self, save, store):
        before = store.read_bytes()
        store.with_name("save.json.new").mkdir()
        assert "cannot save" in save(2, status=1).output
        assert store.read_bytes() == before

    def test_saving_works_again_after_a_failure(self, save, store):
        obstacle = store.with_name("save.json.new")
        obstacle.mkdir()
        save(2, status=1)
        obstacle.rmdir()
        save(2)
        assert self.slots(store) == {"1", "2"}

    def test_a_save_replaces_the_file_and_does_not_write_into_it(self, save, store):
        before = store.read_bytes()
        os.link(store, "linked.json")
        save(2)
        assert store.read_bytes() != before
        assert Path("linked.json").read_bytes() == before


@pytest.mark.usefixtures("here")
class TestPlaying:
    WAVE = ["--wave", "1", "--invulnerable"]

    @staticmethod
    def quick_save(user_folder):
        """Returns the quick save's slot and its stored value, which includes the time. Returns None if it has none."""
        for store in user_folder.glob("games/starcrypt-*/save.json"):
            for key, value in json.loads(store.read_bytes())["packs"].get("starcrypt", {}).items():
                if key.startswith("save.quick-"):
                    return key.removeprefix("save."), value

    def saved_state(self, user_folder):
        slot, _ = self.quick_save(user_folder)
        return json.loads(run(LINUX_SIM, "run", "--save-dir", user_folder, "--load", slot, "--steps", "0").stdout)

    def save_until(self, user_folder, what, condition):
        """Presses F5 until the saved game meets a condition, and returns its state."""
        def probe():
            xdotool("key", "F5")
            state = self.quick_save(user_folder) and self.saved_state(user_folder)
            return state and condition(state) and state

        return wait_for(what, probe)

    def test_the_title_screen_is_drawn(self, game, pictures):
        with playing(game / "starcrypt.exe") as window:
            wait_for_picture(window, pictures / "title.png")

    def test_the_title_screen_has_music(self, game, monkeypatch):
        monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
        monkeypatch.setenv("SDL_DISKAUDIOFILE", "sound.raw")
        sound = Path("sound.raw")
        with playing(game / "starcrypt.exe"):
            wait_for("music", lambda: sound.exists() and len(sound.read_bytes().replace(b"\0", b"")) > 1000)

    def test_the_space_bar_fires(self, game, user_folder, pictures):
        with playing(game / "starcrypt.exe", *self.WAVE) as window, holding("space"):
            self.save_until(user_folder, "a score", lambda state: state["score"] > 0)
            wait_for_picture(window, pictures / "playing.png")

    def test_an_arrow_key_moves_the_hero(self, game, user_folder):
        with playing(game / "starcrypt.exe", *self.WAVE), holding("Left"):
            self.save_until(user_folder, "the hero to move left", lambda state: state["hero"]["x"] < 300)

    @pytest.fixture
    def earlier_run(self, game, user_folder):
        """Plays until there is a score, saves and quits. Gives the saved state."""
        with playing(game / "starcrypt.exe", *self.WAVE), holding("space"):
            self.save_until(user_folder, "a score", lambda state: state["score"] > 0)
        return self.saved_state(user_folder)

    def test_a_run_leaves_a_replay(self, user_folder, earlier_run):
        assert list(user_folder.glob("games/starcrypt-*/replays/run-*.json"))

    def test_a_quick_save_loads_as_the_same_game(self, game, user_folder, pictures, earlier_run):
        def saves_again():
            xdotool("key", "F5")
            return self.quick_save(user_folder) != earlier_save

        # A loaded game is paused, so saving it again must write the same state, with a later time.
        earlier_save = self.quick_save(user_folder)
        with playing(game / "starcrypt.exe", "--wave", "9") as window:
            wait_for_picture(window, pictures / "loaded.png")
            xdotool("key", "F9", "Up", "Return")
            wait_for("a second save", saves_again)
            wait_for_picture(window, pictures / "loaded.png")
        slot, _ = self.quick_save(user_folder)
        loaded = wine(game / "starcrypt-sim.exe", "run", "--load", slot, "--steps", "0")
        assert json.loads(loaded.stdout) == earlier_run


class TestHotReload:
    @staticmethod
    def set_title(mod, title):
        write_json(mod / "content/game.json", {"game": {"title": title, "titleMusic": "tune.ogg"}})

    @pytest.fixture
    def mod(self, game, here):
        """A mod with a title and music of its own, in a game that is running."""
        mod = here / "живой 🔥"
        (mod / "sounds").mkdir(parents=True)
        shutil.copy(SHOOTER / "sounds/upgrade.ogg", mod / "sounds/tune.ogg")
        self.set_title(mod, "Один")
        with playing(game / "starcrypt.exe", "--mod", windows_path(mod), title="Один") as window:
            wait_for_picture(window, here / "title.png")
            yield mod

    def test_each_edit_is_loaded(self, mod):
        for title in "Пять", "七つ":
            self.set_title(mod, title)
            focus_window(title)

    def test_another_program_can_overwrite_the_music_that_is_playing(self, mod):
        run("wine", "cmd", "/c", "echo written> tune.ogg", cwd=mod / "sounds", timeout=PATIENCE)
        assert b"written" in (mod / "sounds/tune.ogg").read_bytes()


class TestZippedMod:
    @staticmethod
    def zip_mod(folder, title, **settings):
        write_json(folder / "content/game.json", {"game": {"title": title, **settings}})
        draft = Path(shutil.make_archive("draft", "zip", folder.parent, folder.name))
        return draft.replace("мод 🔥.zip")

    @pytest.mark.parametrize("name", ["long.ogg", "long.mp3", "long.flac", "adpcm_ms.wav"])
    def test_its_music_is_heard(self, game, here, monkeypatch, name):
        (here / "mod/sounds").mkdir(parents=True)
        shutil.copy(ROOT / "tests/audio/files" / name, here / "mod/sounds")
        archive = self.zip_mod(here / "mod", "Один", titleMusic=name)
        wine(game / "starcrypt-validate.exe", "--mod", archive, "--strict")
        monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
        monkeypatch.setenv("SDL_DISKAUDIOFILE", "sound.raw")
        sound = Path("sound.raw")
        with playing(game / "starcrypt.exe", "--mod", archive, title="Один"):
            wait_for("music", lambda: sound.exists() and len(sound.read_bytes().replace(b"\0", b"")) > 1000)

    def test_it_can_be_replaced_while_the_game_runs(self, game, here):
        archive = self.zip_mod(here / "mod", "Один")
        with playing(game / "starcrypt.exe", "--mod", archive, title="Один"):
            self.zip_mod(here / "mod", "Пять")
            focus_window("Пять")

    def test_its_font_draws_arabic(self, game, here, pictures):
        words = {"title": "العربية", "strings": {"title.play": "لعبة جديدة"}}
        write_json(here / "mod/content/words.json", {"languages": {"ar": words}})
        archive = self.zip_mod(here / "mod", "Один")
        assert "no font has" in wine(game / "starcrypt-validate.exe", "--mod", archive, "--strict", status=1).output

        (here / "mod/fonts").mkdir()
        shutil.copy("/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf", here / "mod/fonts")
        archive = self.zip_mod(here / "mod", "Один", fonts=["DejaVuSans.ttf"])
        wine(game / "starcrypt-validate.exe", "--mod", archive, "--strict")
        with playing(game / "starcrypt.exe", "--mod", archive, "--language", "ar", title="Один") as window:
            wait_for_picture(window, pictures / "arabic.png")

    def test_the_tool_writes_a_zip_that_linux_reads(self, game, here):
        new_pack(here / "игра")
        wine(game / "starcrypt-mod.exe", "zip", "игра", "--output", "игра.zip")
        states = [run(LINUX_SIM, "run", "--pack", pack, "--steps", "60").stdout for pack in ("игра", "игра.zip")]
        assert states[0] == states[1]


class TestMissingData:
    @pytest.fixture
    def program(self, game, here):
        """A copy of the game's program, without its data folder."""
        return Path(shutil.copy(game / "starcrypt.exe", here))

    @pytest.fixture
    def message_box(self, program):
        """Starts the program as the desktop does, with nowhere to print, and gives the window that opens."""
        with running("wine", "explorer", windows_path(program)):
            window = focus_window("Starcrypt")
            yield window
            xdotool("key", "Return")
            wait_for("the message box to close", lambda: run(
                "xdotool", "search", "--onlyvisible", "--name", "^Starcrypt$", status=None).stdout == "")

    def test_a_console_gets_the_error(self, here, program):
        assert f"files are not in Z:{here}/data" in wine(program, status=1).output

    def test_the_desktop_gets_a_message_box(self, message_box, pictures):
        wait_for_picture(message_box, pictures / "failure.png", colours=4)

    def test_the_log_gets_the_error(self, here, user_folder, message_box):
        assert f"files are not in Z:{here}/data" in (user_folder / "log.txt").read_text(encoding="utf-8")


class TestModdersGame:
    def test_the_itch_manifest_names_the_program(self, own_game):
        assert 'path = "ёж-2.exe"' in (own_game / ".itch.toml").read_text(encoding="utf-8")

    def test_the_resources_of_the_program_have_the_title(self, own_game):
        assert (own_game / "ёж-2.exe").read_bytes().count(OWN_TITLE.encode("utf-16-le")) > 0

    def test_the_advice_for_a_new_mod_names_this_game(self, own_game, here):
        assert 'ёж-2" --mod other' in wine(own_game / "starcrypt-mod.exe", "new", "other", "--example", "mod").stdout

    def test_the_game_opens_under_its_own_title(self, own_game, here, pictures):
        with playing(own_game / "ёж-2.exe", title=OWN_TITLE) as window:
            wait_for_picture(window, pictures / "own-game.png", colours=100)

    def test_another_game_with_the_same_file_name_does_not_replace_the_zip(self, own_zip, tmp_path):
        earlier = Path(shutil.copy(own_zip, tmp_path))
        package_own_game(tmp_path, tmp_path, id="ёж 2")
        run("cmp", own_zip, earlier)
        assert len(list(tmp_path.glob("*.zip"))) == 2

    def test_file_names_that_windows_cannot_have_are_refused(self, tmp_path):
        pack = new_pack(tmp_path / "pack")
        for name in "aux", "LEVEL":
            write_json(pack / f"content/{name}.json", {})
        errors = package(tmp_path, "--pack", pack, status=1).stderr
        assert "content/aux.json\n  content/LEVEL.json\n  content/level.json" in errors
