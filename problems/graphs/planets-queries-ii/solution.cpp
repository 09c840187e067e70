// Planets Queries II: cut one edge of each cycle, and test ancestors in the trees left. O(n + q).
#include <bits/stdc++.h>
using namespace std;

constexpr int kSize = 200'001;
vector<int> children[kSize];
int t[kSize], root[kSize], depth[kSize], first[kSize], after[kSize], entered;
bool walked[kSize];

void search(int x, int top) {
    root[x] = top;
    first[x] = entered++;
    for (const int child : children[x]) {
        if (child == top) continue;  // the cut teleporter
        depth[child] = depth[x] + 1;
        search(child, top);
    }
    after[x] = entered;
}

bool is_ancestor(int b, int a) { return first[b] <= first[a] && first[a] < after[b]; }

int steps(int a, int b) {
    if (is_ancestor(b, a)) return depth[a] - depth[b];
    const int s = t[root[a]];
    return is_ancestor(b, s) ? depth[a] + 1 + depth[s] - depth[b] : -1;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, q;
    cin >> n >> q;
    for (int x = 1; x <= n; ++x) {
        cin >> t[x];
        children[t[x]].push_back(x);
    }
    for (int start = 1; start <= n; ++start) {
        if (root[start] != 0) continue;
        int x = start;
        for (; !walked[x]; x = t[x]) walked[x] = true;
        search(x, x);
    }
    while (q--) {
        int a, b;
        cin >> a >> b;
        cout << steps(a, b) << '\n';
    }
}
