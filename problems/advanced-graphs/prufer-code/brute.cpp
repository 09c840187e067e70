// Brute force: gives each vertex but n every possible parent, and encodes the result. O(n^(n + 1)).
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int n, parent[8];
vector<int> code;

// A cycle is never removed, so what is no tree fails too.
bool has_the_code() {
    vector<int> degree(n + 1);
    for (int v = 1; v < n; ++v) ++degree[v], ++degree[parent[v]];
    for (const int wanted : code) {
        const int leaf = find(degree.begin(), degree.end(), 1) - degree.begin();
        if (leaf >= n || parent[leaf] != wanted) return false;
        --degree[leaf], --degree[wanted];
    }
    return count(degree.begin(), degree.end(), 1) == 2;
}

bool choose(int v) {
    if (v == n) return has_the_code();
    for (parent[v] = 1; parent[v] <= n; ++parent[v]) {
        if (choose(v + 1)) return true;
    }
    return false;
}

int main() {
    cin >> n;
    toolkit::give_up_if(n > 7);
    code.resize(n - 2);
    for (int& v : code) cin >> v;
    choose(1);
    for (int v = 1; v < n; ++v) cout << v << ' ' << parent[v] << '\n';
}
