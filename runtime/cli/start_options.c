// Declares the options that say how a game starts.
#include "cli/start_options.h"

#include "autopilot/autopilot.h"
#include "base/text.h"
#include "kit/health.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

static const char *read_seed(void *member, const char *value)
{
    StartOptions *options = member;
    errno = 0;
    options->seed = strtoull(value, NULL, 10);
    options->has_seed = true;
    return errno == 0 && value[strspn(value, "0123456789")] == '\0' ? NULL : "a whole number from 0 to 2^64 - 1";
}

static const char *read_life(void *member, const char *value)
{
    char *end = NULL;
    float *life = member;
    *life = strtof(value, &end);
    return *end == '\0' && *life > 0 && *life <= HEALTH_MAX_LIFE ? NULL : "a number above 0, up to 1000000";
}

static const char *read_steps(void *member, const char *value)
{
    return text_to_number(value, member) ? NULL : "a whole number from 0 to 999999999";
}

static const char *read_skill(void *member, const char *value)
{
    for (int32_t skill = 0; skill_words[skill]; skill++) {
        if (strcmp(value, skill_words[skill]) == 0) {
            *(int32_t *)member = skill;
            return NULL;
        }
    }
    return "best or human";
}

// If the skill is left out, only another option or the simulator's command can follow.
static const char *default_skill(const char *next)
{
    return !next || next[0] == '-' || strcmp(next, "run") == 0 ? skill_words[SKILL_BEST] : NULL;
}

#define SETS(member) .offset = offsetof(StartOptions, member)

static const OptionDef shared[] = {
    {"--enemy", "ID", "fight this enemy alone", SETS(enemy)},
    {"--phase", "N", "from this phase of it; what it starts with is phase 1", SETS(phase), options_read_count},
    {"--difficulty", "ID", "play at one of the pack's difficulties", SETS(difficulty)},
    {"--seed", "N", "fix the random draws", .read = read_seed},
    {"--life", "N", "the hero's starting life", SETS(life), read_life},
    {"--invulnerable", NULL, "nothing hurts the hero", SETS(invulnerable)},
    {"--steps", "N", "stop after N more steps (60 a second), or when the game ends", SETS(steps), read_steps},
    {"--input", "FILE", "play the changes of input listed in this JSON file", SETS(input)},
    {"--autopilot", "[SKILL]", "the autopilot plays, at the skill best (the default) or human", SETS(autopilot),
     read_skill, default_skill},
    {"--record", "FILE", "write a replay", SETS(record)},
    {"--save-dir", "DIR", "keep saves here, not in your data folder", SETS(save_dir)},
    {"--load", "SLOT", "resume a stored game, with its own place, seed and life", SETS(load)},
    {0},
};

static int check(const Program *program, const void *target)
{
    const StartOptions *options = target;
    bool has_both = options->input && options->autopilot != NONE;
    return has_both ? options_misuse(program, "--input and --autopilot would both steer; give one") : NONE;
}

void start_options_add(OptionParser *parser, StartOptions *options)
{
    *options = (StartOptions){.program = parser->program, .steps = NONE, .autopilot = NONE};
    options_add(parser, shared, options, check);
}

ModeArgument start_options_get(const StartOptions *options, const char *key)
{
    for (int32_t i = 0; i < options->argument_count; i++) {
        if (strcmp(options->arguments[i].key, key) == 0) {
            return options->arguments[i];
        }
    }
    return (ModeArgument){.key = key};
}

int32_t start_options_count_places(const StartOptions *options)
{
    int32_t count = 0;
    for (int32_t i = 0; i < options->argument_count; i++) {
        count += options->arguments[i].is_place && options->arguments[i].text;
    }
    return count;
}

StartOptions start_options_after_first_game(const StartOptions *options)
{
    StartOptions rest = *options;
    rest.argument_count = rest.phase = 0;
    rest.enemy = rest.load = rest.input = NULL;
    rest.autopilot = NONE;
    return rest;
}
