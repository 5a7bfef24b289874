// Holds what the parts of the audit share.
#pragma once

#include "content/loader.h"
#include "kit/audit/audit.h"

// After looking at this many children, heroes and called words for the targets of words, the audit treats such targets
// as unknown.
enum { MOST_SEARCH_STEPS = 1000000 };

// A word or a signal in the rules of one object.
typedef struct {
    const Node *node;
    const char *name;
    const Need *need;
    const void *settings;
    ObjectFacts **targets; // there are none if only play can tell
    int32_t target_count;
    int32_t who; // the target as the word names it
} Word;

typedef struct {
    ObjectFacts facts;
    Word *words;
    int32_t word_count;
} Subject;

// What all the uses of one written key say about one reason why it might not work.
typedef struct {
    const Node *node;
    const char *name, *reason;
    bool works, is_blamed;
} Verdict;

struct Audit {
    Loader *loader;
    Arena *arena;
    Subject *subjects; // one for each blueprint
    int32_t mode;      // whose objects are being placed
    Subject **queue;   // the objects that this mode has placed
    int32_t queue_count;
    ObjectFacts **heroes; // the blueprints that have the tag "hero"
    int32_t hero_count;
    bool has_unknown_hero;      // a rule gives that tag to an object
    ObjectFacts unknown_target; // holds what actions give to the targets that only play can tell
    int64_t search_steps;
    Names attached_names; // of the objects that are attached to others in play
    Names marks, verdict_ids;
    int32_t call_depth;
    bool is_on_other_object; // the words that are being gathered run on the `target` of a `call`
    int32_t *followed_for;   // by routine: one more than the last blueprint that was found to call it
    Verdict *verdicts;
};

// Gathers the components, the signals and the rule words of an object's blueprint.
void audit_read_blueprint(ObjectFacts *object);

// Returns whether a key is there, and is not 0, false or an empty list.
bool audit_asks_for_something(const Node *key);
