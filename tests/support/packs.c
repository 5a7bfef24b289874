// Writes small packs to scratch folders, loads them, and checks the loader's diagnostics.
#include "support/packs.h"

#include "content/load.h"
#include "world/state.h"

#include <stb_image_write.h>
#include <stdlib.h>
#include <string.h>

const char packs_sample[] =
    "{\n"
    "  'game': { 'id': 'sample', 'title': 'Sample', 'limits': { 'bullets': 200, 'objects': 50 } },\n"
    "  'hero': { 'sprite': 'hero.png', 'life': 35, 'speed': 3 },\n"
    "  'sounds': { 'zap': { 'file': 'zap.wav', 'volume': 0.5 } },\n"
    "  'heroWeapons': { 'gun': { 'speed': 8, 'intensity': 10, 'sound': 'zap' } },\n"
    "  'ladder': { '1': { 'weapons': [{ 'weapon': 'gun' }] } },\n"
    "  'enemyWeapons': {\n"
    "    'dart': { 'type': 'bullet', 'speed': { 'min': 2, 'max': 4 }, 'intensity': [{ 'min': 20, 'max': 40 }] }\n"
    "  },\n"
    "  'movements': {\n"
    "    'horizontalFast': { 'movements': [{ 'type': 'freeMovement', 'speedDelta': { 'vx': 2 } }] }\n"
    "  },\n"
    "  'enemies': {\n"
    "    'raider': {\n"
    "      'sprite': 'ships/raider.png',\n"
    "      'life': 40,\n"
    "      'movement': 'horizontalFast',\n"
    "      'weapons': [{ 'weapon': 'dart' }]\n"
    "    }\n"
    "  },\n"
    "  'waves': {\n"
    "    '1': { 'enemies': [{ 'id': 'raider', 'position': { 'x': 320, 'y': 60 } }] }\n"
    "  }\n"
    "}\n";

const char *packs_edit(const char *text, const char *from, const char *to)
{
    assert_contains(text, from);
    const char *done = "";
    for (const char *found = strstr(text, from); found; found = strstr(text, from)) {
        done = formatted("%s%.*s%s", done, (int)(found - text), text, to);
        text = found + strlen(from);
    }
    return formatted("%s%s", done, text);
}

const char *packs_write(const char *folder, const char *name, const char *json)
{
    const char *mark = strchr(json, '@');
    const char *path = write_text(folder, name, quoted(mark ? packs_edit(json, "@", "") : json));
    if (!mark) {
        return path;
    }
    int line = 1;
    int column = 1;
    for (const char *at = json; at < mark; at++) {
        line += *at == '\n';
        column = *at == '\n' ? 1 : column + (((unsigned char)*at & 0xc0) != 0x80);
    }
    return formatted("%s:%d:%d", path, line, column);
}

const char *packs_write_png(const char *folder, const char *name, int width, int height)
{
    const char *path = write_text(folder, name, "");
    const void *black = arena_array(testing_arena(), width * height, 1);
    assert_true(stbi_write_png(path, width, height, 1, black, width));
    return path;
}

const char *packs_write_wav(const char *folder, const char *name)
{
    // This file has four samples of 16-bit mono at 44,100 Hz.
    static const char wav[] = "RIFF\x2c\0\0\0WAVEfmt \x10\0\0\0\1\0\1\0\x44\xac\0\0\x88\x58\1\0\2\0\x10\0"
                              "data\x08\0\0\0\0\0\0\x10\0\0\0\xf0";
    return write_bytes(folder, name, wav, sizeof wav - 1);
}

TestPack packs_create(const char *json)
{
    const char *folder = scratch_folder();
    packs_write_png(folder, "images/hero.png", 20, 10);
    packs_write_png(folder, "images/ships/raider.png", 32, 16);
    packs_write_wav(folder, "sounds/zap.wav");
    return (TestPack){folder, packs_write(folder, "content/game.json", json)};
}

TestPack packs_edited(const char *from, const char *to)
{
    return packs_create(packs_edit(packs_sample, from, to));
}

TestPack packs_mod(const char *json)
{
    const char *folder = scratch_folder();
    return (TestPack){folder, packs_write(folder, "content/mod.json", json)};
}

const Loaded *packs_load(Severity missing_asset, const char *const *folders)
{
    static Loaded loaded;
    content_free(loaded.content);
    diagnostics_free(&loaded.diagnostics);
    Schema schema = game_schema();
    ContentRequest request = {
        .schema = &schema, .home = TEST_HOME, .pack = folders[0], .mods = folders + 1, .missing_asset = missing_asset};
    while (request.mods[request.mod_count]) {
        request.mod_count++;
    }
    loaded.content = content_load(&request, &loaded.diagnostics);
    return &loaded;
}

const char *packs_printed(const Loaded *loaded)
{
    char *text = NULL;
    size_t size = 0;
    FILE *stream = open_memstream(&text, &size);
    diagnostics_print(&loaded->diagnostics, stream);
    fclose(stream);
    const char *copy = formatted("%s", text);
    free(text);
    return copy;
}

int32_t packs_count_before_refusal(const char *folder, const TableType *table)
{
    Schema schema = game_schema();
    Diagnostics diagnostics = {0};
    Content *content =
        content_load_anyway(&(ContentRequest){.schema = &schema, .home = TEST_HOME, .pack = folder}, &diagnostics);
    int32_t count = content_count(content, table);
    assert_true(diagnostics.errors > 0);
    content_free(content);
    diagnostics_free(&diagnostics);
    return count;
}

const Content *packs_content(const Loaded *loaded)
{
    if (!loaded->content) {
        fail_msg("the pack did not load:\n%s", packs_printed(loaded));
    }
    return loaded->content;
}

uint64_t packs_hash(const Loaded *loaded)
{
    Game *game = game_create(packs_content(loaded), GAME_OPTIONS(1));
    for (int32_t step = 0; step < 240; step++) {
        InputState input = {.move_x = step < 10 ? INPUT_AXIS_FULL : 0, .held = action_bit(ACTION_FIRE)};
        game_step(game, &input);
    }
    uint64_t hash = state_hash(game->world);
    game_destroy(game);
    return hash;
}

static bool matches(const Diagnostic *found, const Expected *expected)
{
    return found->severity == expected->severity && strcmp(found->code, expected->code) == 0 &&
           (!expected->place || strcmp(diagnostic_place(found, testing_arena()), expected->place) == 0) &&
           (!expected->path || strcmp(found->path, expected->path) == 0) &&
           (!expected->message || strstr(diagnostic_message(found, testing_arena()), expected->message));
}

static const char *or_any(const char *text)
{
    return text ? text : "(any)";
}

void packs_assert_problems(const Loaded *loaded, const Expected *expected, int32_t count, const char *file, int line)
{
    const Diagnostics *found = &loaded->diagnostics;
    bool same = found->count == count && (loaded->content != NULL) == (found->errors == 0);
    for (int32_t i = 0; same && i < count; i++) {
        same = matches(&found->items[i], &expected[i]);
    }
    if (same) {
        return;
    }
    for (int32_t i = 0; i < count; i++) {
        print_error("expected [%s] at %s, path %s, with: %s\n", expected[i].code, or_any(expected[i].place),
                    or_any(expected[i].path), or_any(expected[i].message));
    }
    for (int32_t i = 0; i < found->count; i++) {
        print_error("found [%s] with path %s\n", found->items[i].code, found->items[i].path);
    }
    print_error("%s", packs_printed(loaded));
    _fail(file, line);
}
