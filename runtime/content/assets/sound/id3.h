// Reads ID3v2 tags, in which MP3 files and some others keep their titles, pictures and loops.
#pragma once

#include "content/assets/sound/sound_info.h"

// Returns the size of the tag that `span` starts with, or 0 if there is none. The size may be past the span's end.
size_t id3_size(ByteSpan span);

typedef void Id3Visitor(void *context, const char *name, const char *value);

// Calls `visit` for each text to which the user has given a name (a TXXX frame). Long texts are shortened, and letters
// outside ASCII become question marks.
void id3_visit_texts(ByteSpan tag, Id3Visitor *visit, void *context);
