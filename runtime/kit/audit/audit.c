// Follows what the modes place, and reports what works nowhere.
#include "kit/audit/audit.h"

#include "kit/audit/audit_state.h"
#include "kit/audit/needs.h"
#include "kit/scripts/routine.h"

#include <string.h>

// Its address marks the auditors among a schema's items.
static const char auditor_kind;

void auditor_register(Schema *schema, const Auditor *auditor)
{
    assert(!auditor->mode || auditor->settings);
    schema_add_item(schema, &auditor_kind, "auditor", auditor);
}

static const Auditor *next_auditor(const Audit *audit, int32_t *cursor)
{
    const SchemaItem *item = schema_next_item(&audit_content(audit)->schema, &auditor_kind, cursor);
    return item ? item->value : NULL;
}

const Content *audit_content(const Audit *audit)
{
    return audit->loader->content;
}

ObjectFacts *audit_facts(const Audit *audit, const Blueprint *blueprint)
{
    return &audit->subjects[blueprint->index].facts;
}

void audit_mark(Audit *audit, const void *thing, const char *note)
{
    names_add(&audit->marks, audit->arena, arena_format(audit->arena, "%p %s", thing, note));
}

bool audit_is_marked(Audit *audit, const void *thing, const char *note)
{
    return names_find(&audit->marks, arena_format(audit->arena, "%p %s", thing, note)) != NONE;
}

static int32_t part_index(const ObjectFacts *object, const ComponentType *type)
{
    const Schema *schema = &audit_content(object->audit)->schema;
    int32_t index = 0;
    while (schema->parts[index] != &type->part) {
        index++;
        assert(index < schema->part_count && "the component is not registered");
    }
    return index;
}

void facts_add(ObjectFacts *object, const ComponentType *type)
{
    for (; type; type = type->requires) {
        name_set_put(&object->components, part_index(object, type), true);
    }
}

bool facts_has(const ObjectFacts *object, const ComponentType *type)
{
    return name_set_has(&object->components, part_index(object, type));
}

bool facts_may_have(const ObjectFacts *object, int32_t part)
{
    return name_set_has(&object->components, part) || name_set_has(&object->audit->unknown_target.components, part);
}

static bool is_placed(const ObjectFacts *object)
{
    return name_set_meets(&object->modes, &object->modes);
}

static bool is_in_mode(const ObjectFacts *object, const char *mode)
{
    return name_set_has(&object->modes, content_find(audit_content(object->audit), &mode_table, mode));
}

bool facts_has_front(const ObjectFacts *object)
{
    Forward forward = (Forward)object->blueprint->forward;
    bool is_up_to_mode = forward == FORWARD_OF_HERO_SHIP || forward == FORWARD_OF_ENEMY_SHIP;
    bool has_front = forward != FORWARD_USUAL && !is_up_to_mode;
    int32_t cursor = 0;
    for (const Auditor *auditor; is_up_to_mode && (auditor = next_auditor(object->audit, &cursor));) {
        if (auditor->mode && is_in_mode(object, auditor->mode)) {
            const WorldSettings *settings = auditor->settings;
            has_front |=
                !vec_is_zero(forward == FORWARD_OF_HERO_SHIP ? settings->hero_forward : settings->enemy_forward);
        }
    }
    return has_front || object->may_be_attached || (object->parent && facts_has_front(object->parent));
}

// Following what the modes place.

static void enqueue(ObjectFacts *object)
{
    Audit *audit = object->audit;
    if (!name_set_has(&object->modes, audit->mode)) {
        name_set_put(&object->modes, audit->mode, true);
        audit->queue[audit->queue_count++] = &audit->subjects[object->blueprint->index];
    }
}

ObjectFacts *audit_place(Audit *audit, const Blueprint *blueprint, bool is_attached)
{
    ObjectFacts *object = audit_facts(audit, blueprint);
    object->may_be_attached |= is_attached;
    object->may_be_root |= !is_attached;
    if (is_attached && blueprint->traits.name != NONE) {
        names_add(&audit->attached_names, audit->arena,
                  content_id(audit_content(audit), &name_table, blueprint->traits.name));
    }
    enqueue(object);
    return object;
}

void audit_note_tag(Audit *audit, int32_t tag)
{
    audit->has_unknown_hero |= tag == content_find(audit_content(audit), &tag_table, "hero");
}

static void foresee(Audit *audit, const Word *word)
{
    for (int32_t i = 0; i < word->target_count; i++) {
        facts_add(word->targets[i], word->need->gives);
        word->targets[i]->is_turned |= word->need->turns;
    }
    if (word->target_count == 0) {
        facts_add(&audit->unknown_target, word->need->gives);
    }
    if (word->need->foresee) {
        word->need->foresee(audit, word->settings);
    }
}

static void follow_mode(Audit *audit, const Auditor *auditor)
{
    audit->mode = auditor->mode ? content_find(audit_content(audit), &mode_table, auditor->mode) : NONE;
    audit->queue_count = 0;
    auditor->place(audit);
    for (int32_t next = 0; next < audit->queue_count; next++) {
        const Subject *subject = audit->queue[next];
        const Blueprint *blueprint = subject->facts.blueprint;
        for (int32_t i = 0; i < blueprint->children.count; i++) {
            enqueue(audit_facts(audit, &blueprint->children.items[i]));
        }
        for (int32_t i = 0; i < subject->word_count; i++) {
            foresee(audit, &subject->words[i]);
        }
    }
}

// Judging.

static void record(Audit *audit, const Node *owner, Verdict use)
{
    const char *id = arena_format(audit->arena, "%p %p", (const void *)use.node->origin, (const void *)use.reason);
    int32_t count = audit->verdict_ids.count;
    int32_t index = names_add(&audit->verdict_ids, audit->arena, id);
    if (index == count) {
        Verdict first = {.node = use.node, .name = use.name, .reason = use.reason};
        ARENA_PUSH(audit->arena, audit->verdicts, count, first);
    }
    // The author of a mod inherits the pack's keys, and every author inherits those that the runtime supplies.
    const Source *source = use.node->origin->source;
    bool is_inherited = source->supplied || (owner->origin->source->mod && !source->mod);
    audit->verdicts[index].works |= use.works;
    audit->verdicts[index].is_blamed |= use.is_blamed && !is_inherited;
}

static bool meets(const ObjectFacts *object, const Need *need, const void *settings)
{
    bool may_have_component = !need->component || facts_may_have(object, part_index(object, need->component));
    if (may_have_component && (!need->suits || need->suits(object, settings))) {
        return true;
    }
    // The nearest object with the component decides, as it does in play.
    if (!need->may_be_above || (need->component && facts_has(object, need->component))) {
        return false;
    }
    return object->may_be_attached || (object->parent && meets(object->parent, need, settings));
}

// Returns whether one of the word's targets meets a need. A target that only play can tell is assumed to meet it.
static bool targets_meet(const ObjectFacts *self, const Word *word, const Need *need)
{
    const Audit *audit = self->audit;
    bool is_for_hero = word->who == WHO_HERO;
    bool may_mean_another = is_for_hero
                                ? audit->has_unknown_hero
                                : names_find(&audit->attached_names, who_name(audit_content(audit), word->who)) != NONE;
    bool is_known = false;
    for (int32_t i = 0; i < word->target_count; i++) {
        if (!is_for_hero || name_set_meets(&word->targets[i]->modes, &self->modes)) {
            if (meets(word->targets[i], need, word->settings)) {
                return true;
            }
            is_known = !may_mean_another;
        }
    }
    return !is_known && is_placed(self);
}

// A blueprint that nothing places, such as a base for others, can show that a word works but is never blamed.
static void judge(const ObjectFacts *self, const Word *word)
{
    for (const Need *need = word->need; need; need = need->also) {
        bool works = targets_meet(self, word, need) && (!need->mode || is_in_mode(self, need->mode));
        if (need->reason) {
            record(self->audit, blueprint_node(audit_content(self->audit), self->blueprint),
                   (Verdict){word->node, word->name, need->reason, works, is_placed(self)});
        }
    }
}

void audit_keys(Audit *audit, const Node *owner, const char *const *keys, bool works, const char *reason)
{
    for (; *keys; keys++) {
        if (audit_asks_for_something(node_get(owner, *keys))) {
            record(audit, owner, (Verdict){node_get(owner, *keys), *keys, reason, works, true});
        }
    }
}

void audit_key_need(const ObjectFacts *object, const Node *owner, const char *key, const Need *need,
                    const void *settings)
{
    if (audit_asks_for_something(node_get(owner, key))) {
        ObjectFacts *target = audit_facts(object->audit, object->blueprint);
        judge(object, &(Word){node_get(owner, key), key, need, settings, &target, 1, WHO_SELF});
    }
}

static void judge_component(const ObjectFacts *object, const ComponentNeed *row)
{
    const void *settings = blueprint_settings(object->blueprint, row->component);
    if (!settings) {
        return;
    }
    const Node *entry = blueprint_node(audit_content(object->audit), object->blueprint);
    const Node *components = node_get(entry, "components");
    if (!row->keys) {
        audit_key_need(object, components, row->component->part.name, row->need, settings);
    }
    const Node *owner = row->is_on_entry ? entry : node_get(components, row->component->part.name);
    for (const char *const *key = row->keys; key && *key; key++) {
        audit_key_need(object, owner, *key, row->need, settings);
    }
}

static void judge_all(Audit *audit, int32_t count)
{
    for (const Subject *subject = audit->subjects; subject < audit->subjects + count; subject++) {
        for (int32_t i = 0; i < subject->word_count; i++) {
            judge(&subject->facts, &subject->words[i]);
        }
    }
    int32_t cursor = 0;
    for (const Auditor *auditor; (auditor = next_auditor(audit, &cursor));) {
        for (int32_t row = 0; row < auditor->need_count; row++) {
            for (int32_t i = 0; i < count; i++) {
                judge_component(&audit->subjects[i].facts, &auditor->needs[row]);
            }
        }
        if (auditor->check) {
            auditor->check(audit);
        }
    }
}

// A word may be a value and not a key, as in "start": "jump", or a part of an expression.
static void report(Loader *loader, const Verdict *verdict)
{
    const Node *node = verdict->node;
    bool is_value = node->kind == NODE_TEXT && text_contains_folded(node->text, verdict->name);
    loader_report(loader, (Problem){SEVERITY_WARNING, "no-effect", node->origin, is_value ? AT_VALUE : AT_KEY, NULL},
                  "\"%s\" cannot work here: %s", verdict->name, verdict->reason);
}

// A name that nothing defines is reported as an error only after the last table, which is this one.
static bool is_sound(const Loader *loader)
{
    const Content *content = loader->content;
    bool is_sound = loader->failures == 0;
    for (const Table *table = content->tables; table < content->tables + content->schema.table_count; table++) {
        for (int32_t i = 0; table->type->promised && i < table->ids.count; i++) {
            is_sound &= table->entries[i].value != NULL;
        }
    }
    return is_sound;
}

static void run_audit(Loader *loader)
{
    if (!is_sound(loader)) {
        return;
    }
    int32_t count = content_count(loader->content, &blueprint_table);
    int32_t hero_tag = content_find(loader->content, &tag_table, "hero");
    Audit audit = {.loader = loader,
                   .arena = &loader->scratch,
                   .subjects = ARENA_NEW(&loader->scratch, Subject, count),
                   .queue = ARENA_NEW(&loader->scratch, Subject *, count),
                   .followed_for = ARENA_NEW(&loader->scratch, int32_t, content_count(loader->content, &routine_table)),
                   .unknown_target = {.audit = &audit},
                   .marks = {.exact = true},
                   .verdict_ids = {.exact = true}};
    for (int32_t i = 0; i < count; i++) {
        ObjectFacts *object = &audit.subjects[i].facts;
        object->audit = &audit;
        object->blueprint = blueprint_get(loader->content, i);
        if (hero_tag != NONE && name_set_has(&object->blueprint->traits.tags, hero_tag)) {
            ARENA_PUSH(audit.arena, audit.heroes, audit.hero_count, object);
        }
        for (int32_t child = 0; child < object->blueprint->children.count; child++) {
            audit_facts(&audit, &object->blueprint->children.items[child])->parent = object;
        }
    }
    for (int32_t i = 0; i < count; i++) {
        audit_read_blueprint(&audit.subjects[i].facts);
    }
    int32_t cursor = 0;
    for (const Auditor *auditor; (auditor = next_auditor(&audit, &cursor));) {
        if (auditor->place) {
            follow_mode(&audit, auditor);
        }
    }
    judge_all(&audit, count);
    for (int32_t i = 0; audit.verdicts && i < audit.verdict_ids.count; i++) {
        if (audit.verdicts[i].is_blamed && !audit.verdicts[i].works) {
            report(loader, &audit.verdicts[i]);
        }
    }
}

const TableType audit_table = {.name = "audit", .noun = "entry", .derived = true, .is_late = true, .finish = run_audit};
