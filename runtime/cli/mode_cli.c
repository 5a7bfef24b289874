// Keeps each mode's ModeCli, and adds the modes' options to a parser.
#include "cli/mode_cli.h"

#include <string.h>

extern const ModePart built_in_clis[];

void mode_cli_register(Schema *schema, const Mode *mode, const ModeCli *cli)
{
    mode_add_part(schema, mode, built_in_clis, cli);
}

const ModeCli *mode_cli_find(const Schema *schema, const Mode *mode)
{
    static const ModeCli plain = {0};
    const ModeCli *cli = mode_find_part(schema, mode, built_in_clis);
    return cli ? cli : &plain;
}

static void add_argument(OptionParser *parser, OptionDef option, ModeArgument empty, StartOptions *options)
{
    assert(option.value && options->argument_count < START_MAX_MODE_OPTIONS);
    ModeArgument *argument = &options->arguments[options->argument_count++];
    *argument = empty;
    option.before = option.before ? option.before : "--enemy";
    options_add_one(parser, option, option.read ? (void *)&argument->number : (void *)&argument->text);
}

void mode_cli_add_table(OptionParser *parser, const OptionDef *table, StartOptions *options)
{
    for (const OptionDef *option = table; option && option->name; option++) {
        add_argument(parser, *option, (ModeArgument){.key = option->name + strlen("--")}, options);
    }
}

void mode_cli_add_options(OptionParser *parser, const Schema *schema, StartOptions *options)
{
    int32_t cursor = 0;
    for (const Mode *mode; (mode = mode_next(schema, &cursor));) {
        const ModeCli *cli = mode_cli_find(schema, mode);
        OptionDef place = {
            .name = arena_format(&parser->arena, "--%s", mode->place_key),
            .value = cli->place_value ? cli->place_value : "ID",
            .help =
                cli->place_help ? cli->place_help : arena_format(&parser->arena, "start at this %s", mode->place_key),
        };
        add_argument(parser, place, (ModeArgument){.key = mode->place_key, .is_place = true}, options);
        mode_cli_add_table(parser, cli->options, options);
    }
}

const Mode *mode_cli_find_tool(const Schema *schema, const StartOptions *options)
{
    int32_t cursor = 0;
    const Mode *mode = mode_next(schema, &cursor);
    while (mode && !(mode->is_tool && start_options_get(options, mode->place_key).text)) {
        mode = mode_next(schema, &cursor);
    }
    return mode;
}
