// Brute force: lists all the lightest spanning trees, and looks for each set in them. O(2^m n m).
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int n, m, q;
    cin >> n >> m >> q;
    toolkit::give_up_if(m > 16);
    vector<int> ends(m), weight(m);
    for (int i = 0, a, b; i < m && cin >> a >> b >> weight[i]; ++i) ends[i] = 1 << a | 1 << b;
    map<long long, vector<int>> trees;  // by total weight
    for (int tree = 0; tree < 1 << m; ++tree) {
        if (__builtin_popcount(tree) != n - 1) continue;
        int reached = 2;
        long long total = 0;
        for (int round = 0; round < n; ++round) {
            for (int i = 0; i < m; ++i) {
                if ((tree >> i & 1) && (ends[i] & reached)) reached |= ends[i];
            }
        }
        for (int i = 0; i < m; ++i) total += tree >> i & 1 ? weight[i] : 0;
        if (__builtin_popcount(reached) == n) trees[total].push_back(tree);
    }
    for (int size; q-- && cin >> size;) {
        int wanted = 0;
        for (int number; size-- && cin >> number;) wanted |= 1 << (number - 1);
        bool found = false;
        for (const int tree : trees.begin()->second) found |= (tree & wanted) == wanted;
        cout << (found ? "YES\n" : "NO\n");
    }
}
