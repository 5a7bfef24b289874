// Times loading and validating a pack of ten times laseroid's size, against laseroid's own pack. It also times
// reporting ten times as many mistyped ids.
//
// Decoding the music is most of what validating takes, and would hide a slow loader, so loading has rows of its own.
#include "base/file.h"
#include "bench/large_pack.h"
#include "bench/process.h"
#include "bench/table.h"
#include "bench/timing.h"
#include "combat/enemy_controller.h"
#include "content/assets/assets.h"
#include "content/load.h"
#include "modes/shooter/waves.h"

#include <string.h>

enum { COPIES = 10, QUICK_COPIES = 2, MOST_TIMES_THE_COST = 12, VALIDATIONS = 2 };

typedef struct {
    Bench *bench;
    const char *folder;
    int32_t copies;
    int32_t waves, enemies, images, sounds;
    double load_seconds, load_bytes;
    Usage validation;
} Subject;

static void write_large(Bench *bench, void *context)
{
    const Subject *large = context;
    large_pack_write(bench, large->folder, large->copies);
}

static void load(Bench *bench, void *context)
{
    Subject *subject = context;
    double before = process_resident_bytes(bench);
    double began = thread_seconds();
    Content *content = bench_load(bench, subject->folder);
    subject->load_seconds = thread_seconds() - began;
    subject->load_bytes = process_resident_bytes(bench) + process_bytes_below_peak(bench) - before;
    subject->waves = content_count(content, &wave_table);
    subject->enemies = content_count(content, &enemy_table);
    subject->images = content->assets->image_count;
    subject->sounds = content->assets->sound_names.count;
    content_free(content);
}

static double time_load(void *context)
{
    Subject *subject = context;
    process_do(subject->bench, load, subject);
    return subject->load_seconds;
}

static void validate(Subject *subject)
{
    Usage usage = process_run(subject->bench, ARGUMENTS(PROGRAM("starcrypt-validate"), subject->folder));
    if (subject->validation.seconds == 0 || usage.seconds < subject->validation.seconds) {
        subject->validation = usage;
    }
}

static void measure(Bench *bench, Subject *large, Subject *small)
{
    process_do(bench, write_large, large);
    Contestant sides[] = {{.run = time_load, .context = large}, {.run = time_load, .context = small}};
    race(bench, sides, COUNT_OF(sides));
    large->load_seconds = sides[0].best;
    small->load_seconds = sides[1].best;
    BENCH_CHECK(small->waves > 0 && large->waves == large->copies * small->waves &&
                    large->enemies == large->copies * small->enemies && large->images > small->images &&
                    large->sounds > small->sounds,
                "the large pack is not %d times laseroid's", large->copies);
    for (int32_t i = 0; i < (bench->quick ? 1 : VALIDATIONS); i++) {
        validate(large);
        validate(small);
    }
    table_add_note(bench, "The large pack has %s waves, %d enemies, %d images and %d sounds, with those of base/.",
                   bench_count(bench, large->waves), large->enemies, large->images, large->sounds);
}

void run_loading(Bench *bench)
{
    Subject *large = process_share(sizeof *large);
    Subject *small = process_share(sizeof *small);
    *large = (Subject){bench, bench_scratch_path(bench, "large"), .copies = bench->quick ? QUICK_COPIES : COPIES};
    *small = (Subject){bench, bench->laseroid, .copies = 1};
    bool is_there = file_kind(bench->laseroid, NULL) == FILE_FOLDER;
    if (is_there) {
        measure(bench, large, small);
    }
    const TableRow rows[] = {
        {"loading ten times laseroid: time", large->load_seconds * 1e3, small->load_seconds * 1e3, .unit = "ms"},
        {"loading ten times laseroid: memory", large->load_bytes / MEBIBYTE, small->load_bytes / MEBIBYTE,
         .unit = "MiB"},
        {"loading and validating it: time", large->validation.seconds, small->validation.seconds, .unit = "s"},
        {"loading and validating it: memory", large->validation.peak_bytes / MEBIBYTE,
         small->validation.peak_bytes / MEBIBYTE, .unit = "MiB"},
    };
    for (int32_t i = 0; i < COUNT_OF(rows); i++) {
        TableRow row = rows[i];
        row.against = "laseroid";
        row.most = MOST_TIMES_THE_COST;
        row.skipped = is_there ? NULL : "laseroid was not found; name it with --laseroid";
        table_add_row(bench, row);
    }
}

// The loader lists at most DIAGNOSTICS_KEPT errors, and only those get a suggestion and a place.
enum { MOST_TYPOS = DIAGNOSTICS_KEPT, QUICK_TYPOS = 100, IDS_FOR_A_TYPO = 10 };

// A table of enemies, and a wave that mistypes every tenth id.
typedef struct {
    Bench *bench;
    int32_t count;
    const char *json;
    double seconds;
} Typos;

static void write_typos(Typos *typos)
{
    Overlay overlay;
    overlay_begin(&overlay);
    overlay_add(&overlay, "{'enemies': {\n");
    for (int32_t i = 0; i < typos->count * IDS_FOR_A_TYPO; i++) {
        overlay_add(&overlay, "'raider%d': {'life': 3},\n", i);
    }
    overlay_add(&overlay, "}, 'waves': {'1': {'enemies': [\n");
    for (int32_t i = 0; i < typos->count; i++) {
        overlay_add(&overlay, "{'id': 'riader%d', 'position': [100, 100]},\n", i * IDS_FOR_A_TYPO);
    }
    overlay_add(&overlay, "]}}}");
    typos->json = overlay_end(typos->bench, &overlay);
}

// No pack is read, because the constant cost of one would hide how the rest grows.
static void load_typos(Bench *bench, void *context)
{
    Typos *typos = context;
    ContentRequest request = {.schema = &bench->schema,
                              .texts = &(ContentText){"typos.json", typos->json},
                              .text_count = 1,
                              .packs = PACKS_LEFT_OUT};
    Diagnostics diagnostics = {0};
    double began = thread_seconds();
    Content *content = content_load(&request, &diagnostics);
    typos->seconds = thread_seconds() - began;
    int32_t helpful = 0;
    for (const Diagnostic *problem = diagnostics.items; problem < diagnostics.items + diagnostics.count; problem++) {
        helpful += problem->line > 0 && strstr(problem->message, "did you mean \"raider");
    }
    BENCH_CHECK(!content && helpful == typos->count, "%d of %d mistyped ids got a place and a suggestion", helpful,
                typos->count);
    diagnostics_free(&diagnostics);
}

// Each load has a new process, as it does in a program. Otherwise only the small one would find its memory ready.
static double time_typos(void *context)
{
    Typos *typos = context;
    process_do(typos->bench, load_typos, typos);
    return typos->seconds;
}

void run_typos(Bench *bench)
{
    Typos *many = process_share(sizeof *many);
    Typos *few = process_share(sizeof *few);
    *many = (Typos){bench, .count = bench->quick ? QUICK_TYPOS : MOST_TYPOS};
    *few = (Typos){bench, .count = many->count / 10};
    write_typos(many);
    write_typos(few);
    Contestant sides[] = {{.run = time_typos, .context = many}, {.run = time_typos, .context = few}};
    race(bench, sides, COUNT_OF(sides));
    table_add_row(bench, (TableRow){"1,000 mistyped ids among 10,000", sides[0].best * 1e3, sides[1].best * 1e3,
                                    .unit = "ms", .against = "a tenth", .most = 13});
}
