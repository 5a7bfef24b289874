// Field tables declare each member of a struct once, with its JSON key, default, range and help.
//
// The same declaration reads content, checks it, writes and reads saves, and hashes state. A table must list every
// member of its struct. base/types.h has the member types that let a test check this.
#pragma once

#include "base/arena.h"
#include "base/geometry.h"
#include "base/types.h"

#include <assert.h>

typedef struct Content Content;
typedef struct Loader Loader;
typedef struct Node Node;
typedef struct Shape Shape;
typedef struct TableType TableType;

// A number whose field gives no limits may be from -FIELD_LIMIT to FIELD_LIMIT.
#define FIELD_LIMIT 1e9

enum { NAME_SET_CAPACITY = 256 };

// A set of entries from among a table's first NAME_SET_CAPACITY.
typedef struct {
    uint32_t words[NAME_SET_CAPACITY / 32];
} NameSet;

// Describes something that content asks for by name and gives settings to, such as a component.
typedef struct {
    const char *name;
    const Shape *settings;
    const char *help;
    const char *starter; // the smallest valid JSON for its settings, if {} is not valid
    bool internal;       // only the runtime uses it
    const char *example; // written as Field.example is, or NULL
} PartType;

typedef struct __attribute__((packed, aligned(4))) {
    const PartType *type;
    const void *settings;
} Part;

typedef LIST(Part) PartList;

enum { LABEL_TRIES = 2 };

// A family of shapes that content chooses from, such as the actions of rules. The key of a shape's first field selects
// that shape, as in {"damage": 2}. That key alone, as text or with `true`, leaves every field at its default.
typedef struct ChoiceFamily {
    const char *noun; // what one member is called

    // The rest is optional.
    const char *key;                 // names the family in the schema and the reference, if `noun` has a space in it
    const Shape *for_text;           // takes any text that is not a member's name, as the value of its first field
    const struct ChoiceFamily *base; // within this family's members, a block of `base` holds this family instead
    const void *dialect;             // for `finish_list`

    // Runs for each list that is not a block within another member. With this function, the members' numbers may be
    // formulas. `list` is the field's member, which starts with a ChoiceList.
    void (*finish_list)(Loader *loader, const Node *node, const struct ChoiceFamily *family, void *list);
} ChoiceFamily;

typedef struct __attribute__((packed, aligned(4))) {
    const Shape *shape;
    const void *value;
    const Node *node; // the object that `value` was read from, or NULL if no file has it
} Choice;

typedef LIST(Choice) ChoiceList;

typedef enum {
    FIELD_KIND_FLAG,    // Flag
    FIELD_KIND_INT,     // int32_t or Int64
    FIELD_KIND_FLOAT,   // float
    FIELD_KIND_BITS,    // Bits64 or Double, written as 16 hex digits
    FIELD_KIND_WORD,    // int32_t: an index into `words`
    FIELD_KIND_TEXT,    // Text
    FIELD_KIND_COLOR,   // Color, written as "#rrggbb"
    FIELD_KIND_NAME,    // int32_t: an index into `table`, or NONE, written as the entry's id
    FIELD_KIND_NAMES,   // NameSet, written as a list of ids
    FIELD_KIND_STRUCT,  // a struct of `shape`
    FIELD_KIND_EMBED,   // a struct of `shape`, whose fields are written among those around it
    FIELD_KIND_LIST,    // LIST of structs of `shape`, or of values of the kind `of`
    FIELD_KIND_MAP,     // LIST of structs of `shape`, written as an object and sorted by id
    FIELD_KIND_PARTS,   // PartList, written as an object with a key for each part
    FIELD_KIND_CHOICE,  // Choice, as the item of a list
    FIELD_KIND_ID,      // Text: the key that the struct stands under
    FIELD_KIND_DERIVED, // filled in by the shape's `finish`
    FIELD_KIND_IGNORED, // a key that is accepted and means nothing
} FieldKind;

typedef struct {
    FieldKind kind;
    FieldKind of; // the kind of a list's items, if it has no `shape`
    const char *name;
    const char *alias; // another key that means the same
    size_t offset, size;
    // If the default follows from other fields, end the help with a sentence that starts with "By default". The
    // reference, the schema and `starcrypt-mod show` then give that sentence in place of `initial`.
    const char *help;
    // The reference shows this for an action or a condition, whose first field has it. It is a sentence followed by one
    // or more JSON objects, in which ' stands for ". Each is an object for a scene, or a content file. It may be NULL.
    const char *example;

    double initial; // the default; for a struct or list with a shorthand, the number that stands for it
    // These limit a number, and field_least and field_most read them. Without a `max`, the limit is FIELD_LIMIT.
    // Without a `min`, the limit is 0 if a `max` above 0 is given, and otherwise -FIELD_LIMIT.
    double min, max;
    bool required;
    bool lone; // a list of one may be written as its item
    // For a list: returns the label that stands for an item in the paths that saves use, in place of its index. An item
    // takes the first of its LABEL_TRIES labels that is not NULL and that no other item has.
    const char *(*label)(Arena *arena, const Node *item, int32_t attempt);
    bool cosmetic;    // state that is saved, but left out of the hash
    bool expendable;  // a saved name that falls back to its default if the entry is gone, as a cosmetic one does
    bool deferred;    // a name of something that may arrive after the game has begun, as music does
    bool is_formula;  // a number may be a formula: a text that the decoder skips, and that the field's owner compiles
    bool is_block;    // a list of choices that is a part of the choice around it, as the `then` of an `if` is
    const char *unit; // a number may be written as text that ends so, as in "18px"

    const char *const *words; // ends with NULL
    const TableType *table;
    const Shape *shape;
    const ChoiceFamily *family;
    int32_t least, most; // the limits of a list's length; a list without `most` has no upper limit
} Field;

// Describes a struct: its size, its field table, and the other forms that its JSON may take.
struct Shape {
    size_t size;
    const Field *fields;
    int32_t count;

    // A lone value in place of the object sets this many of the first fields, as 3 does for {"min": 3, "max": 3}. If
    // the first field is a list of choices, that value is the list.
    int32_t shorthand;

    bool pair; // a list of two values in place of the object sets the first two fields, as [3, 4] does for a point

    // Replaces the reading of the fields, for a shape that says where the rest of its keys are.
    bool (*decode)(Loader *loader, const Node *node, void *value);

    // Checks what a single field cannot, and fills in derived members. It runs once every field has been read without
    // error, and may look at the entries of earlier tables.
    void (*finish)(Loader *loader, const Node *node, void *value);

    // For state: turns `defaults` into what the content says `value` starts as. A save holds only the differences, so
    // that it follows edits to the content.
    void (*inherit)(const Content *content, const void *value, void *defaults);
};

// FIELD declares one member of a struct. The arguments after the key set other members of Field:
//
//     FIELD_FLOAT(Spring, strength, "strength", .initial = 4, .max = 100, .help = "How hard the spring pushes."),
//
// SHAPE_OF declares a whole Shape with its fields in place. It suits the many small shapes of a family.
#ifndef __cplusplus
// FIELD first marks both limits as not given. A `.min` or `.max` among its arguments then overrides that on purpose.
#pragma GCC diagnostic ignored "-Woverride-init"
#define FIELD(field_kind, Type, member, key, ...) \
    { \
        .kind = (field_kind), .name = (key), .offset = offsetof(Type, member), \
        .size = sizeof(__typeof__(((Type *)0)->member)), .min = -INFINITY, .max = INFINITY, __VA_ARGS__ \
    }
#define SHAPE_OF(Type, its_finish, ...) \
    { \
        .size = sizeof(Type), .fields = (const Field[]){__VA_ARGS__}, \
        .count = COUNT_OF(((const Field[]){__VA_ARGS__})), .finish = (its_finish) \
    }
#else
// C++ accepts designators only once each and in order. So here each of up to 12 arguments becomes an assignment.
#define FIELD(field_kind, Type, member, key, ...) \
    [] { \
        Field field = {}; \
        FIELD_SET(.kind = (field_kind), .name = (key), .offset = offsetof(Type, member), \
                  .size = sizeof(((Type *)0)->member), .min = -INFINITY, .max = INFINITY, , , , , , , ); \
        FIELD_SET(__VA_ARGS__, , , , , , , , , , , , ); \
        return field; \
    }()
#define FIELD_SET(a, b, c, d, e, f, g, h, i, j, k, l, ...) \
    (void)(field a), (void)(field b), (void)(field c), (void)(field d), (void)(field e), (void)(field f), \
        (void)(field g), (void)(field h), (void)(field i), (void)(field j), (void)(field k), (void)(field l)
#define SHAPE_OF(Type, its_finish, ...) \
    [] { \
        static const Field fields[] = {__VA_ARGS__}; \
        Shape shape = {}; \
        shape.size = sizeof(Type); \
        shape.fields = fields; \
        shape.count = COUNT_OF(fields); \
        shape.finish = (its_finish); \
        return shape; \
    }()
#endif

#define FIELD_FLAG(...) FIELD(FIELD_KIND_FLAG, __VA_ARGS__)
#define FIELD_INT(...) FIELD(FIELD_KIND_INT, __VA_ARGS__)
#define FIELD_FLOAT(...) FIELD(FIELD_KIND_FLOAT, __VA_ARGS__)
#define FIELD_BITS(...) FIELD(FIELD_KIND_BITS, __VA_ARGS__)
#define FIELD_WORD(...) FIELD(FIELD_KIND_WORD, __VA_ARGS__)
#define FIELD_TEXT(...) FIELD(FIELD_KIND_TEXT, __VA_ARGS__)
#define FIELD_COLOR(...) FIELD(FIELD_KIND_COLOR, __VA_ARGS__)
#define FIELD_NAME(...) FIELD(FIELD_KIND_NAME, __VA_ARGS__)
#define FIELD_NAMES(...) FIELD(FIELD_KIND_NAMES, __VA_ARGS__)
#define FIELD_STRUCT(...) FIELD(FIELD_KIND_STRUCT, __VA_ARGS__)
#define FIELD_LIST(...) FIELD(FIELD_KIND_LIST, __VA_ARGS__)
#define FIELD_MAP(...) FIELD(FIELD_KIND_MAP, __VA_ARGS__)
#define FIELD_PARTS(...) FIELD(FIELD_KIND_PARTS, __VA_ARGS__)
#define FIELD_CHOICES(...) FIELD(FIELD_KIND_LIST, __VA_ARGS__, .of = FIELD_KIND_CHOICE, .lone = true)
#define FIELD_POINT(...) FIELD(FIELD_KIND_STRUCT, __VA_ARGS__, .shape = &point_shape)
#define FIELD_EMBED(Type, member, its_shape) FIELD(FIELD_KIND_EMBED, Type, member, NULL, .shape = (its_shape))
#define FIELD_ID(Type, member) FIELD(FIELD_KIND_ID, Type, member, NULL, .help = NULL)
#define FIELD_DERIVED(Type, member) FIELD(FIELD_KIND_DERIVED, Type, member, NULL, .help = NULL)
#define FIELD_IGNORED(key) \
    { \
        .kind = FIELD_KIND_IGNORED, .name = (key) \
    }

// Fills in the first members of a Shape: `const Shape shape = {SHAPE(Type, fields), .finish = finish};`
#define SHAPE(Type, its_fields) .size = sizeof(Type), .fields = (its_fields), .count = COUNT_OF(its_fields)

// Fills `value` with every field's default.
void shape_defaults(const Shape *shape, void *value);

// Returns whether two structs of state would be saved alike. 0 and -0 count as the same.
bool shape_is_same(const Shape *shape, const void *a, const void *b);

// Returns the field that `key` names in any letter case, or NULL. It searches embedded shapes too.
const Field *shape_find(const Shape *shape, const char *key);

// Returns the field that describes one item of a list or map.
Field field_item(const Field *list);

// Returns the family of a list of choices that lies within a member of the family `outer`, which may be NULL.
static inline const ChoiceFamily *field_family(const Field *field, const ChoiceFamily *outer)
{
    return field->is_block && outer && outer->base == field->family ? outer : field->family;
}

// Returns the lowest value that a number may have.
static inline double field_least(const Field *field)
{
    if (field->min > -INFINITY) {
        return field->min;
    }
    return field->max > 0 && field->max < INFINITY ? 0 : -FIELD_LIMIT;
}

// Returns the highest value that a number may have.
static inline double field_most(const Field *field)
{
    return field->max < INFINITY ? field->max : FIELD_LIMIT;
}

// Returns whether the set contains an entry.
static inline bool name_set_has(const NameSet *set, int32_t index)
{
    assert(index >= 0 && index < NAME_SET_CAPACITY);
    return set->words[index / 32] >> (index % 32) & 1;
}

// Returns whether two sets have an entry in common.
static inline bool name_set_meets(const NameSet *a, const NameSet *b)
{
    uint32_t common = 0;
    for (int32_t i = 0; i < COUNT_OF(a->words); i++) {
        common |= a->words[i] & b->words[i];
    }
    return common != 0;
}

// Adds an entry to the set if `member` is true, and otherwise removes it.
static inline void name_set_put(NameSet *set, int32_t index, bool member)
{
    assert(index >= 0 && index < NAME_SET_CAPACITY);
    uint32_t bit = 1U << (index % 32);
    set->words[index / 32] = member ? set->words[index / 32] | bit : set->words[index / 32] & ~bit;
}

// Many tables use the shapes below.

// A rectangle as content writes it. A width of 0 means that no rectangle was given.
typedef struct {
    float left, top, width, height;
} BoxDef;

// Converts a BoxDef to a Rect.
static inline Rect box_rect(BoxDef box)
{
    return rect_at((Vec2){box.left, box.top}, (Vec2){box.width, box.height});
}

extern const Shape box_shape;   // BoxDef
extern const Shape point_shape; // Vec2, or [x, y]
extern const Shape scale_shape; // Vec2, or one number for both
