// Nearly all of this is inlined from the standard library's headers.
#include <algorithm>
#include <cstdio>
#include <map>
#include <string>
#include <vector>

int main() {
  std::map<std::string, int> seen;
  for (int i = 0; i < 500; i++)
    seen["word" + std::to_string(i * i % 97)]++;
  std::vector<std::pair<std::string, int>> ranking(seen.begin(), seen.end());
  std::sort(ranking.begin(), ranking.end(),
            [](const auto &left, const auto &right) { return left.second > right.second; });
  return std::puts(ranking.front().first.c_str()) < 0;
}
