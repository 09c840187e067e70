// Generator: SIZE is n. A shape says how many of a subtree's other nodes go to the left.
#include "toolkit.hpp"

using namespace toolkit;

auto with_split(long long (*to_the_left)(Random&, long long others)) {
    return [to_the_left](Random& random, long long n) {
        const Integers inorder = random.permutation(n, 1);
        Integers preorder;
        std::vector<std::pair<long long, long long>> ranges = {{0, n}};
        while (!ranges.empty()) {
            const auto [from, to] = ranges.back();
            ranges.pop_back();
            if (from == to) continue;
            const long long root = from + to_the_left(random, to - from - 1);
            preorder.push_back(inorder[root]);
            ranges.emplace_back(root + 1, to);
            ranges.emplace_back(from, root);
        }
        print_line(n);
        print_line(preorder);
        print_line(inorder);
    };
}

long long any_share(Random& random, long long others) { return random.integer(0, others); }
long long all(Random&, long long others) { return others; }
long long none(Random&, long long) { return 0; }
long long all_or_none(Random&, long long others) { return others % 2 * others; }
long long half(Random&, long long others) { return others / 2; }

int main(int argc, char** argv) {
    return generate(argc, argv,
                    {{"random", with_split(any_share)},
                     {"left", with_split(all)},
                     {"right", with_split(none)},
                     {"zigzag", with_split(all_or_none)},
                     {"balanced", with_split(half)}});
}
