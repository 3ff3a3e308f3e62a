// Build, print and parse a JSON document, with thrown parse errors (Debian: nlohmann-json3-dev). argv[1] = rounds.
#include <cstdio>
#include <nlohmann/json.hpp>
int main(int argc, char **argv) {
  nlohmann::json doc;
  for (int i = 0; i < 3000; i++)
    doc.push_back({{"id", i},
                   {"name", "item" + std::to_string(i * 7919)},
                   {"price", i * 0.37},
                   {"tags", {"a", "b", i % 3 == 0}}});
  size_t sum = 0;
  for (int round = 0; round < (argc > 1 ? atoi(argv[1]) : 1); round++) {
    std::string text = doc.dump();
    sum += nlohmann::json::parse(text).size();
    try {
      sum += nlohmann::json::parse(text.substr(0, 500)).size();
    } catch (const nlohmann::json::parse_error &e) {
      sum += e.byte;
    }
  }
  std::printf("%zu\n", sum);
}
