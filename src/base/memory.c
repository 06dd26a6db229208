#include "base/memory.h"

#include <stdbool.h>
#include <stdio.h>
#include <string.h>

static void *checked(void *block)
{
    if (!block) {
        perror("anneal");
        abort();
    }
    return block;
}

/* A vector that straddles two cache lines takes twice as long to load or store. */
void *allocate(size_t count, size_t size)
{
    void *block = NULL;
    bool failed = posix_memalign(&block, ALIGNMENT, (count ? count : 1) * size);
    return memset(checked(failed ? NULL : block), 0, count * size);
}

void *resize(void *block, size_t size)
{
    return checked(realloc(block, size));
}

/* An array's capacity is the power of two at or above its count, so it need not be stored. */
void *make_room(void *array, size_t count, size_t size)
{
    if ((count & (count - 1)) == 0)
        array = resize(array, (count ? 2 * count : 1) * size);
    memset((char *)array + count * size, 0, size);
    return array;
}

char *copy_of(const char *string)
{
    return checked(strdup(string));
}
