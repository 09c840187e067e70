// Wrong: a segment tree whose answer starts at 999999999, one less than the largest value.
#include <algorithm>
#include <iostream>

constexpr int kInfinity = 999'999'999;

int tree[1'000'000];

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    int n, queries;
    std::cin >> n >> queries;
    for (int leaf = n; leaf < 2 * n; ++leaf) std::cin >> tree[leaf];
    for (int node = n - 1; node > 0; --node) {
        tree[node] = std::min(tree[2 * node], tree[2 * node + 1]);
    }
    for (int begin, end; std::cin >> begin >> end;) {
        int smallest = kInfinity;
        for (begin += n, end += n; begin < end; begin /= 2, end /= 2) {
            if (begin % 2 == 1) smallest = std::min(smallest, tree[begin++]);
            if (end % 2 == 1) smallest = std::min(smallest, tree[--end]);
        }
        std::cout << smallest << '\n';
    }
}
