/* The main file of the generated large program.
 *
 * usage: large FILES FUNCTIONS VALUE PAIRS
 * Calls the first FUNCTIONS functions of the first FILES files with VALUE, which chooses their
 * branches. Then opens and closes a region PAIRS times, around one more call. */
#include <icount.h>
#include <stdlib.h>

extern void (*const *const files[])(unsigned value);

volatile unsigned sink;

int main(int argc, char **argv) {
  if (argc != 5)
    return 2;
  int file_count = atoi(argv[1]), function_count = atoi(argv[2]), value = atoi(argv[3]);
  for (int file = 0; file < file_count; file++)
    for (int function = 0; function < function_count; function++)
      files[file][function](value);
  for (int pairs = atoi(argv[4]); pairs > 0; pairs--) {
    icount_begin("pair");
    files[0][0](value);
    icount_end("pair");
  }
}
