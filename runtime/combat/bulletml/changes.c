// Writes the pattern actions for <changeDirection>, <changeSpeed> and <accel>.
#include "combat/bulletml/changes.h"

static Term plus(Converter *converter, const char *name, Term term)
{
    if (term.is_number && term.least <= 0) {
        return term.least == 0 ? term_of_name(name)
                               : term_join(converter->arena, term_of_name(name), '-',
                                           term_of_number(converter->arena, -term.least));
    }
    return term_join(converter->arena, term_of_name(name), '+', term);
}

// Returns the whole change of a `sequence`, which is given for each step.
static Term over_all_steps(Converter *converter, Term rate, Term steps)
{
    return combine(converter, rate, '*', steps);
}

static Node direction_change(Converter *converter, const XmlElement *element, Term steps)
{
    const XmlElement *direction = element_child(element, "direction");
    Term degrees = read_term(converter, direction);
    if (element_has_type(direction, "sequence")) {
        return word_node(converter, element, "turnBy", term_node(direction, over_all_steps(converter, degrees, steps)));
    }
    const char *base = element_has_type(direction, "relative") ? "self.direction" : "self.aim";
    Term goal = element_has_type(direction, "absolute") ? absolute_direction(converter, degrees)
                                                        : plus(converter, base, degrees);
    return word_node(converter, element, "turnTo", term_node(direction, goal));
}

static Node speed_change(Converter *converter, const XmlElement *element, Term steps)
{
    const XmlElement *speed = element_child(element, "speed");
    Term value = read_term(converter, speed);
    if (element_has_type(speed, "sequence")) {
        return word_node(converter, element, "speedBy", term_node(speed, over_all_steps(converter, value, steps)));
    }
    value = element_has_type(speed, "relative") ? plus(converter, "self.speed", value) : value;
    return word_node(converter, element, "speedTo", term_node(speed, value));
}

static Node drift_change(Converter *converter, const XmlElement *element, Term steps)
{
    static const char *const keys[] = {"x", "y"};
    static const char *const names[] = {"self.driftX", "self.driftY"};
    Node drift = node_at_element(NODE_OBJECT, element);
    for (int32_t axis = 0; axis < 2; axis++) {
        const XmlElement *part =
            element_child(element, (axis == 0) != converter->is_horizontal ? "horizontal" : "vertical");
        if (!part) {
            continue;
        }
        Term value = read_term(converter, part);
        value = converter->is_horizontal && axis == 1
                    ? combine(converter, term_of_number(converter->arena, 0), '-', value)
                    : value;
        value = element_has_type(part, "sequence") ? over_all_steps(converter, value, steps) : value;
        bool is_added = element_has_type(part, "sequence") || element_has_type(part, "relative");
        add(converter, &drift, keys[axis], term_node(part, is_added ? plus(converter, names[axis], value) : value));
    }
    return word_node(converter, element, "driftTo", drift);
}

// A change runs beside the actions after it, and first shows in the next step, even if its term is 0.
Node bulletml_convert_change(Converter *converter, const XmlElement *element)
{
    Node (*change)(Converter *, const XmlElement *, Term) = element_is(element, "accel")         ? drift_change
                                                            : element_is(element, "changeSpeed") ? speed_change
                                                                                                 : direction_change;
    const XmlElement *term = element_child(element, "term");
    Term given = read_term(converter, term);
    Node values = node_at_element(NODE_OBJECT, term);
    if (given.is_random) {
        add(converter, &values, "term", term_node(term, given));
        given.text = "term";
        given.binding = BINDS_AS_ATOM;
    }
    Node word = change(converter, element, term_whole(converter->arena, given, -INFINITY));
    add(converter, &word, "over", term_node(term, term_whole(converter->arena, given, 1)));
    add(converter, &word, "waits", flag_node(element, false));
    return values.count > 0 ? wrap_in_let(converter, element, values, word) : word;
}
