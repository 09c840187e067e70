// Generator: SIZE is n.
#include "toolkit.hpp"
#include "graph_inputs.hpp"
#include "unions.hpp"

using namespace toolkit;

// Groups of the sizes that `next_size` gives, the last cut short so that they hold n children.
void print_groups(Random& random, long long n, const std::function<long long()>& next_size) {
    Network whole{0, {}};
    while (whole.n < n) {
        const long long size = std::min(n - whole.n, next_size());
        add_part(whole, {size, tree_edges(random, size, size)});
    }
    graph_writer(Travel::both_ways, RouteEnds::renamed)(random, whole);
}

void any(Random& random, long long n) {
    print_graph({n, random_edges(random, n, n > 100 ? n : random.integer(0, n))});
}

void equal_sizes(Random& random, long long n) {
    const long long size = random.integer(2, 4);
    print_groups(random, n, [&] { return size; });
}

// 2, 4, 6, ...: many different sizes, and yet many sums that they miss.
void different(Random& random, long long n) {
    long long size = 0;
    print_groups(random, n, [&] { return size += 2; });
}

// Many copies of two sizes near the square root of n, so that the exact counts show in the sums.
void few_sizes(Random& random, long long n) {
    long long root = 1;
    while (root * root < n) ++root;
    const Integers sizes = random.integers(2, root / 2 + 1, 2 * root);
    print_groups(random, n, [&] { return random.pick(sizes); });
}

void alone(Random&, long long n) { print_line(n, 0); }

// One group, joined in an order that makes a plain union-find deep.
void star(Random& random, long long n) { print_graph({n, deepening_unions(random, n)}); }

int main(int argc, char** argv) {
    return generate(argc, argv,
                    {{"random", any},
                     {"equal", equal_sizes},
                     {"different", different},
                     {"few-sizes", few_sizes},
                     {"alone", alone},
                     {"star", star}});
}
