"""Tests the C interface as it is installed. ctest names the build to install in STARCRYPT_BUILD.

release1/bobbing is the example program of version 0.1.0. It must keep building, so do not edit it.
"""

import json
import os
import re
import subprocess
from pathlib import Path

import pytest

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
MANUAL = (ROOT / "docs/runtime/c-interface.md").read_text()
IS_LONG = bool(os.environ.get("STARCRYPT_LONG"))
STRICT = ["-fsyntax-only", "-Wall", "-Wextra", "-Wno-missing-field-initializers", "-Werror"]


def run(*command, status=0, **options):
    result = subprocess.run(command, capture_output=True, text=True, **options)
    assert result.returncode == status, result.stdout + result.stderr
    return result


@pytest.fixture(scope="module")
def prefix(tmp_path_factory):
    folder = tmp_path_factory.mktemp("prefix")
    run("cmake", "--install", os.environ["STARCRYPT_BUILD"], "--prefix", folder)
    return folder


@pytest.fixture(scope="module")
def include(prefix):
    return prefix / "include/starcrypt"


@pytest.fixture(scope="module")
def headers(include):
    return sorted(str(path.relative_to(include)) for path in include.rglob("*.h"))


def including(headers):
    return "".join(f"#include <{header}>\n" for header in headers)


def build(source, prefix, folder):
    run("cmake", "-S", source, "-B", folder, f"-DCMAKE_PREFIX_PATH={prefix}")
    run("cmake", "--build", folder)


def test_at_most_sixty_headers_are_installed(headers):
    assert len(headers) <= 60


def test_every_header_that_the_manual_names_is_installed(headers):
    named = set(re.findall(r"`(\w+/[\w/]+\.h)`", MANUAL))
    assert "world/component.h" in named
    assert named <= set(headers)


def test_every_function_in_the_manuals_tables_is_declared(include, headers):
    rows = "".join(re.findall(r"^\| `[\w/]+\.h`.*", MANUAL, re.MULTILINE))
    functions = set(re.findall(r"`([a-z]+_[a-z_]+)`", rows))
    assert "motion_jump" in functions
    uses = "".join(f"(void){function};" for function in functions)
    run("cc", *STRICT, "-I", include, "-xc", "-", input=f"{including(headers)}void use(void) {{ {uses} }}")


def test_each_header_compiles_alone(include, headers, tmp_path):
    for index, header in enumerate(headers if IS_LONG else headers[::10]):
        (tmp_path / f"{index}.c").write_text(including([header]))
    run("cc", *STRICT, "-std=c11", "-I", include, *tmp_path.iterdir())


COMPILERS = ["gcc -xc -std=c11", "g++ -xc++ -std=c++20"]
if IS_LONG:
    COMPILERS += ["g++ -xc++ -std=c++17", "clang -xc -std=c11", "clang++ -xc++ -std=c++20"]


@pytest.mark.parametrize("compiler", COMPILERS)
def test_the_headers_compile_after_xlib(include, headers, compiler):
    run(*compiler.split(), *STRICT, "-I", include, "-", input=including(["X11/Xlib.h", *headers]))


def test_the_members_of_app_are_hidden(include, headers):
    source = including(headers) + "int size = sizeof(App);"
    result = run("cc", *STRICT, "-I", include, "-xc", "-", input=source, status=1, env={**os.environ, "LC_ALL": "C"})
    assert "incomplete type" in result.stderr


def test_the_example_of_the_first_release_builds_unchanged_and_runs(prefix, tmp_path):
    example = HERE / "release1/bobbing"
    build(example, prefix, tmp_path)
    result = run(tmp_path / "starcrypt-bobbing", "run", "--mod", example / "mod", "--wave", "buoys", "--steps", "30")
    buoys = json.loads(result.stdout)["objects"][-2:]
    assert [buoy["y"] for buoy in buoys] == pytest.approx([120, 80], abs=0.01)
    assert result.stderr == ""


@pytest.fixture(scope="module")
def counter(prefix, tmp_path_factory):
    folder = tmp_path_factory.mktemp("counter")
    build(HERE / "counter", prefix, folder)
    return folder / "counter"


def test_a_program_in_cplusplus_adds_a_component_and_a_rule_word(counter):
    result = run(counter, "run", "--pack", HERE / "counter/pack", "--steps", "10")
    assert result.stderr == "step 4: the count is 12\n"


def test_a_field_that_is_declared_in_cplusplus_has_its_range(counter, tmp_path):
    (tmp_path / "content").mkdir()
    (tmp_path / "content/a.json").write_text('{"prefabs": {"a": {"components": {"counter": {"stride": -1}}}}}')
    assert '"stride" must be from 0 to 9, not -1' in run(counter, "validate", "--pack", tmp_path, status=1).stdout


@pytest.mark.parametrize("name", ["magnet", "meteors"])
def test_an_example_needs_only_installed_headers(include, name):
    run("cc", *STRICT, "-I", include, ROOT / "examples" / name / "main.c")
