#include <stdlib.h>

int checked_lookup(int index) {
  if (index >= 50)
    exit(4);
  return index;
}
