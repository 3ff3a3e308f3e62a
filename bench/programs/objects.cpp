// A discrete-event simulation of a network: virtual calls, std::function and the containers.
#include "common.h"
#include <cstdio>
#include <deque>
#include <functional>
#include <map>
#include <memory>
#include <queue>
#include <string>
#include <unordered_map>
#include <vector>

struct Packet {
  uint32_t Key;
  int Hops;
};

class Network;

class Node {
public:
  virtual ~Node() = default;
  virtual unsigned latency() const { return 1; }
  virtual bool accepts(const Packet &Arrived) const { return Arrived.Hops < 40; }
  virtual void receive(Network &Net, Packet Arrived) = 0;
};

class Network {
public:
  void add(std::unique_ptr<Node> Added) { Nodes.push_back(std::move(Added)); }

  void send(Packet Sent) {
    Node *Target = Nodes[next_random(&State) % Nodes.size()].get();
    if (!Target->accepts(Sent))
      return;
    ++Sent.Hops;
    Pending.push({Now + Target->latency(), [this, Target, Sent] { Target->receive(*this, Sent); }});
  }

  uint64_t run() {
    while (!Pending.empty()) {
      Event Next = Pending.top();
      Pending.pop();
      Now = Next.Time;
      Next.Action();
    }
    return Now + State;
  }

private:
  struct Event {
    uint64_t Time;
    std::function<void()> Action;
    bool operator<(const Event &Other) const { return Time > Other.Time; }
  };

  std::vector<std::unique_ptr<Node>> Nodes;
  std::priority_queue<Event> Pending;
  uint64_t Now = 0, State = 1;
};

class Cache : public Node {
  void receive(Network &Net, Packet Arrived) override {
    if (++Seen[Arrived.Key % 512] % 16)
      Net.send(Arrived);
  }
  std::unordered_map<uint32_t, int> Seen;
};

class Logger : public Node {
  unsigned latency() const override { return 3 + Lines.size() % 4; }
  void receive(Network &Net, Packet Arrived) override {
    Lines["key " + std::to_string(Arrived.Key % 64)] += Arrived.Hops;
    Net.send(Arrived);
  }
  std::map<std::string, long> Lines;
};

class Buffer : public Node {
  unsigned latency() const override { return 1 + Waiting.size(); }
  void receive(Network &Net, Packet Arrived) override {
    Waiting.push_back(Arrived);
    if (Waiting.size() < 4)
      return;
    for (; !Waiting.empty(); Waiting.pop_front())
      Net.send(Waiting.front());
  }
  std::deque<Packet> Waiting;
};

class Filter : public Node {
  bool accepts(const Packet &Arrived) const override { return Arrived.Key % 13; }
  void receive(Network &Net, Packet Arrived) override {
    Net.send({Arrived.Key * 31 + 7, Arrived.Hops});
  }
};

int main(int argc, char **argv) {
  Network Net;
  for (int I = 0; I < 8; ++I) {
    Net.add(std::make_unique<Cache>());
    Net.add(std::make_unique<Logger>());
    Net.add(std::make_unique<Buffer>());
    Net.add(std::make_unique<Filter>());
  }
  uint64_t Sum = 0, State = 2;
  for (int Round = rounds_asked(argc, argv) * 20; Round > 0; --Round) {
    for (int I = 0; I < 100; ++I)
      Net.send({next_random(&State), 0});
    Sum += Net.run();
  }
  std::printf("%llu\n", static_cast<unsigned long long>(Sum));
}
