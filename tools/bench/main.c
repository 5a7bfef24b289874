// Runs starcrypt-bench, which times the runtime and its baselines in the same run.
#include "base/file.h"
#include "bench/process.h"
#include "bench/table.h"
#include "cli/options.h"

#include <SDL.h>
#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

typedef struct {
    const char *name;
    void (*run)(Bench *bench);
    const char *help;
} Workload;

static const Workload workloads[] = {
    {"bullets", run_bullets, "100,000 straight bullets, against C and Node"},
    {"million", run_million, "1,000,000 of them, and the memory of each"},
    {"steering", run_steering, "100,000 that have a lifetime, weave, curve, accelerate or home"},
    {"scripted", run_scripted, "100,000 that run a BulletML script, against libbulletml and straight ones"},
    {"walls", run_walls, "70,000 bullets among walls and moving solids, against the open"},
    {"piles", run_piles, "piercing shots through a crowd, and crates on one spot, against a tenth"},
    {"crowd", run_crowd, "10,000 hero bullets among 1,000 enemies, against a tenth of each"},
    {"characters", run_characters, "2,000 kit characters in a tile map, against a tenth"},
    {"objects", run_objects, "5,000 parents with three bobbing children each, against C and Node"},
    {"sprites", run_sprites, "submitting and drawing 20,000 sprites, against bare SDL"},
    {"boss", run_boss, "the frames of the busiest boss fight against bare SDL, and its peak memory"},
    {"dungeon", run_dungeon, "the same for the busiest fight in a dungeon"},
    {"loading", run_loading, "a pack ten times laseroid's size, against laseroid's"},
    {"typos", run_typos, "1,000 mistyped ids among 10,000, against a tenth of each"},
    {"search", run_search, "the autopilot's search through each built-in scene, against plain stepping"},
    {"campaign", run_campaign, "steps a second over the whole campaign"},
    {"snapshots", run_snapshots, "the cost of a snapshot and of a restore"},
    {"saving", run_saving, "what a save of 48,000 bullets costs a frame, and another pack's saves"},
    {"startup", run_startup, "the time and memory up to the first frame"},
    {"paused", run_paused, "processor use when paused"},
};

_Static_assert(COUNT_OF(workloads) <= OPTIONS_MAX_OPERANDS, "one command line can name them all");

static Program describe(Arena *arena)
{
    const char *summary =
        "Times the runtime against baselines, and prints the results as Markdown. All the workloads\n"
        "take several minutes. A missed target is no failure; a workload that didn't do its work is.\n"
        "\nWorkloads:";
    for (int32_t i = 0; i < COUNT_OF(workloads); i++) {
        summary = arena_format(arena, "%s\n  %-12s%s", summary, workloads[i].name, workloads[i].help);
    }
    return (Program){.name = "starcrypt-bench",
                     .operands = OPTIONS_MAX_OPERANDS,
                     .usage = "[WORKLOAD]... [options]",
                     .summary = summary,
                     .examples = "  starcrypt-bench\n"
                                 "  starcrypt-bench bullets steering\n"
                                 "  starcrypt-bench loading --laseroid laseroid/resources/laser-age\n"
                                 "  starcrypt-bench --quick\n"};
}

// Marks the workloads that the command line asks for. Returns NONE, or the exit status if a name is unknown.
static int choose(const OptionParser *parser, bool chosen[COUNT_OF(workloads)])
{
    for (int32_t i = 0; i < COUNT_OF(workloads); i++) {
        chosen[i] = !parser->operands[0];
    }
    for (int32_t given = 0; given < OPTIONS_MAX_OPERANDS && parser->operands[given]; given++) {
        int32_t i = 0;
        while (i < COUNT_OF(workloads) && strcmp(workloads[i].name, parser->operands[given]) != 0) {
            i++;
        }
        if (i == COUNT_OF(workloads)) {
            return options_misuse(parser->program, "no workload is named \"%s\"", parser->operands[given]);
        }
        chosen[i] = true;
    }
    return NONE;
}

// Keeps SDL away from the machine's display, sound card and GPU. The programs that workloads start inherit this.
static void isolate(void)
{
    setenv("SDL_VIDEODRIVER", "dummy", true);
    setenv("SDL_AUDIODRIVER", "dummy", true);
    setenv("SDL_RENDER_DRIVER", "software", true);
    setenv("SDL_FRAMEBUFFER_ACCELERATION", "0", true);
    setenv("SDL_RENDER_VSYNC", "0", true);
}

static void run_workload(Bench *bench, void *workload)
{
    // SDL would turn Ctrl-C into an event.
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    ((const Workload *)workload)->run(bench);
}

static void remove_tree(Arena *arena, const char *path)
{
    FileList list = {0};
    if (unlink(path) != 0 && file_list(arena, path, &list)) {
        for (int32_t i = 0; i < list.count; i++) {
            remove_tree(arena, file_join(arena, path, list.names[i]));
        }
        rmdir(path);
    }
}

static int run_chosen(Bench *bench, const bool *chosen)
{
    const char *temporary = getenv("TMPDIR");
    bench->scratch =
        mkdtemp(arena_format(&bench->arena, "%s/starcrypt-bench-XXXXXX", temporary && *temporary ? temporary : "/tmp"));
    BENCH_CHECK(bench->scratch, "cannot make a temporary folder: %s", strerror(errno));
    // Ctrl-C ends only the workload. This process then prints the results that it has, and removes its files.
    signal(SIGINT, SIG_IGN);
    isolate();
    int status = EXIT_SUCCESS;
    for (int32_t i = 0; i < COUNT_OF(workloads) && status == EXIT_SUCCESS; i++) {
        if (!chosen[i]) {
            continue;
        }
        fprintf(stderr, "Running %s...\n", workloads[i].name);
        int ending = process_try(bench, run_workload, (void *)&workloads[i]).status;
        if (ending != 0) {
            fprintf(stderr, "starcrypt-bench: the workload %s FAILED, with status %d\n", workloads[i].name, ending);
            status = EXIT_FAILURE;
        }
    }
    table_print(bench);
    remove_tree(&bench->arena, bench->scratch);
    return status;
}

int main(int argc, char **argv)
{
    static const OptionDef table[] = {
        {"--quick", NULL, "run each workload at a tiny size, and time nothing", .offset = offsetof(Bench, quick)},
        {"--laseroid", "DIR", "laseroid's pack, if it is not at ../shared/laseroid",
         .offset = offsetof(Bench, laseroid)},
        {0},
    };
    Bench bench = {.schema = game_schema(), .laseroid = BENCH_HOME "/../shared/laseroid"};
    Program program = describe(&bench.arena);
    OptionParser parser = {.program = &program};
    options_add(&parser, table, &bench, NULL);
    bool chosen[COUNT_OF(workloads)];
    int status = options_parse(&parser, argc, argv);
    status = status == NONE ? choose(&parser, chosen) : status;
    if (status == NONE) {
        status = run_chosen(&bench, chosen);
    }
    status = options_finish(&program, status);
    arena_free(&bench.arena);
    return status;
}
