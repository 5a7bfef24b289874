// Runs child processes, and reads their use of time and memory from Linux.
#include "bench/process.h"

#include "base/file.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

// A shell exits with this status when it cannot find a program.
enum { EXIT_NOT_FOUND = 127 };

void *process_share(size_t size)
{
    void *memory = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    BENCH_CHECK(memory != MAP_FAILED, "out of memory");
    return memory;
}

static pid_t split(void)
{
    fflush(NULL);
    pid_t id = fork();
    BENCH_CHECK(id >= 0, "cannot start a process: %s", strerror(errno));
    if (id == 0) {
        signal(SIGINT, SIG_DFL);
    }
    return id;
}

static double seconds_of(struct timeval time)
{
    return (double)time.tv_sec + (double)time.tv_usec * 1e-6;
}

Usage process_wait(pid_t id)
{
    int status = 0;
    struct rusage usage;
    BENCH_CHECK(wait4(id, &status, 0, &usage) == id, "cannot wait for a process: %s", strerror(errno));
    return (Usage){.status = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status),
                   .seconds = seconds_of(usage.ru_utime) + seconds_of(usage.ru_stime),
                   .peak_bytes = (double)usage.ru_maxrss * 1024};
}

Usage process_try(Bench *bench, ProcessWork *work, void *context)
{
    pid_t id = split();
    if (id == 0) {
        work(bench, context);
        _Exit(EXIT_SUCCESS);
    }
    return process_wait(id);
}

Usage process_do(Bench *bench, ProcessWork *work, void *context)
{
    Usage usage = process_try(bench, work, context);
    BENCH_CHECK(usage.status == 0, "a child process ended with status %d", usage.status);
    return usage;
}

const char *process_output_path(Bench *bench)
{
    return bench_scratch_path(bench, "output");
}

pid_t process_start(Bench *bench, const char *const *arguments)
{
    pid_t id = split();
    if (id == 0) {
        BENCH_CHECK(freopen(process_output_path(bench), "w", stdout), "cannot write a temporary file");
        execvp(arguments[0], (char *const *)arguments);
        _Exit(EXIT_NOT_FOUND);
    }
    return id;
}

Usage process_run(Bench *bench, const char *const *arguments)
{
    Usage usage = process_wait(process_start(bench, arguments));
    BENCH_CHECK(usage.status == 0, "%s ended with status %d", arguments[0], usage.status);
    return usage;
}

json_t *process_run_node(Bench *bench, const char *script, int32_t size, int32_t steps)
{
    Arena *arena = &bench->arena;
    const char *path = file_join(arena, BENCH_HOME "/tools/bench/baselines", script);
    pid_t id = process_start(
        bench, ARGUMENTS("node", path, arena_format(arena, "%d", size), arena_format(arena, "%d", steps)));
    int status = process_wait(id).status;
    if (status == EXIT_NOT_FOUND) {
        return NULL;
    }
    json_t *result = json_load_file(process_output_path(bench), 0, NULL);
    BENCH_CHECK(status == 0 && result, "%s failed", script);
    return result;
}

const char *process_read_fact(Bench *bench, const char *path, const char *key)
{
    const char *fact = "unknown";
    FILE *file = fopen(path, "r");
    for (char line[256]; file && fgets(line, sizeof line, file);) {
        const char *colon = strchr(line, ':');
        if (colon && strncmp(line, key, strlen(key)) == 0) {
            const char *value = colon + 1 + strspn(colon + 1, " \t");
            fact = arena_text(&bench->arena, value, strcspn(value, "\n"));
            break;
        }
    }
    if (file) {
        fclose(file);
    }
    return fact;
}

static double own_bytes(Bench *bench, const char *key)
{
    double kibibytes = strtod(process_read_fact(bench, "/proc/self/status", key), NULL);
    BENCH_CHECK(kibibytes > 0, "cannot read %s in /proc/self/status", key);
    return kibibytes * 1024;
}

double process_resident_bytes(Bench *bench)
{
    return own_bytes(bench, "RssAnon");
}

double process_bytes_below_peak(Bench *bench)
{
    return own_bytes(bench, "VmHWM") - own_bytes(bench, "VmRSS");
}
