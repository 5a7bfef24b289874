// Declares --pattern and --rank, and refuses the options that make no sense with them.
#include "cli/mode_cli.h"
#include "kit/rules/variables.h"
#include "modes/preview/preview.h"

#include <stdlib.h>

static const OptionDef table[] = {
    {"--rank", "R", .help = "play the pattern at this rank, from 0 to 1"},
    {0},
};

// Returns an option that was given and that cannot go with --pattern, or NULL.
static const char *find_clash(const StartOptions *options)
{
    const struct {
        const char *name;
        bool is_given;
    } others[] = {
        {"--edit", options->edit}, {"--enemy", options->enemy},   {"--life", options->life > 0},
        {"--load", options->load}, {"--record", options->record},
    };
    for (int32_t i = 0; i < COUNT_OF(others); i++) {
        if (others[i].is_given) {
            return others[i].name;
        }
    }
    return NULL;
}

static bool apply(const StartOptions *options, const Content *content, GameOptions *start)
{
    const char *rank = start_options_get(options, "rank").text;
    if (start->mode != mode_index(content, &preview_mode)) {
        if (rank) {
            options_misuse(options->program, "--rank needs a pattern: --pattern ID");
        }
        return !rank;
    }
    if (find_clash(options)) {
        options_misuse(options->program, "--pattern shows a pattern alone, so it can't go with %s",
                       find_clash(options));
        return false;
    }
    if (rank) {
        const VariableDef *def = variable_def(content, preview_rank_variable(content));
        char *end = NULL;
        start->rank = strtof(rank, &end);
        start->has_rank = end != rank && *end == '\0' && start->rank >= def->min && start->rank <= def->max;
        if (!start->has_rank) {
            options_misuse(options->program, "--rank needs a number from %g to %g, not \"%s\"", (double)def->min,
                           (double)def->max, rank);
        }
    }
    return !rank || start->has_rank;
}

const ModeCli preview_cli = {.place_help = "play this bullet pattern alone", .options = table, .apply = apply};
