// Checker: encodes the printed tree and compares that with the input.
#include "toolkit.hpp"

#include <set>

#include "graphs_from_one.hpp"

using namespace toolkit;

void check_tree(Reader& from, long long n, const Integers& code) {
    Integers degree(n), neighbours(n);  // the XOR of those that are left
    for (const Edge& edge : read_tree_from_one(from, n)) {
        ++degree[edge.from], neighbours[edge.from] ^= edge.to;
        ++degree[edge.to], neighbours[edge.to] ^= edge.from;
    }
    std::set<long long> leaves;
    for (long long v = 0; v < n; ++v) {
        if (degree[v] == 1) leaves.insert(leaves.end(), v);
    }
    for (long long i = 0; i < n - 2; ++i) {
        const long long leaf = leaves.extract(leaves.begin()).value();
        const long long next = neighbours[leaf];
        if (next + 1 != code[i]) {
            from.fail("number " + std::to_string(i + 1) + " of this tree's code is " +
                      std::to_string(next + 1));
        }
        neighbours[next] ^= leaf;
        if (--degree[next] == 1) leaves.insert(next);
    }
}

int main(int argc, char** argv) {
    return check(argc, argv, [](Reader& input, Reader& answer, Reader& output) {
        const long long n = input.integer("n");
        const Integers code = input.integers("the code", n - 2);
        check_tree(answer, n, code);
        check_tree(output, n, code);
    });
}
