// Brute force: builds every graph edge by edge, and relabels a component when an edge joins two.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int n, total[8];

void extend(int vertex, array<int, 7> label, int components) {
    if (vertex == n) {
        ++total[components];
        return;
    }
    for (int to = 0; to < n; ++to) {
        array<int, 7> merged = label;
        replace(merged.begin(), merged.end(), label[to], label[vertex]);
        extend(vertex + 1, merged, components - (label[to] != label[vertex]));
    }
}

int main() {
    cin >> n;
    toolkit::give_up_if(n > 7);
    extend(0, {0, 1, 2, 3, 4, 5, 6}, n);
    for (int k = 1; k <= n; ++k) cout << total[k] << '\n';
}
