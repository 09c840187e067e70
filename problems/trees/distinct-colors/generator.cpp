// Generator: SIZE is n. Different colors make the largest sets, and a binary tree the most moves.
#include "toolkit.hpp"
#include "hash_collisions.hpp"
#include "sequences.hpp"
#include "tree_inputs.hpp"

using namespace toolkit;

// Drawn from a palette, so that colors repeat within a subtree and between subtrees.
Integers repeated(Random& random, long long count, long long low, long long high) {
    if (count <= 100 && random.one_in(4)) return extreme_values(random, count, low, high);
    const Integers palette = distinct_values(random, count / 2 + 1, low, high);
    Integers colors(count);
    for (long long& color : colors) color = random.pick(palette);
    return colors;
}

TreeWriter colored(SequenceMaker make) {
    return [make](Random& random, const Edges& tree) {
        print_line(tree_size(tree));
        print_line(make(random, tree_size(tree), 1, 1'000'000'000));
        print_disguised_tree(random, tree);
    };
}

int main(int argc, char** argv) {
    return generate_trees(
        argc, argv, colored(repeated),
        Shape{"distinct-binary", with_tree(colored(distinct_values), binary_tree)},
        Shape{"distinct-caterpillar", with_tree(colored(distinct_values), caterpillar_tree)},
        Shape{"colliding", with_tree(colored(colliding_keys<HashTable::gcc_9>), shallow_tree)});
}
