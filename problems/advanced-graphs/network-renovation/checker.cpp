// Checker: accepts one cable for every two leaves, the least possible, if they leave no bridge.
#include "toolkit.hpp"
#include "graphs_from_one.hpp"

using namespace toolkit;

void check_cables(Reader& from, const std::vector<Integers>& tree) {
    const long long n = std::ssize(tree);
    long long leaves = 0;
    Integers parent(n), depth(n), order = {0};
    for (long long i = 0; i < n; ++i) {
        const long long v = order[i];
        leaves += tree[v].size() == 1;
        for (const long long child : tree[v]) {
            if (child == parent[v] && v != 0) continue;
            parent[child] = v;
            depth[child] = depth[v] + 1;
            order.push_back(child);
        }
    }
    const long long k = from.integer("k", 0, n);
    Integers top(n);  // leads up from a vertex once the edge above it is protected
    std::iota(top.begin(), top.end(), 0);
    const auto climb = [&](long long v) {
        while (top[v] != v) v = top[v] = top[top[v]];
        return v;
    };
    for (const Edge& cable : read_edges_from_one(from, k, n)) {
        for (long long a = climb(cable.from), b = climb(cable.to); a != b; a = climb(a)) {
            if (depth[a] < depth[b]) std::swap(a, b);
            top[a] = parent[a];
        }
    }
    for (long long v = 1; v < n; ++v) {
        if (top[v] != v) continue;
        from.fail("the network falls apart without the cable between " + std::to_string(v + 1) +
                  " and " + std::to_string(parent[v] + 1));
    }
    const long long fewest = (leaves + 1) / 2;
    from.require(k == fewest, std::to_string(fewest) + " cables are enough");
}

int main(int argc, char** argv) {
    return check(argc, argv, [](Reader& input, Reader& answer, Reader& output) {
        const long long n = input.integer("n");
        std::vector<Integers> tree(n);
        for (const Edge& edge : read_edges_from_one(input, n - 1, n)) {
            tree[edge.from].push_back(edge.to);
            tree[edge.to].push_back(edge.from);
        }
        check_cables(answer, tree);
        check_cables(output, tree);
    });
}
