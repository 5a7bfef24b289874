// Implements file.h for Windows. The functions accept either slash, and return paths with forward slashes.
#include "base/file_system.h"

#include "base/file.h"
#include "base/hash.h"

#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

// A virus scanner or an indexer may hold a file for a moment, during which it can't be replaced.
enum { PATIENCE_MS = 1000, PAUSE_MS = 20 };

enum { LONGEST_PATH = 32768 };

static const DWORD share_all = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;

static int cause_of(DWORD error)
{
    switch (error) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
    case ERROR_INVALID_DRIVE:
    case ERROR_BAD_NETPATH:
    case ERROR_BAD_NET_NAME:
        return ENOENT;
    case ERROR_ACCESS_DENIED:
        return EACCES;
    case ERROR_SHARING_VIOLATION:
    case ERROR_LOCK_VIOLATION:
        return EBUSY;
    case ERROR_ALREADY_EXISTS:
        return EEXIST;
    case ERROR_DIRECTORY:
        return ENOTDIR;
    case ERROR_DISK_FULL:
    case ERROR_HANDLE_DISK_FULL:
        return ENOSPC;
    case ERROR_WRITE_PROTECT:
        return EROFS;
    case ERROR_FILENAME_EXCED_RANGE:
        return ENAMETOOLONG;
    case ERROR_INVALID_NAME:
    case ERROR_BAD_PATHNAME:
        return EINVAL;
    default:
        return EIO;
    }
}

// Passes on the result of a call to Windows, and sets errno if it failed.
static bool check(BOOL succeeded)
{
    errno = succeeded ? errno : cause_of(GetLastError());
    return succeeded;
}

static const wchar_t *widen(Arena *arena, const char *text)
{
    int count = MultiByteToWideChar(CP_UTF8, 0, text, -1, NULL, 0);
    wchar_t *wide = ARENA_NEW(arena, wchar_t, count + 1);
    MultiByteToWideChar(CP_UTF8, 0, text, -1, wide, count);
    return wide;
}

static char *swap(char *text, char from, char to)
{
    for (char *at = strchr(text, from); at; at = strchr(at, from)) {
        *at = to;
    }
    return text;
}

static char *narrow(Arena *arena, const wchar_t *path)
{
    int size = WideCharToMultiByte(CP_UTF8, 0, path, -1, NULL, 0, NULL, NULL);
    char *text = ARENA_NEW(arena, char, size + 1);
    WideCharToMultiByte(CP_UTF8, 0, path, -1, text, size, NULL, NULL);
    return swap(text, '\\', '/');
}

// Returns NULL on failure. Other programs, such as editors, may still write, rename and delete the file. If `access` is
// 0, this opens folders too.
static HANDLE open_handle(const char *path, DWORD access, DWORD creation)
{
    Arena arena = {0};
    HANDLE file = CreateFileW(widen(&arena, path), access, share_all, NULL, creation,
                              access ? FILE_ATTRIBUTE_NORMAL : FILE_FLAG_BACKUP_SEMANTICS, NULL);
    bool is_open = check(file != INVALID_HANDLE_VALUE); // NOLINT(performance-no-int-to-ptr)
    arena_free(&arena);
    return is_open ? file : NULL;
}

static int open_descriptor(const char *path, DWORD access, DWORD creation)
{
    HANDLE file = open_handle(path, access, creation);
    if (!file) {
        errno = errno == EACCES && file_kind(path, NULL) == FILE_FOLDER ? EISDIR : errno;
        return NONE;
    }
    return _open_osfhandle((intptr_t)file, _O_BINARY);
}

static HANDLE handle_of(int file)
{
    return (HANDLE)_get_osfhandle(file); // NOLINT(performance-no-int-to-ptr)
}

static FileKind kind_of(DWORD attributes)
{
    return attributes & FILE_ATTRIBUTE_DIRECTORY ? FILE_FOLDER : FILE_REGULAR;
}

static uint64_t joined(DWORD high, DWORD low)
{
    return (uint64_t)high << 32 | low;
}

FileKind file_kind(const char *path, int64_t *size)
{
    HANDLE file = open_handle(path, 0, OPEN_EXISTING);
    if (!file) {
        return FILE_MISSING;
    }
    BY_HANDLE_FILE_INFORMATION about;
    bool is_on_disk = GetFileType(file) == FILE_TYPE_DISK && GetFileInformationByHandle(file, &about);
    CloseHandle(file);
    if (size) {
        *size = is_on_disk ? (int64_t)joined(about.nFileSizeHigh, about.nFileSizeLow) : 0;
    }
    return is_on_disk ? kind_of(about.dwFileAttributes) : FILE_SPECIAL;
}

// Hot reload calls this for every file several times a second, so it opens only links. Opening a file is slow, and no
// editor could replace the file meanwhile.
uint64_t file_stamp(const char *path, FileKind *kind)
{
    Arena arena = {0};
    WIN32_FILE_ATTRIBUTE_DATA about;
    bool exists = check(GetFileAttributesExW(widen(&arena, path), GetFileExInfoStandard, &about));
    if (exists && (about.dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT)) {
        const char *real = file_real_path(&arena, path);
        exists = real && check(GetFileAttributesExW(widen(&arena, real), GetFileExInfoStandard, &about));
    }
    arena_free(&arena);
    if (kind) {
        *kind = exists ? kind_of(about.dwFileAttributes) : FILE_MISSING;
    }
    if (!exists) {
        return 0;
    }
    uint64_t made = joined(about.ftCreationTime.dwHighDateTime, about.ftCreationTime.dwLowDateTime);
    uint64_t written = joined(about.ftLastWriteTime.dwHighDateTime, about.ftLastWriteTime.dwLowDateTime);
    return hash_chain(hash_chain(made, written), joined(about.nFileSizeHigh, about.nFileSizeLow));
}

int file_system_open(const char *path)
{
    return open_descriptor(path, GENERIC_READ, OPEN_EXISTING);
}

static bool write_to_disk(const char *path, FileFiller *fill, const void *context, DWORD creation)
{
    int file = open_descriptor(path, GENERIC_WRITE, creation);
    if (file == NONE) {
        return false;
    }
    HANDLE handle = handle_of(file);
    bool is_whole = fill(file, context) && (GetFileType(handle) != FILE_TYPE_DISK || check(FlushFileBuffers(handle)));
    file_system_close(file);
    return is_whole;
}

static bool move_over(const wchar_t *from, const wchar_t *to)
{
    for (int32_t waited = 0; !check(MoveFileExW(from, to, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH));
         waited += PAUSE_MS) {
        if ((errno != EACCES && errno != EBUSY) || waited >= PATIENCE_MS) {
            return false;
        }
        Sleep(PAUSE_MS);
    }
    return true;
}

bool file_system_replace(const char *path, FileFiller *fill, const void *context)
{
    FileKind kind = file_kind(path, NULL);
    if (kind == FILE_SPECIAL || kind == FILE_FOLDER) {
        return write_to_disk(path, fill, context, OPEN_EXISTING);
    }
    Arena arena = {0};
    const char *real = file_real_path(&arena, path);
    real = real ? real : path;
    const char *temporary = arena_format(&arena, "%s.new", real);
    bool replaced = write_to_disk(temporary, fill, context, CREATE_ALWAYS) &&
                    move_over(widen(&arena, temporary), widen(&arena, real));
    int cause = errno;
    if (!replaced) {
        DeleteFileW(widen(&arena, temporary));
    }
    arena_free(&arena);
    errno = cause;
    return replaced;
}

bool file_system_make_folder(const char *path)
{
    // A drive's top folder would be refused as forbidden.
    if (file_kind(path, NULL) != FILE_MISSING) {
        errno = EEXIST;
        return false;
    }
    Arena arena = {0};
    bool made = check(CreateDirectoryW(widen(&arena, path), NULL));
    arena_free(&arena);
    return made;
}

bool file_system_list(Arena *arena, const char *folder, FileList *list)
{
    FileKind kind = file_kind(folder, NULL);
    if (kind != FILE_FOLDER) {
        errno = kind == FILE_MISSING ? errno : ENOTDIR;
        return false;
    }
    WIN32_FIND_DATAW entry;
    HANDLE search = FindFirstFileW(widen(arena, file_join(arena, folder, "*")), &entry);
    if (!check(search != INVALID_HANDLE_VALUE)) { // NOLINT(performance-no-int-to-ptr)
        return errno == ENOENT;                   // an empty drive has not even "."
    }
    do {
        if (wcscmp(entry.cFileName, L".") != 0 && wcscmp(entry.cFileName, L"..") != 0) {
            ARENA_PUSH(arena, list->names, list->count, narrow(arena, entry.cFileName));
        }
    } while (FindNextFileW(search, &entry));
    FindClose(search);
    return true;
}

// Returns the path of an open file with links resolved, or NULL. `volume` says how to name its drive. Some drivers
// cannot normalise a path, and return it only as it was opened.
static const char *final_path(Arena *arena, HANDLE file, DWORD volume)
{
    wchar_t wide[LONGEST_PATH];
    bool is_known = GetFinalPathNameByHandleW(file, wide, LONGEST_PATH, volume | FILE_NAME_NORMALIZED) > 0 ||
                    GetFinalPathNameByHandleW(file, wide, LONGEST_PATH, volume | FILE_NAME_OPENED) > 0;
    return is_known ? narrow(arena, wide) : NULL;
}

static const char *path_by_drive(Arena *arena, HANDLE file)
{
    const char *real = final_path(arena, file, VOLUME_NAME_DOS);
    if (!real) {
        return NULL;
    }
    // The path is //?/C:/folder or //?/UNC/server/share, but Windows understands that form only with backslashes.
    real += strlen("//?/");
    return strncmp(real, "UNC/", 4) == 0 ? arena_format(arena, "//%s", real + 4) : real;
}

// A virtual drive, such as a RAM disk, may have a letter that Windows's mount manager does not know. This turns
// /Device/ImDisk0/folder into R:/folder by asking which device each letter stands for.
static const char *path_by_device(Arena *arena, HANDLE file)
{
    const char *real = final_path(arena, file, VOLUME_NAME_NT);
    for (wchar_t drive[] = L"A:"; real && drive[0] <= L'Z'; drive[0]++) {
        wchar_t wide[MAX_PATH];
        const char *device = QueryDosDeviceW(drive, wide, MAX_PATH) > 0 ? narrow(arena, wide) : NULL;
        if (device && file_is_within(real, device)) {
            const char *rest = real + strlen(device);
            return arena_format(arena, "%c:/%s", (char)drive[0], rest + (rest[0] == '/'));
        }
    }
    return NULL;
}

// Other kinds of reparse point, such as a cloud drive's placeholder, stand for no other file.
static bool is_link(Arena *arena, const char *path)
{
    WIN32_FIND_DATAW entry;
    HANDLE search = FindFirstFileW(widen(arena, path), &entry);
    if (search == INVALID_HANDLE_VALUE) { // NOLINT(performance-no-int-to-ptr)
        return false;                     // as for a drive's top folder
    }
    FindClose(search);
    return (entry.dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT) && IsReparseTagNameSurrogate(entry.dwReserved0);
}

// This is for a driver that says nothing of its files' paths. A link is refused, as it might lead out of a mod.
static const char *path_by_spelling(Arena *arena, const char *path)
{
    wchar_t wide[LONGEST_PATH];
    if (!check(GetFullPathNameW(widen(arena, path), LONGEST_PATH, wide, NULL) > 0)) {
        return NULL;
    }
    char *full = narrow(arena, wide);
    if (strlen(full) > strlen("C:/") && !*file_base_name(full)) {
        full[strlen(full) - 1] = '\0';
    }
    if (is_link(arena, full)) {
        errno = EACCES;
        return NULL;
    }
    return full;
}

const char *file_real_path(Arena *arena, const char *path)
{
    HANDLE file = open_handle(path, 0, OPEN_EXISTING);
    if (!file) {
        return NULL;
    }
    const char *real = path_by_drive(arena, file);
    real = real ? real : path_by_device(arena, file);
    CloseHandle(file);
    return real ? real : path_by_spelling(arena, path);
}

const char *file_base_name(const char *path)
{
    const char *name = path[0] && path[1] == ':' ? path + 2 : path;
    for (const char *at = name; *at; at++) {
        name = *at == '/' || *at == '\\' ? at + 1 : name;
    }
    return name;
}

const char *file_program_path(Arena *arena)
{
    wchar_t wide[LONGEST_PATH];
    return check(GetModuleFileNameW(NULL, wide, LONGEST_PATH) > 0) ? file_real_path(arena, narrow(arena, wide)) : NULL;
}

const char *file_user_folder(Arena *arena)
{
    const wchar_t *data = _wgetenv(L"APPDATA");
    return data && data[0] ? file_join(arena, narrow(arena, data), "starcrypt") : NULL;
}

const char *file_address(Arena *arena, const char *real)
{
    return swap(arena_text(arena, real, strlen(real)), '/', '\\');
}

// A name cannot contain a double quote. A backslash before the closing quote would escape that quote, so it is doubled.
const char *file_shell_word(Arena *arena, const char *path)
{
    const char *word = file_address(arena, path);
    bool is_plain = word[0] && !strpbrk(word, " &()[]{}^=;!'+,`~$@#%");
    return is_plain ? word : arena_format(arena, "\"%s%s\"", word, word[0] && !*file_base_name(word) ? "\\" : "");
}

static int take_lock(const char *path, DWORD flags)
{
    int lock = open_descriptor(path, GENERIC_READ | GENERIC_WRITE, OPEN_ALWAYS);
    if (lock != NONE && !check(LockFileEx(handle_of(lock), flags, 0, 1, 0, &(OVERLAPPED){0}))) {
        file_system_close(lock);
        return NONE;
    }
    return lock;
}

int file_lock(const char *path)
{
    return take_lock(path, LOCKFILE_EXCLUSIVE_LOCK);
}

int file_try_lock(const char *path)
{
    return take_lock(path, LOCKFILE_EXCLUSIVE_LOCK | LOCKFILE_FAIL_IMMEDIATELY);
}

void file_unlock(int lock)
{
    // If the file were only closed, Windows could release the lock at any later time.
    UnlockFileEx(handle_of(lock), 0, 1, 0, &(OVERLAPPED){0});
    file_system_close(lock);
}
