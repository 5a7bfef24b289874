// Parses a command line. getopt_long is not used because it accepts abbreviations, which any new option could break.
#include "cli/options.h"

#include "base/file.h"
#include "base/text.h"

#include <assert.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct BoundOption {
    OptionDef option;
    void *member;
} BoundOption;

typedef struct BoundCheck {
    OptionCheck *check;
    const void *target;
} BoundCheck;

// options_parse answers these itself, before it reads any other option.
static const OptionDef questions[] = {
    {"--help", .help = "show this help"}, {"--version", .help = "show the version"}, {0}};

// Returns the option's index, or the count of options if there is no such option.
static int32_t index_of(const OptionParser *parser, const char *name)
{
    int32_t index = 0;
    while (index < parser->option_count && (!name || strcmp(parser->options[index].option.name, name) != 0)) {
        index++;
    }
    return index;
}

void options_add_one(OptionParser *parser, OptionDef option, void *member)
{
    assert(index_of(parser, option.name) == parser->option_count && "another option has this name");
    int32_t index = index_of(parser, option.before);
    int32_t last = ARENA_PUSH(&parser->arena, parser->options, parser->option_count, (BoundOption){0});
    memmove(parser->options + index + 1, parser->options + index, (size_t)(last - index) * sizeof(BoundOption));
    parser->options[index] = (BoundOption){option, member};
}

void options_add(OptionParser *parser, const OptionDef *table, void *target, OptionCheck *check)
{
    for (const OptionDef *option = table; option->name; option++) {
        options_add_one(parser, *option, (char *)target + option->offset);
    }
    if (check) {
        ARENA_PUSH(&parser->arena, parser->checks, parser->check_count, ((BoundCheck){check, target}));
    }
}

const char *options_read_count(void *member, const char *value)
{
    int32_t *count = member;
    return text_to_number(value, count) && *count > 0 ? NULL : "a whole number from 1 up";
}

const char *options_join(Arena *arena, const char *list, const char *item, bool is_last)
{
    return list ? arena_format(arena, "%s%s%s", list, is_last ? " and " : ", ", item) : item;
}

int options_misuse(const Program *program, const char *pattern, ...)
{
    Arena arena = {0};
    va_list arguments;
    va_start(arguments, pattern);
    const char *message = text_printable(&arena, arena_format_list(&arena, pattern, arguments));
    va_end(arguments);
    fprintf(stderr, "%s: %s\nTry \"%s --help\".\n", program->name, message, program->name);
    arena_free(&arena);
    return EXIT_USAGE;
}

int options_finish(const Program *program, int status)
{
    if (fflush(stdout) == 0 && !ferror(stdout)) {
        return status;
    }
    fprintf(stderr, "%s: cannot write the output: %s\n", program->name, strerror(errno));
    return EXIT_BAD_INPUT;
}

int options_unexpected(const Program *program, const char *argument)
{
    return options_misuse(program, "unexpected argument \"%s\"%s", argument,
                          file_kind(argument, NULL) == FILE_FOLDER ? "; put --pack or --mod before a folder" : "");
}

static void print_help(const OptionParser *parser)
{
    const Program *program = parser->program;
    printf("Usage: %s %s\n\n%s\n\nOptions:\n", program->name, program->usage, program->summary);
    for (int32_t i = 0; i < parser->option_count; i++) {
        const OptionDef *option = &parser->options[i].option;
        int width = printf("  %s %s", option->name, option->value ? option->value : "");
        printf("%*s%s\n", 26 - width, "", option->help);
    }
    printf("\nExamples:\n%s\nExit status: 0 success, 1 bad content or save, 2 wrong usage.\n", program->examples);
}

static int report_unknown(OptionParser *parser, const char *name)
{
    Suggestion suggestion = {.word = name};
    for (int32_t i = 0; i < parser->option_count; i++) {
        suggestion_offer(&suggestion, parser->options[i].option.name);
    }
    suggestion.best = suggestion.distance <= 2 ? suggestion.best : NULL;
    return options_misuse(parser->program, "unknown option \"%s\"%s", name,
                          suggestion_phrase(&suggestion, &parser->arena));
}

// Reads the option at argv[*at], and moves past its value.
static int read_option(OptionParser *parser, char **argv, int *at)
{
    const Program *program = parser->program;
    const char *name = arena_text(&parser->arena, argv[*at], strcspn(argv[*at], "="));
    int32_t index = index_of(parser, name);
    if (index == parser->option_count) {
        return report_unknown(parser, name);
    }
    const OptionDef *option = &parser->options[index].option;
    void *member = parser->options[index].member;
    const char *equals = strchr(argv[*at], '=');
    if (!option->value && equals) {
        return options_misuse(program, "%s takes no value", name);
    }
    if (!option->value) {
        *(bool *)member = true;
        return NONE;
    }
    const char *value = equals ? equals + 1 : NULL;
    value = !value && option->fallback ? option->fallback(argv[*at + 1]) : value;
    value = value ? value : argv[++*at];
    if (!value || value[0] == '\0' || (!equals && strncmp(value, "--", 2) == 0)) {
        return options_misuse(program, "%s needs a value: %s %s", name, name, option->value);
    }
    if (!option->read) {
        *(const char **)member = value;
        return NONE;
    }
    const char *wanted = option->read(member, value);
    return wanted ? options_misuse(program, "%s must be %s, not \"%s\"", name, wanted, value) : NONE;
}

static int answer_question(const OptionParser *parser, const char *argument)
{
    if (strcmp(argument, "--help") == 0 || strcmp(argument, "-h") == 0) {
        print_help(parser);
    } else if (strcmp(argument, "--version") == 0) {
        printf("%s %s\n", parser->program->name, STARCRYPT_VERSION);
    } else {
        return NONE;
    }
    return options_finish(parser->program, EXIT_SUCCESS);
}

int options_parse(OptionParser *parser, int argc, char **argv)
{
    assert(parser->program->operands <= OPTIONS_MAX_OPERANDS);
    bool unused = false;
    options_add(parser, questions, &unused, NULL);
    int status = NONE;
    for (int at = 1; at < argc && status == NONE; at++) {
        status = answer_question(parser, argv[at]);
    }
    for (int at = 1, operands = 0; at < argc && status == NONE; at++) {
        if (argv[at][0] == '-') {
            status = read_option(parser, argv, &at);
        } else if (operands == parser->program->operands) {
            status = options_unexpected(parser->program, argv[at]);
        } else {
            parser->operands[operands++] = argv[at];
        }
    }
    for (int32_t i = 0; i < parser->check_count && status == NONE; i++) {
        status = parser->checks[i].check(parser->program, parser->checks[i].target);
    }
    arena_free(&parser->arena);
    return status;
}
