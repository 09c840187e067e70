// Generator: SIZE is n, but at least 2. There are up to 2n edges.
#include "toolkit.hpp"
#include "spanning_weights.hpp"

using namespace toolkit;

// The numbers of the edges of a minimum spanning tree, with ties broken at random.
Integers some_best_tree(Random& random, const Network& graph) {
    Integers order = random.permutation(std::ssize(graph.edges));
    std::ranges::stable_sort(order, {}, [&](long long i) { return graph.edges[i].weight; });
    Integers parent(graph.n, -1), tree;
    const auto root = [&](long long vertex) {
        long long top = vertex;
        while (parent[top] != -1) top = parent[top];
        while (vertex != top) vertex = std::exchange(parent[vertex], top);
        return top;
    };
    for (const long long i : order) {
        const long long one = root(graph.edges[i].from), other = root(graph.edges[i].to);
        if (one == other) continue;
        parent[one] = other;
        tree.push_back(i);
    }
    return tree;
}

// A set is a part of one best tree, perhaps with one edge replaced by any edge; or it holds edges
// at one vertex from two best trees, which fit one by one but often not together.
void print_case(Random& random, Network graph, long long largest) {
    disguise(random, graph, Travel::both_ways, RouteEnds::renamed);
    const long long m = std::ssize(graph.edges);
    const Integers trees[] = {some_best_tree(random, graph), some_best_tree(random, graph)};
    std::vector<Integers> around(graph.n), sets;
    for (const Integers& tree : trees) {
        for (const long long i : tree) {
            around[graph.edges[i].from].push_back(i);
            around[graph.edges[i].to].push_back(i);
        }
    }
    for (long long left = std::min(3 * m, 200'000LL); left > 0; left -= std::ssize(sets.back())) {
        const long long most = std::min({left, largest, graph.n - 1});
        Integers set;
        if (largest > 1 && random.one_in(3)) {
            set = random.pick(around);
        } else {
            const Integers& tree = trees[random.integer(0, 1)];
            set = random.distinct(random.any_magnitude(1, most), 0, graph.n - 2);
            for (long long& edge : set) edge = tree[edge];
            if (random.one_in(2)) set[0] = random.integer(0, m - 1);
        }
        std::ranges::sort(set);
        set.erase(std::unique(set.begin(), set.end()), set.end());
        random.shuffle(set);
        set.resize(std::min(most, static_cast<long long>(set.size())));
        sets.push_back(set);
    }
    print_line(graph.n, m, sets.size());
    print_weighted_edges_from_one(graph.edges);
    for (const Integers& set : sets) {
        print_line(set.size());
        print_line(from_one(set));
    }
}

auto with_sets(const GraphMaker& make, long long largest) {
    return [=](Random& random, long long size) { print_case(random, make(random, size), largest); };
}

int main(int argc, char** argv) {
    return generate(argc, argv,
                    {{"random", with_sets(spanning_random, 4)},
                     {"ties", with_sets(spanning_ties, 8)},
                     {"huge-sets", with_sets(spanning_ties, 100'000)},
                     {"singles", with_sets(spanning_star, 1)}});
}
