// Gathers the rule words, the signals and the names in expressions that each blueprint uses.
#include "kit/audit/audit_state.h"
#include "kit/audit/needs.h"
#include "kit/scripts/routine.h"

#include <string.h>

// The audit does not follow a longer chain of calls.
enum { DEEPEST_CALL = 64 };

static void find_named_children(Word *word, const ObjectFacts *object, int32_t name)
{
    Audit *audit = object->audit;
    for (int32_t i = 0; i < object->blueprint->children.count && audit->search_steps < MOST_SEARCH_STEPS; i++) {
        ObjectFacts *child = audit_facts(audit, &object->blueprint->children.items[i]);
        audit->search_steps++;
        if (child->blueprint->traits.name == name) {
            ARENA_PUSH(audit->arena, word->targets, word->target_count, child);
        }
        find_named_children(word, child, name);
    }
}

static void add_word(ObjectFacts *self, Word word)
{
    Audit *audit = self->audit;
    int32_t who = word.who = audit->is_on_other_object ? WHO_OTHER : word.who;
    if (who <= WHO_SELF) {
        ARENA_PUSH(audit->arena, word.targets, word.target_count, self);
    } else if (who == WHO_PARENT && self->parent) {
        ARENA_PUSH(audit->arena, word.targets, word.target_count, audit_facts(audit, self->parent->blueprint));
    } else if (who == WHO_HERO) {
        word.targets = audit->heroes;
        audit->search_steps += audit->hero_count;
        word.target_count = audit->search_steps < MOST_SEARCH_STEPS ? audit->hero_count : 0;
    } else if (who >= WHO_FIRST_NAME) {
        find_named_children(&word, self, *(const int32_t *)content_entry(audit_content(audit), &who_table, who));
        word.target_count = audit->search_steps < MOST_SEARCH_STEPS ? word.target_count : 0;
    }
    Subject *subject = &audit->subjects[self->blueprint->index];
    ARENA_PUSH(audit->arena, subject->words, subject->word_count, word);
}

static void add_signal(ObjectFacts *self, const Node *node, int32_t signal)
{
    if (signal != ON_NOTHING) {
        add_word(self, (Word){.node = node,
                              .name = signal_words[signal],
                              .need = signal_need((RuleSignal)signal),
                              .who = WHO_SELF});
    }
}

static void find_words_in_choice(ObjectFacts *self, const ChoiceFamily *family, Choice choice, const Node *node)
{
    if (family == &action_family || family == &condition_family) {
        const char *name = choice.shape->fields->name;
        const Need *need = family == &action_family ? ((const ActionType *)choice.shape)->need
                                                    : ((const ConditionType *)choice.shape)->need;
        if (need) {
            int32_t who = ((const RuleTarget *)choice.value)->who;
            add_word(
                self,
                (Word){.node = node_at(node, name), .name = name, .need = need, .settings = choice.value, .who = who});
        }
    }
    audit_find_words(self, choice.shape, choice.value, node);
}

static void find_words_in_routine(ObjectFacts *self, const Routine *routine);

// A script that runs on another object is followed for what it creates, but only play can tell its targets.
static void find_words_in_callee(ObjectFacts *self, Callee callee)
{
    Audit *audit = self->audit;
    const Routine *routine = callee.routine;
    if (audit->followed_for[routine->index] == self->blueprint->index + 1 || audit->call_depth == DEEPEST_CALL ||
        audit->search_steps >= MOST_SEARCH_STEPS) {
        return;
    }
    audit->followed_for[routine->index] = self->blueprint->index + 1;
    const Node *list = content_table(audit_content(audit), &routine_table)->entries[routine->index].node;
    audit->search_steps += node_count_values(list) / 8;
    bool was_on_other_object = audit->is_on_other_object;
    audit->is_on_other_object |= callee.who > WHO_SELF;
    audit->call_depth++;
    for (int32_t i = 0; i < routine->words.count; i++) {
        find_words_in_choice(self, routine->family, routine->words.items[i], &list->children[i]);
    }
    find_words_in_routine(self, routine);
    audit->call_depth--;
    audit->is_on_other_object = was_on_other_object;
}

// Finds the names in a routine's expressions, and the words of the scripts that it calls.
static void find_words_in_routine(ObjectFacts *self, const Routine *routine)
{
    for (int32_t i = 0; i < routine->mention_count; i++) {
        const Mention *mention = &routine->mentions[i];
        if (mention->need) {
            RuleTarget *settings = arena_copy(self->audit->arena, &(RuleTarget){mention->who}, sizeof(RuleTarget));
            add_word(self, (Word){mention->node, mention->name, mention->need, settings, .who = mention->who});
        }
    }
    for (int32_t i = 0; i < routine->callee_count; i++) {
        find_words_in_callee(self, routine->callees[i]);
    }
}

static void find_words_in_items(ObjectFacts *self, const Field *field, const void *at, const Node *node)
{
    LIST(unsigned char) list;
    memcpy(&list, at, sizeof list);
    bool is_lone = field->lone && node->kind != NODE_LIST;
    const Node *item = is_lone ? node : node->children;
    for (int32_t i = 0; i < list.count; i++, item++) {
        while (field->kind == FIELD_KIND_MAP && item->kind == NODE_NULL) {
            item++;
        }
        if (field->family) {
            find_words_in_choice(self, field->family, ((const Choice *)list.items)[i], item);
        } else if (field->shape) {
            audit_find_words(self, field->shape, list.items + (size_t)i * field->shape->size, item);
        }
    }
    if (field->family && field->family->finish_list == routine_declare && !field->is_block) {
        find_words_in_routine(self, ((const ActionList *)at)->routine);
    }
}

void audit_find_words(ObjectFacts *self, const Shape *shape, const void *value, const Node *node)
{
    for (const Field *field = shape->fields; !shape->decode && field < shape->fields + shape->count; field++) {
        const void *at = (const unsigned char *)value + field->offset;
        bool is_list = field->kind == FIELD_KIND_LIST || field->kind == FIELD_KIND_MAP;
        bool may_hold_words = is_list || field->kind == FIELD_KIND_STRUCT || field->words == signal_words;
        const Node *member = may_hold_words ? node_get(node, field->name) : NULL;
        if (field->kind == FIELD_KIND_EMBED) {
            audit_find_words(self, field->shape, at, node);
        } else if (member && is_list) {
            find_words_in_items(self, field, at, member);
        } else if (member && field->kind == FIELD_KIND_STRUCT) {
            audit_find_words(self, field->shape, at, member);
        } else if (member) {
            add_signal(self, member, *(const int32_t *)at);
        }
    }
}

bool audit_asks_for_something(const Node *key)
{
    if (!key) {
        return false;
    }
    bool is_zero = (key->kind == NODE_NUMBER || key->kind == NODE_FLAG) && key->number == 0;
    return !is_zero && !(key->kind == NODE_LIST && key->count == 0);
}

void audit_read_blueprint(ObjectFacts *object)
{
    const Blueprint *blueprint = object->blueprint;
    const Node *components = node_get(blueprint_node(audit_content(object->audit), blueprint), "components");
    for (int32_t i = 0; i < blueprint->components.count; i++) {
        Part part = blueprint->components.items[i];
        const Node *node = node_get(components, part.type->name);
        facts_add(object, (const ComponentType *)part.type);
        if (node && part.settings) {
            audit_find_words(object, part.type->settings, part.settings, node);
        }
    }
    const Node *rules = node_get(components, rules_component.part.name);
    for (int32_t signal = ON_NOTHING + 1; rules && signal < ON_COUNT; signal++) {
        if (audit_asks_for_something(node_get(rules, signal_words[signal]))) {
            add_signal(object, node_get(rules, signal_words[signal]), signal);
        }
    }
}
