// Tests the build on systems that differ from Debian 12: an older SDL, another stb, no font Play, and no apt.
#include "support/testing.h"

#include <stdio.h>
#include <string.h>

// Runs a script that sees the checkout as $1, and `argument` as $2.
static Outcome shell(const char *script, const char *argument)
{
    return RUN("bash", "-euc", script, "bash", TEST_HOME, argument);
}

// Configures the project in `build`. pkg-config knows of no stb, and says that SDL is 2.0.20.
static Outcome configure(const char *build, const char *option)
{
    static const char *const packages[][2] = {
        {"sdl2", "2.0.20"}, {"jansson", "2.13.1"}, {"zlib", "1.2.11"},   {"expat", "2"},   {"libutf8proc", "2"},
        {"libzip", "1"},    {"freetype2", "24"},   {"harfbuzz", "2"},    {"fribidi", "1"}, {"vorbisfile", "1"},
        {"ogg", "1"},       {"flac", "1"},         {"libmpg123", "1.29"}};
    for (int32_t i = 0; i < COUNT_OF(packages); i++) {
        write_text(build, formatted("pkgconfig/%s.pc", packages[i][0]),
                   formatted("Name: stand-in\nDescription: stand-in\nVersion: %s\n", packages[i][1]));
    }
    return RUN("env", "-u", "PKG_CONFIG_PATH", formatted("PKG_CONFIG_LIBDIR=%s/pkgconfig", build), "cmake", "-S",
               TEST_HOME, "-B", build, option);
}

TEST(the_headers_of_either_stb_are_enough_and_a_missing_one_is_named)
{
    skip_unless_long();
    const char *build = scratch_folder();
    const char *stb = scratch_folder();
    const char *option = formatted("-DSTARCRYPT_STB_FOLDER=%s", stb);
    assert_int_equal(shell("cd \"$2\"; touch stb_{image,image_write,rect_pack,truetype}.h", stb).status, 0);
    Outcome outcome = configure(build, option);
    assert_int_not_equal(outcome.status, 0);
    assert_contains(outcome.err, "stb_image_resize.h was not found");

    const char *commands = formatted("%s/compile_commands.json", build);
    const char *old_header = write_text(stb, "stb_image_resize.h", "");
    assert_int_equal(configure(build, option).status, 0);
    assert_null(strstr(read_text(commands), "RESIZE2"));
    assert_contains(read_text(commands), "stb/image_resize.c");

    assert_int_equal(rename(old_header, formatted("%s/stb_image_resize2.h", stb)), 0);
    assert_int_equal(configure(build, option).status, 0);
    assert_contains(read_text(commands), "-DSTARCRYPT_STB_RESIZE2");
    assert_contains(read_text(commands), "stb/image_resize2.c");
}

// Returns the faces that the build chooses among those in `folder`, on a system without fontconfig, or else its error.
static const char *fonts_chosen(const char *folder, const char *own_font)
{
    const char *script = write_text(scratch_folder(), "choose.cmake",
                                    "cmake_minimum_required(VERSION 3.21)\n"
                                    "set(ENV{PATH} \"\")\n"
                                    "include(\"" TEST_HOME "/cmake/fonts.cmake\")\n"
                                    "cmake_path(GET regular_font FILENAME regular)\n"
                                    "cmake_path(GET bold_font FILENAME bold)\n"
                                    "message(\"${regular}, ${bold}\")\n");
    return RUN("cmake", formatted("-DSTARCRYPT_FONT_FOLDERS=%s", folder), formatted("-DSTARCRYPT_FONT=%s", own_font),
               "-P", script)
        .err;
}

TEST(a_system_font_stands_in_until_play_is_installed)
{
    const char *folder = scratch_folder();
    assert_contains(fonts_chosen(folder, ""), "No TrueType font was found");
    write_text(folder, "dejavu-sans-fonts/DejaVuSans.ttf", "");
    write_text(folder, "dejavu-sans-fonts/DejaVuSans-Bold.ttf", "");
    write_text(folder, "TTF/Play-Regular.ttf", "");
    assert_string_equal(fonts_chosen(folder, ""), "DejaVuSans.ttf, DejaVuSans-Bold.ttf\n");
    write_text(folder, "TTF/Play-Bold.ttf", "");
    assert_string_equal(fonts_chosen(folder, ""), "Play-Regular.ttf, Play-Bold.ttf\n");
    assert_string_equal(fonts_chosen(folder, "/fonts/Own.ttf"), "Own.ttf, Own.ttf\n");
}

// SDL's headers say in which version each function came, and we compile against a later one than Ubuntu 22.04's.
TEST(the_programs_call_nothing_newer_than_sdl_2_0_20)
{
    static const char script[] = "newer() { find " TEST_SDL " -maxdepth 1 -name 'SDL*.h' -exec cat {} + | awk '"
                                 "  /available since SDL 2\\./ { is_new = /SDL 2\\.(0\\.22|[1-9])/ }"
                                 "  /^extern/ && match($0, /SDL_[A-Za-z0-9_]+ *\\(/) {"
                                 "    if (is_new) print substr($0, RSTART, RLENGTH - 1); is_new = 0 }'; }\n"
                                 "nm -u \"$2\"/starcrypt{,-validate} | grep -owFf <(newer; echo SDL_Quit) | sort -u";
    assert_string_equal(shell(script, TEST_BIN).out, "SDL_Quit\n"); // That one shows that the search works.
}

// Hints have no such note. If one that is new here was in SDL 2.0.20, add it. If not, write its name as a string.
TEST(the_code_uses_only_hint_macros_that_sdl_2_0_20_has)
{
    static const char script[] =
        "grep -rhoE --include='*.[ch]' 'SDL_HINT_[A-Z0-9_]+' \"$1\"/{runtime,tests,tools,examples} | sort -u |"
        "cut -c 10- | grep -vxE 'OVERRIDE|DEFAULT|NORMAL|APP_NAME|RENDER_(BATCHING|DRIVER)|TOUCH_MOUSE_EVENTS|"
        "VIDEO_X11_NET_WM_BYPASS_COMPOSITOR|FRAMEBUFFER_ACCELERATION|NO_SIGNAL_HANDLERS|"
        "JOYSTICK_ALLOW_BACKGROUND_EVENTS|GAMECONTROLLER_USE_BUTTON_LABELS|PREFERRED_LOCALES'";
    Outcome outcome = shell(script, "");
    assert_string_equal(outcome.err, "");
    assert_string_equal(outcome.out, "");
}

TEST(without_apt_a_failed_build_names_the_packages_that_the_manual_does)
{
    static const char script[] =
        "mkdir \"$2/tools\" \"$2/bin\"; cp \"$1\"/tools/{play,setup.sh} \"$2/tools\"\n"
        "ln -s $(type -P bash dirname) \"$2/bin\"; ln -s \"$(type -P false)\" \"$2/bin/cmake\"\n"
        "PATH=$2/bin \"$2/tools/play\"";
    static const char *const commands[] = {"sudo dnf install", "sudo pacman -S", "brew install", "git clone"};
    Outcome outcome = shell(script, scratch_folder());
    assert_int_equal(outcome.status, 1);
    for (int32_t i = 0; i < COUNT_OF(commands); i++) {
        assert_contains(outcome.err, commands[i]);
        const char *line = strstr(outcome.err, commands[i]);
        assert_contains(read_text(TEST_HOME "/docs/playing/installing.md"),
                        formatted("%.*s", (int)strcspn(line, "\n"), line));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_headers_of_either_stb_are_enough_and_a_missing_one_is_named),
        cmocka_unit_test(a_system_font_stands_in_until_play_is_installed),
        cmocka_unit_test(the_programs_call_nothing_newer_than_sdl_2_0_20),
        cmocka_unit_test(the_code_uses_only_hint_macros_that_sdl_2_0_20_has),
        cmocka_unit_test(without_apt_a_failed_build_names_the_packages_that_the_manual_does),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
