// Words the problems of a sound's file.
#include "content/assets/sound/sound_check.h"

#include <errno.h>

void sound_check_report(SoundReport report, const char *code, const char *shown, const char *message)
{
    diagnostics_add(report.diagnostics,
                    (Diagnostic){.severity = report.severity, .code = code, .file = shown, .message = message});
}

bool sound_check_read(Arena *arena, const PackFile *file, SoundReport report, SoundInfo *info)
{
    size_t size = 0;
    const char *bytes = pack_file_read(arena, file, &size);
    if (!bytes) {
        sound_check_report(report, "unreadable", file->shown,
                           arena_format(arena, "cannot read this file: %s", strerror(errno)));
        return false;
    }
    *info = sound_probe((ByteSpan){(const unsigned char *)bytes, size});
    if (info->refusal) {
        sound_check_report(report, "bad-sound", file->shown, sound_refusal_message(arena, info, file));
    }
    return !info->refusal;
}

void sound_check_damage(Arena *arena, const SoundInfo *info, const char *shown, SoundReport report)
{
    static const char *const messages[] = {
        [SOUND_UNFINISHED] = "this sound may be cut short: it lacks the mark for its end, after %.2f seconds; copy or "
                             "export it again",
        [SOUND_HAS_JUNK] = "this sound of %.2f seconds may be damaged: there are other bytes between its frames; copy "
                           "or export it again",
        [SOUND_CUT_SHORT] = "this sound is cut short: the file breaks off after %.2f seconds; copy or export it again"};
    report.severity = info->damage == SOUND_CUT_SHORT ? report.severity : SEVERITY_WARNING;
    if (info->damage != SOUND_INTACT) {
        sound_check_report(report, "bad-sound", shown, arena_format(arena, messages[info->damage], info->seconds));
    }
}
