// Brute force: tries all n! orders.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int n, m;
    cin >> n >> m;
    toolkit::give_up_if(n > 9 || m > 50);
    vector<pair<int, int>> requirements(m);
    for (auto& [a, b] : requirements) cin >> a >> b;
    vector<int> order(n);
    iota(order.begin(), order.end(), 1);
    const auto place = [&](int course) { return find(order.begin(), order.end(), course); };
    const auto met = [&](auto two) { return place(two.first) < place(two.second); };
    do {
        if (!all_of(requirements.begin(), requirements.end(), met)) continue;
        for (const int course : order) cout << course << ' ';
        return 0;
    } while (next_permutation(order.begin(), order.end()));
    cout << "IMPOSSIBLE\n";
}
