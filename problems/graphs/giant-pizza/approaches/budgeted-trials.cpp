// The library's 2-SAT, which tries both values of a topping under a doubling budget. O(n + m).
#include <bits/stdc++.h>

#include "two_sat.hpp"
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, m;
    cin >> n >> m;
    rt::TwoSat wishes(m);
    while (n--) {
        char first, second;
        int x, y;
        cin >> first >> x >> second >> y;
        wishes.add_clause(x - 1, first == '+', y - 1, second == '+');
    }
    if (const auto pizza = wishes.solve()) {
        for (const bool on : *pizza) cout << (on ? "+ " : "- ");
        cout << '\n';
    } else {
        cout << "IMPOSSIBLE\n";
    }
}
