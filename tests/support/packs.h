// Declares functions that write small packs, and assertions on what the loader says about those packs.
//
// JSON is given with single quotes. An @ in it is left out of the file, and marks where a problem is expected.
#pragma once

#include "game/game.h"
#include "support/testing.h"

// This is a whole game that loads without a warning, given the files of packs_create.
extern const char packs_sample[];

// Returns a copy of `text` with every `from` replaced by `to`. Fails the test if `text` has no `from`.
const char *packs_edit(const char *text, const char *from, const char *to);

// Writes a file, and returns "path:line:column" of its @, or its path if it has none.
const char *packs_write(const char *folder, const char *name, const char *json);

// These write a file, and return its path.
const char *packs_write_png(const char *folder, const char *name, int width, int height);
const char *packs_write_wav(const char *folder, const char *name);

typedef struct {
    const char *folder;
    const char *mark; // what packs_write gave for its content file
} TestPack;

// Writes a pack with content/game.json, images/hero.png (20x10), images/ships/raider.png (32x16) and sounds/zap.wav.
TestPack packs_create(const char *json);

// Works like packs_create, for the sample with one edit.
TestPack packs_edited(const char *from, const char *to);

// Writes a mod with only content/mod.json.
TestPack packs_mod(const char *json);

typedef struct {
    Content *content; // NULL after an error
    Diagnostics diagnostics;
} Loaded;

// `folders` is a pack, any mods, and NULL. The result lasts until the next load.
const Loaded *packs_load(Severity missing_asset, const char *const *folders);

#define LOAD(...) packs_load(SEVERITY_ERROR, ARGUMENTS(__VA_ARGS__))
#define LOAD_AS_GAME(...) packs_load(SEVERITY_WARNING, ARGUMENTS(__VA_ARGS__))

// Loads a pack that has an error, and returns how many entries a table had got when loading stopped.
int32_t packs_count_before_refusal(const char *folder, const TableType *table);

// Returns the loaded content. Fails the test with the diagnostics if there is no content.
const Content *packs_content(const Loaded *loaded);

// Returns the diagnostics as the programs print them.
const char *packs_printed(const Loaded *loaded);

// Returns the state's hash after some seconds of moving and firing.
uint64_t packs_hash(const Loaded *loaded);

// Describes an expected diagnostic. A text that is NULL is not compared, and `message` may be only a part of the text.
typedef struct {
    Severity severity;
    const char *code, *place, *path, *message;
} Expected;

#define AN_ERROR(its_code, its_place, its_path, part) ((Expected){SEVERITY_ERROR, its_code, its_place, its_path, part})
#define A_WARNING(its_code, its_place, its_path, part) \
    ((Expected){SEVERITY_WARNING, its_code, its_place, its_path, part})

// The diagnostics must be these and no others, in order.
void packs_assert_problems(const Loaded *loaded, const Expected *expected, int32_t count, const char *file, int line);

#define assert_clean(loaded) packs_assert_problems(loaded, NULL, 0, __FILE__, __LINE__)
#define assert_problems(loaded, ...) \
    packs_assert_problems(loaded, (Expected[]){__VA_ARGS__}, COUNT_OF(((Expected[]){__VA_ARGS__})), __FILE__, __LINE__)
