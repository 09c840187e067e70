// Checker: accepts any permutation with k inversions, which it counts in a Fenwick tree.
#include "toolkit.hpp"

using namespace toolkit;

int main(int argc, char** argv) {
    return check(argc, argv, [](Reader& input, Reader&, Reader& output) {
        const long long n = input.integer("n");
        const long long k = input.integer("k");
        std::vector<bool> seen(n + 1);
        std::vector<int> tree(n + 1);
        long long inversions = 0;
        for (const long long value : output.integers("the number", n, 1, n)) {
            if (seen[value]) output.fail("the number " + std::to_string(value) + " appears twice");
            seen[value] = true;
            for (long long i = value; i <= n; i += i & -i) inversions += tree[i];
            for (long long i = value; i > 0; i -= i & -i) ++tree[i];
        }
        output.require(inversions == k, "there are " + std::to_string(inversions) + " inversions");
    });
}
