// The standard library's sorts, heaps and searches, on integers, records and strings.
// LINT: -Wno-deprecated-declarations
#include "common.h"
#include <algorithm>
#include <cstdio>
#include <iterator>
#include <sstream>
#include <string>
#include <vector>

struct Record {
  uint32_t Group;
  double Score;
};

static size_t sortIntegers(uint64_t &State) {
  std::vector<uint32_t> Values(30000);
  std::generate(Values.begin(), Values.end(), [&] { return next_random(&State) % 100000; });
  std::sort(Values.begin(), Values.end());
  size_t Found = 0;
  for (int I = 0; I < 10000; ++I)
    Found += std::binary_search(Values.begin(), Values.end(), next_random(&State) % 100000);
  return Found;
}

static size_t sortRecords(uint64_t &State) {
  std::vector<Record> Records(15000);
  for (Record &Each : Records)
    Each = {next_random(&State) % 50, next_random(&State) * 1e-3};
  std::partial_sort(Records.begin(), Records.begin() + 5000, Records.end(),
                    [](const Record &A, const Record &B) { return A.Score < B.Score; });
  std::stable_sort(Records.begin(), Records.end(),
                   [](const Record &A, const Record &B) { return A.Group < B.Group; });
  return static_cast<size_t>(Records.front().Score);
}

static size_t sortWords(std::vector<std::string> Words) {
  std::sort(Words.begin(), Words.end());
  return std::unique(Words.begin(), Words.end()) - Words.begin();
}

int main(int argc, char **argv) {
  std::string Text(30000, ' ');
  make_text(Text.data(), Text.size());
  std::istringstream Stream(Text);
  const std::vector<std::string> Words(std::istream_iterator<std::string>{Stream}, {});
  uint64_t State = 1;
  size_t Sum = 0;
  for (int Round = rounds_asked(argc, argv); Round > 0; --Round) {
    Sum += sortIntegers(State);
    Sum += sortRecords(State) + sortWords(Words);
  }
  std::printf("%zu\n", Sum);
}
