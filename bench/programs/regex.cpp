// libstdc++'s backtracking std::regex: many small functions, recursion and std::function.
#include "common.h"
#include <cstdio>
#include <iterator>
#include <regex>
#include <string>

int main(int argc, char **argv) {
  std::string Text(20000, ' ');
  make_text(Text.data(), Text.size());
  long Matches = 0;
  for (int Round = rounds_asked(argc, argv); Round > 0; --Round)
    for (const char *Source : {"[aeiou]{2}[a-z]*s", "(th|sh|ch)[a-z]+ [a-z]+", "t[^ ]*n\\s"}) {
      const std::regex Pattern(Source);
      Matches += std::distance(std::sregex_iterator(Text.begin(), Text.end(), Pattern), {});
    }
  std::printf("%ld\n", Matches);
}
