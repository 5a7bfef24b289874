// Writes random BulletML. A labelled element refers only to those with a higher number, so no file is endless.
#include "patterns/random_bulletml.h"

#include "base/random.h"
#include "support/testing.h"

#include <stdio.h>
#include <stdlib.h>

enum { LABELS = 3, DEEPEST = 3 };

typedef struct {
    Random random;
    FILE *out;
    int32_t first_label; // the lowest that may be referred to
    bool has_parameters;
} Writer;

static int32_t pick(Writer *writer, int32_t choices)
{
    return random_int(&writer->random, 0, choices - 1);
}

// The values are uneven, so that no turn is within rounding of exactly half a circle.
static void write_number(Writer *writer, float least, float most)
{
    double value = random_float(&writer->random, least, most);
    switch (pick(writer, writer->has_parameters ? 7 : 5)) {
    case 0:
        fprintf(writer->out, "%.3f + $rank * %.3f", value / 2, value / 2);
        break;
    case 1:
        fprintf(writer->out, "-(%.3f - 1) / 2 * 2", 1 - value);
        break;
    case 5:
        fprintf(writer->out, "$1 * %.3f", value);
        break;
    case 6:
        fprintf(writer->out, "%.3f * ($2 + 1) / 2", value);
        break;
    default:
        fprintf(writer->out, "%.3f", value);
    }
}

// `type` may be NULL.
static void write_value(Writer *writer, const char *element, const char *type, float least, float most)
{
    fprintf(writer->out, type ? "<%s type=\"%s\">" : "<%s>", element, type);
    write_number(writer, least, most);
    fprintf(writer->out, "</%s>", element);
}

// In a change, a sequence is an amount for each step, and so must be small.
static void write_typed(Writer *writer, const char *element, bool is_change)
{
    static const char *const types[] = {"sequence", "absolute", "relative", NULL, "aim"};
    bool is_direction = element[0] == 'd';
    int32_t type = pick(writer, is_direction ? 5 : 4);
    float size = (is_direction ? 400.0F : 3.0F) / (is_change && type == 0 ? 40.0F : 1.0F);
    write_value(writer, element, types[type], is_direction ? -size : -size / 3, size);
}

static void write_direction_and_speed(Writer *writer)
{
    if (pick(writer, 3) > 0) {
        write_typed(writer, "direction", false);
    }
    if (pick(writer, 3) > 0) {
        write_typed(writer, "speed", false);
    }
}

// Returns false if there is nothing left to refer to.
static bool write_reference(Writer *writer, const char *kind)
{
    if (writer->first_label >= LABELS) {
        return false;
    }
    fprintf(writer->out, "<%sRef label=\"%c%d\">", kind, kind[0],
            writer->first_label + pick(writer, LABELS - writer->first_label));
    write_value(writer, "param", NULL, 0.3F, 1.2F);
    write_value(writer, "param", NULL, 0.3F, 1.2F);
    fprintf(writer->out, "</%sRef>", kind);
    return true;
}

static void write_action(Writer *writer, const char *label, int32_t depth);

static void write_action_or_reference(Writer *writer, int32_t depth)
{
    if (pick(writer, 3) > 0 || !write_reference(writer, "action")) {
        write_action(writer, "", depth + 1);
    }
}

static void write_bullet(Writer *writer, const char *label, int32_t depth)
{
    fprintf(writer->out, "<bullet%s>", label);
    write_direction_and_speed(writer);
    for (int32_t left = depth < DEEPEST ? pick(writer, 3) : 0; left > 0; left--) {
        write_action_or_reference(writer, depth);
    }
    fputs("</bullet>", writer->out);
}

static void write_fire(Writer *writer, const char *label, int32_t depth)
{
    fprintf(writer->out, "<fire%s>", label);
    write_direction_and_speed(writer);
    if (pick(writer, 3) > 0 || !write_reference(writer, "bullet")) {
        write_bullet(writer, "", depth);
    }
    fputs("</fire>\n", writer->out);
}

static void write_change(Writer *writer)
{
    static const char *const elements[] = {"changeDirection", "changeSpeed", "accel"};
    int32_t kind = pick(writer, 3);
    int32_t axes = kind == 2 ? 1 + pick(writer, 3) : 0;
    fprintf(writer->out, "<%s>", elements[kind]);
    if (kind < 2) {
        write_typed(writer, kind == 0 ? "direction" : "speed", true);
    }
    if (axes & 1) {
        write_typed(writer, "horizontal", true);
    }
    if (axes & 2) {
        write_typed(writer, "vertical", true);
    }
    write_value(writer, "term", NULL, 0, pick(writer, 2) ? 3 : 40);
    fprintf(writer->out, "</%s>\n", elements[kind]);
}

static void write_command(Writer *writer, int32_t depth)
{
    int32_t choice = pick(writer, depth < DEEPEST ? 20 : 15);
    if (choice < 4) {
        write_value(writer, "wait", NULL, 0, pick(writer, 2) ? 3 : 25);
    } else if (choice < 9) {
        write_change(writer);
    } else if (choice < 14) {
        if (choice > 9 || !write_reference(writer, "fire")) {
            write_fire(writer, "", depth);
        }
    } else if (choice == 14) {
        fputs(pick(writer, 3) == 0 ? "<vanish/>" : "", writer->out);
    } else if (choice < 18) {
        fputs("<repeat>", writer->out);
        write_value(writer, "times", NULL, 0, 4.9F);
        write_action_or_reference(writer, depth);
        fputs("</repeat>\n", writer->out);
    } else {
        write_action_or_reference(writer, depth);
    }
}

static void write_action(Writer *writer, const char *label, int32_t depth)
{
    fprintf(writer->out, "<action%s>\n", label);
    for (int32_t left = pick(writer, 5) + (depth == 0 ? 3 : 0); left > 0; left--) {
        write_command(writer, depth);
    }
    fputs("</action>\n", writer->out);
}

const char *random_bulletml(uint64_t seed)
{
    char *text = NULL;
    size_t size = 0;
    Writer writer = {random_stream(seed, "bulletml"), .out = open_memstream(&text, &size)};
    fprintf(writer.out, "<bulletml type=\"%s\">\n", pick(&writer, 4) == 0 ? "horizontal" : "vertical");
    for (int32_t top = pick(&writer, 3) / 2; top >= 0; top--) {
        write_action(&writer, formatted(" label=\"top%d\"", top), 0);
    }
    writer.has_parameters = true;
    for (int32_t label = 0; label < LABELS; label++) {
        writer.first_label = label + 1;
        write_action(&writer, formatted(" label=\"a%d\"", label), 2);
        write_bullet(&writer, formatted(" label=\"b%d\"", label), 1);
        write_fire(&writer, formatted(" label=\"f%d\"", label), 2);
    }
    fputs("</bulletml>\n", writer.out);
    fclose(writer.out);
    const char *kept = formatted("%s", text);
    free(text);
    return kept;
}
