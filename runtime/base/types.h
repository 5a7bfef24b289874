// The member types of structs that a field table describes.
//
// Each is a multiple of four bytes and aligned to four, so such a struct has no padding on any platform. That lets a
// test prove that its table lists every member, and lets state be copied and compared as bytes.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define COUNT_OF(array) ((int32_t)(sizeof(array) / sizeof((array)[0])))
#define ALIGNED_TO_4 __attribute__((aligned(4)))
// MinGW has a printf of its own that follows the standard, but its gcc takes "printf" to mean Windows's.
#if defined(__MINGW32__) && !defined(__clang__)
#define PRINTF_LIKE(pattern, arguments) __attribute__((format(gnu_printf, pattern, arguments)))
#else
#define PRINTF_LIKE(pattern, arguments) __attribute__((format(printf, pattern, arguments)))
#endif

// The index of nothing.
enum { NONE = -1 };

typedef int32_t Flag;
typedef int64_t Int64 ALIGNED_TO_4;
typedef uint64_t Bits64 ALIGNED_TO_4;
typedef const char *Text ALIGNED_TO_4; // UTF-8, owned by the content
typedef uint32_t Color;                // 0xRRGGBBAA

#define COLOR_WHITE 0xffffffffU
#define COLOR_BLACK 0x000000ffU

// Items owned by the content.
#define LIST(Type) \
    struct __attribute__((packed, aligned(4))) { \
        const Type *items; \
        int32_t count; \
    }
