// Brute force: tries every walk from crossing 1 that repeats no street.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

vector<pair<int, int>> streets;
vector<int> route = {1};
int calls;

bool extend(int used) {
    toolkit::give_up_if(++calls > 1'000'000);
    const int m = streets.size(), here = route.back();
    if (used == (1 << m) - 1) return here == 1;
    for (int i = 0; i < m; ++i) {
        const auto [a, b] = streets[i];
        if ((used >> i & 1) || (a != here && b != here)) continue;
        route.push_back(a + b - here);
        if (extend(used | 1 << i)) return true;
        route.pop_back();
    }
    return false;
}

int main() {
    int n, m;
    cin >> n >> m;
    toolkit::give_up_if(m > 30);
    streets.resize(m);
    for (auto& [a, b] : streets) cin >> a >> b;
    if (!extend(0)) {
        cout << "IMPOSSIBLE\n";
        return 0;
    }
    for (int i = 0; i <= m; ++i) cout << route[i] << (i < m ? ' ' : '\n');
}
