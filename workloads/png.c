/* Encode and decode a generated picture as PNG and JPEG (Debian: libstb-dev). argv[1] = rounds. */
#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_WRITE_IMPLEMENTATION
#include <stb/stb_image.h>
#include <stb/stb_image_write.h>
enum { SIDE = 384 };
static unsigned char picture[SIDE * SIDE * 3], file[1 << 21];
static int used;
static void sink(void *ctx, void *data, int size) {
  (void)ctx;
  memcpy(file + used, data, size);
  used += size;
}
int main(int argc, char **argv) {
  unsigned seed = 1, sum = 0;
  for (int i = 0; i < SIDE * SIDE * 3; i++) {
    seed = seed * 1664525u + 1013904223u;
    picture[i] = (i / 3 % SIDE) / 2 + (i / 3 / SIDE) / 3 + (seed >> 30);
  }
  for (int round = 0; round < (argc > 1 ? atoi(argv[1]) : 1); round++)
    for (int jpeg = 0; jpeg < 2; jpeg++) {
      int w, h, n;
      used = 0;
      if (jpeg)
        stbi_write_jpg_to_func(sink, 0, SIDE, SIDE, 3, picture, 90);
      else
        stbi_write_png_to_func(sink, 0, SIDE, SIDE, 3, picture, SIDE * 3);
      unsigned char *back = stbi_load_from_memory(file, used, &w, &h, &n, 3);
      sum += back[w * h] + used;
      free(back);
    }
  printf("%u\n", sum);
}
