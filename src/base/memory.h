/* Allocation that cannot fail, and the small arithmetic of sizes.
   Every size in the program is bounded by a stated limit, so running out of memory aborts. */
#pragma once

#include <stddef.h>
#include <stdlib.h>

enum { ALIGNMENT = 64 }; /* bytes: a cache line */

__attribute__((returns_nonnull)) void *allocate(size_t count, size_t size);
__attribute__((returns_nonnull)) void *resize(void *block, size_t size);
__attribute__((returns_nonnull)) void *make_room(void *array, size_t count, size_t size);
__attribute__((returns_nonnull)) char *copy_of(const char *string);

/* `count` zeroed values of a type, from the start of a cache line; release them with free. */
#define NEW(type, count) ((type *)allocate((size_t)(count), sizeof(type)))

/* Grows an array that began as NULL by one zeroed element, and gives that element's address. */
#define APPEND(array, count) \
    ((array) = make_room(array, (size_t)(count), sizeof *(array)), &(array)[(count)++])

#define COUNT(array) ((int)(sizeof(array) / sizeof *(array)))

static inline int least(int a, int b)
{
    return a < b ? a : b;
}
static inline int most(int a, int b)
{
    return a > b ? a : b;
}
static inline int clamp(int value, int low, int high)
{
    return most(low, least(value, high));
}
