// Hangs each block from its highest city, and the block's other cities from the block. Then tests
// whether c is on the path from a to b. O(m + n log n + q).
#include <bits/stdc++.h>

#include "fast_io.hpp"
#include "lowest_common_ancestor.hpp"
using namespace std;

vector<int> roads[100'000], parent, unplaced;
int depth[100'000];

// Returns the least depth that a road from the subtree leads to.
int descend(int v, int level) {
    int highest = depth[v] = level;
    unplaced.push_back(v);
    for (const int to : roads[v]) {
        if (depth[to] != 0) {
            highest = min(highest, depth[to]);
            continue;
        }
        const size_t before = unplaced.size();
        const int reach = descend(to, level + 1);
        highest = min(highest, reach);
        if (reach < level) continue;
        for (; unplaced.size() > before; unplaced.pop_back())
            parent[unplaced.back()] = parent.size();
        parent.push_back(v);
    }
    return highest;
}

int main() {
    rt::FastReader in;
    int n, m, q;
    in >> n >> m >> q;
    while (m--) {
        const int a = in.read() - 1, b = in.read() - 1;
        roads[a].push_back(b);
        roads[b].push_back(a);
    }
    parent.assign(n, -1);
    descend(0, 1);
    const rt::LowestCommonAncestor ancestors(parent);
    while (q--) {
        const int a = in.read() - 1, b = in.read() - 1, c = in.read() - 1;
        // Two of the three ancestors are equal, and the third is where the three paths meet.
        const int meeting = ancestors.query(a, b) ^ ancestors.query(b, c) ^ ancestors.query(a, c);
        fputs(meeting == c ? "NO\n" : "YES\n", stdout);
    }
}
