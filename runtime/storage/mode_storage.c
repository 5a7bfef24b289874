// Finds what each mode adds to saving and loading.
#include "storage/mode_storage.h"

// The build lists the storage of each built-in mode here.
extern const ModePart built_in_storages[];

void mode_storage_register(Schema *schema, const Mode *mode, const ModeStorage *storage)
{
    mode_add_part(schema, mode, built_in_storages, storage);
}

const ModeStorage *mode_storage(const Content *content, const Mode *mode)
{
    static const ModeStorage none = {0};
    const ModeStorage *storage = mode ? mode_find_part(&content->schema, mode, built_in_storages) : NULL;
    return storage ? storage : &none;
}
