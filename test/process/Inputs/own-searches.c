// Portable programs bring their own copies of these, in a file of their own.
// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name)
#include <string.h>

char *strstr(const char *haystack, const char *needle) { return strchr(haystack, *needle); }

char *strcasestr(const char *haystack, const char *needle) { return strchr(haystack, *needle); }

void *memmem(const void *haystack, size_t size, const void *needle, size_t needle_size) {
  return needle_size ? memchr(haystack, *(const char *)needle, size) : NULL;
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)
