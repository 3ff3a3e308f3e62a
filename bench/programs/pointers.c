/* Pointer chasing: build a treap, search it, and walk a list that is scattered over its nodes. */
#include "common.h"
#include <stdio.h>

enum { NODES = 20000, KEYS = 4 * NODES };

struct node {
  struct node *child[2], *next;
  uint32_t key, priority;
};

static struct node *insert(struct node *root, struct node *added) {
  if (!root)
    return added;
  int side = added->key > root->key;
  struct node *child = root->child[side] = insert(root->child[side], added);
  if (child->priority <= root->priority)
    return root;
  root->child[side] = child->child[!side];
  child->child[!side] = root;
  return child;
}

static const struct node *find(const struct node *node, uint32_t key) {
  while (node && node->key != key)
    node = node->child[key > node->key];
  return node;
}

static struct node *link_in_order(struct node *node, struct node *rest) {
  if (!node)
    return rest;
  node->next = link_in_order(node->child[1], rest);
  return link_in_order(node->child[0], node);
}

static unsigned long sum_of_gaps(const struct node *node, uint32_t least) {
  unsigned long sum = 0;
  for (; node && node->next; node = node->next)
    if (node->next->key - node->key >= least)
      sum += node->key;
  return sum;
}

int main(int argc, char **argv) {
  struct node *nodes = malloc(NODES * sizeof *nodes);
  uint64_t state = 1;
  unsigned long sum = 0;
  for (int round = rounds_asked(argc, argv); round > 0; round--) {
    struct node *root = NULL;
    for (int i = 0; i < NODES; i++) {
      nodes[i] = (struct node){.key = next_random(&state) % KEYS};
      nodes[i].priority = next_random(&state);
      root = insert(root, &nodes[i]);
    }
    for (int i = 0; i < 2 * NODES; i++)
      sum += find(root, next_random(&state) % KEYS) != NULL;
    const struct node *first = link_in_order(root, NULL);
    for (uint32_t least = 0; least < 20; least++)
      sum += sum_of_gaps(first, least);
  }
  printf("%lu\n", sum);
  free(nodes);
}
