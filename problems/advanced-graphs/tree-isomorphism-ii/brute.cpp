// Brute force: tries every renumbering. O(n! n) a test.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int tests;
    cin >> tests;
    for (int n; cin >> n;) {
        toolkit::give_up_if(n > 8);
        vector<pair<int, int>> edges(2 * (n - 1));
        for (auto& [a, b] : edges) cin >> a >> b;
        vector<int> name(n);
        iota(name.begin(), name.end(), 0);
        // Each bit stands for an ordered pair of vertices.
        const auto as_bits = [&](int first) {
            bitset<64> bits;
            for (int i = first; i < first + n - 1; ++i) {
                const int a = name[edges[i].first - 1], b = name[edges[i].second - 1];
                bits[8 * a + b] = bits[8 * b + a] = true;
            }
            return bits;
        };
        const bitset<64> wanted = as_bits(n - 1);
        bool same = as_bits(0) == wanted;
        while (!same && next_permutation(name.begin(), name.end())) same = as_bits(0) == wanted;
        cout << (same ? "YES\n" : "NO\n");
    }
}
