// Brute force: tries every order in which the teleporters can follow each other.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int n, m, calls;
vector<pair<int, int>> order;  // the teleporters used so far come first

bool extend(int done, int level) {
    toolkit::give_up_if(++calls > 1'000'000);
    if (done == m) return level == n;
    for (int i = done; i < m; ++i) {
        if (order[i].first != level) continue;
        swap(order[done], order[i]);
        if (extend(done + 1, order[done].second)) return true;
        swap(order[done], order[i]);
    }
    return false;
}

int main() {
    cin >> n >> m;
    toolkit::give_up_if(m > 30);
    order.resize(m);
    for (auto& [a, b] : order) cin >> a >> b;
    if (!extend(0, 1)) {
        cout << "IMPOSSIBLE\n";
        return 0;
    }
    for (const auto& [a, b] : order) cout << a << ' ';
    cout << n << '\n';
}
