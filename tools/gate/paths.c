#include "tools/gate/paths.h"

#include <string.h>

const char *path_tail(const char *path, unsigned depth) {
  const char *start = path + strlen(path);
  while (start > path && (start[-1] != '/' || --depth > 0))
    start--;
  return start;
}

int compare_path_ends(const char *left, const char *right) {
  size_t i = strlen(left), j = strlen(right);
  while (i && j && left[i - 1] == right[j - 1])
    i--, j--;
  int left_rank = !i ? 0 : left[i - 1] == '/' ? 1 : 2 + (unsigned char)left[i - 1];
  int right_rank = !j ? 0 : right[j - 1] == '/' ? 1 : 2 + (unsigned char)right[j - 1];
  return left_rank - right_rank;
}
