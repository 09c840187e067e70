// Brute force: tries every set of 1, 2, ... new cables, and breaks each cable in turn.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int n;
vector<pair<int, int>> cables;

bool survives() {
    for (size_t broken = 0; broken < cables.size(); ++broken) {
        int reached = 1;
        for (int before = 0; exchange(before, reached) != reached;) {
            for (size_t i = 0; i < cables.size(); ++i) {
                const int ends = 1 << (cables[i].first - 1) | 1 << (cables[i].second - 1);
                if (i != broken && (reached & ends)) reached |= ends;
            }
        }
        if (reached != (1 << n) - 1) return false;
    }
    return true;
}

bool add(int first, int more) {
    if (more == 0) return survives();
    for (int code = first; code < n * n; ++code) {
        if (code / n >= code % n) continue;
        cables.emplace_back(code / n + 1, code % n + 1);
        if (add(code + 1, more - 1)) return true;
        cables.pop_back();
    }
    return false;
}

int main() {
    cin >> n;
    toolkit::give_up_if(n > 8);
    for (int a, b; cin >> a >> b;) cables.emplace_back(a, b);
    int k = 1;
    while (!add(0, k)) ++k;
    cout << k << '\n';
    for (int i = n - 1; i < n - 1 + k; ++i)
        cout << cables[i].first << ' ' << cables[i].second << '\n';
}
