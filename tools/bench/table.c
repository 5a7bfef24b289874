// Collects the benchmark's results in files, and prints them as Markdown.
#include "bench/table.h"

#include "base/file.h"
#include "bench/process.h"

#include <SDL.h>
#include <stdlib.h>
#include <sys/utsname.h>
#include <unistd.h>

enum { LONGEST_SECTION = 1 << 20 };

static void add_line(Bench *bench, const char *section, const char *line)
{
    FILE *file = bench_open_file(bench_scratch_path(bench, section), "a");
    fprintf(file, "%s\n", line);
    bench_close_file(file);
}

// Returns a value and its unit as text, with three significant figures.
static const char *amount(Bench *bench, double value, const char *unit)
{
    return arena_format(&bench->arena, "%.*f%s", value < 1 ? 3 : value < 10 ? 2 : value < 100, value, unit);
}

void table_add_row(Bench *bench, TableRow row)
{
    Arena *arena = &bench->arena;
    const char *unit = arena_format(arena, " %s", row.unit ? row.unit : "");
    const char *target = row.target ? row.target : row.most > 0 ? arena_format(arena, "at most %gx", row.most) : "none";
    const char *ours = "-";
    const char *baseline = row.against;
    const char *ratio = "-";
    const char *result = row.skipped ? arena_format(arena, "skipped: %s", row.skipped) : "not timed";
    if (!bench->quick && row.ours > 0) {
        ours = arena_format(arena, "%s%s", amount(bench, row.ours, unit), row.detail ? row.detail : "");
    }
    if (!bench->quick && !row.skipped) {
        BENCH_CHECK(row.ours > 0 && row.baseline > 0, "nothing was measured for \"%s\"", row.workload);
        baseline = arena_format(arena, "%s: %s", row.against, amount(bench, row.baseline, unit));
        ratio = amount(bench, row.ours / row.baseline, "x");
        result = row.most == 0 ? "-" : row.ours <= row.most * row.baseline ? "met" : "**missed**";
    }
    add_line(
        bench, "rows",
        arena_format(arena, "| %s | %s | %s | %s | %s | %s |", row.workload, ours, baseline, ratio, target, result));
}

void table_add_figure(Bench *bench, const char *name, const char *pattern, ...)
{
    va_list arguments;
    va_start(arguments, pattern);
    const char *value = arena_format_list(&bench->arena, pattern, arguments);
    va_end(arguments);
    add_line(bench, "figures", arena_format(&bench->arena, "| %s | %s |", name, bench->quick ? "not timed" : value));
}

void table_add_note(Bench *bench, const char *pattern, ...)
{
    va_list arguments;
    va_start(arguments, pattern);
    const char *note = arena_format_list(&bench->arena, pattern, arguments);
    va_end(arguments);
    add_line(bench, "notes", arena_format(&bench->arena, "- %s", note));
}

static void print_section(Bench *bench, const char *section, const char *heading)
{
    size_t size = 0;
    const char *lines = file_read(&bench->arena, bench_scratch_path(bench, section), LONGEST_SECTION, &size);
    if (lines) {
        printf("%s%s\n", heading, lines);
    }
}

static void print_hardware(Bench *bench)
{
    struct utsname system = {0};
    uname(&system);
    SDL_version sdl;
    SDL_GetVersion(&sdl);
    double kibibytes = strtod(process_read_fact(bench, "/proc/meminfo", "MemTotal"), NULL);
    printf("Hardware: %s, %ld cores, %.1f GiB; %s %s; SDL %d.%d.%d; %s.\n",
           process_read_fact(bench, "/proc/cpuinfo", "model name"), sysconf(_SC_NPROCESSORS_ONLN), kibibytes / MEBIBYTE,
           system.sysname, system.machine, sdl.major, sdl.minor, sdl.patch, BENCH_BUILD);
}

void table_print(Bench *bench)
{
    print_section(bench, "rows",
                  "| workload | ours | baseline | ratio | target | result |\n|---|---|---|---|---|---|\n");
    print_section(bench, "figures", "| figure | measured |\n|---|---|\n");
    print_section(bench, "notes", "");
    print_hardware(bench);
}
